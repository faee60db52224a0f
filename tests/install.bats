#!/usr/bin/env bats
# Builds the source archive once, away from the checkout, and installs from it.
# shellcheck disable=SC2016 # other shells expand these
# bats file_tags=slow
load helpers

# Unoptimised, to save time. The bot is the same whatever CFLAGS is.
run_make() {
    make -s -j2 CFLAGS=-O0 "$@"
}

setup_file() {
    WORK_DIRECTORY=$(mktemp -d)
    export WORK_DIRECTORY SOURCE_DIRECTORY=$WORK_DIRECTORY/cauldron INSTALL_PREFIX="$WORK_DIRECTORY/my prefix"
    cd "$WORK_DIRECTORY" || return
    # macOS's tar, where we have it.
    mkdir bin
    if command -v bsdtar >/dev/null; then ln -s "$(command -v bsdtar)" bin/tar; fi
    PATH=$WORK_DIRECTORY/bin:$PATH make -s -C "$ROOT" -o bot.c dist BUILD="$WORK_DIRECTORY"
    tar -xzf cauldron.tar.gz
    mv cauldron original
    run_make -C original install PREFIX="$INSTALL_PREFIX"
    mv original cauldron
}

teardown_file() {
    cd / && rm -rf "$WORK_DIRECTORY"
}

copy_sources() {
    cp -pR "$SOURCE_DIRECTORY" copy
    cd copy || return
}

@test "what is installed plays with the sources gone, and has its docs" {
    cd /
    run env PATH="$INSTALL_PREFIX/bin:/usr/bin:/bin" cauldron play --league 1 "${LONG_TIMEOUTS[@]}"
    assert_result 0 "bot vs podium" "The replay is in"
    assert_fails grep -q disqualified <<<"$output"
    diff <(ls "$ROOT/docs") <(ls "$INSTALL_PREFIX/share/doc/cauldron/docs")
    cmp "$ROOT/bot.c" "$INSTALL_PREFIX/share/doc/cauldron/bot.c"
}

@test "the man page and the completions are installed" {
    cmp "$BUILD/manual/man" "$INSTALL_PREFIX/share/man/man1/cauldron.1"
    cmp "$BUILD/manual/bash" "$INSTALL_PREFIX/share/bash-completion/completions/cauldron"
    cmp "$BUILD/manual/zsh" "$INSTALL_PREFIX/share/zsh/site-functions/_cauldron"
}

@test "the installed README has no command that needs the source tree's build directory, and its sample replay opens" {
    cd "$INSTALL_PREFIX/share/doc/cauldron"
    assert_fails grep 'build/cauldron' README.md docs/walkthrough.md
    grep -q '^cauldron ' README.md
    "$INSTALL_PREFIX/bin/cauldron" replay verify replays/league-3.json
}

@test "uninstall removes all that install staged, and nothing else" {
    copy_sources
    run_make install DESTDIR="$TEST_DIRECTORY/stage" PREFIX=/opt
    touch "$TEST_DIRECTORY/stage/opt/bin/other"
    run_make uninstall DESTDIR="$TEST_DIRECTORY/stage" PREFIX=/opt
    [ "$(find "$TEST_DIRECTORY/stage" ! -type d)" = "$TEST_DIRECTORY/stage/opt/bin/other" ]
}

@test "adopt refuses bad and weak weights unless forced, and keeps each previous file" {
    cauldron train checkpoint --games 2 --jobs 1
    cauldron shrink checkpoint "weak weights" --games 2
    copy_sources
    run run_make adopt CHECKPOINT=README.md FORCE=1
    assert_result 2 "README.md" "not a Cauldron weights file"
    run run_make adopt CHECKPOINT="$TEST_DIRECTORY/weak weights"
    assert_result 2 "clearly weaker" "FORCE=1"
    cmp bot.c "$ROOT/bot.c"
    diff -r weights "$SOURCE_DIRECTORY/weights"

    run_make adopt CHECKPOINT="$TEST_DIRECTORY/weak weights" FORCE=1
    cmp weights/cauldron.weights "$TEST_DIRECTORY/weak weights"
    assert_fails cmp -s bot.c "$ROOT/bot.c"

    run run_make adopt CHECKPOINT=weights/previous/1.weights
    assert_result 0 "kept in weights/previous/2.weights"
    cmp bot.c "$ROOT/bot.c"
    cmp tests/data/bench-signature.txt "$DATA/bench-signature.txt"
    cmp weights/previous/1.weights "$ROOT/weights/cauldron.weights"
    cmp weights/previous/2.weights "$TEST_DIRECTORY/weak weights"
}

@test "adopt rounds weights that are too large for bot.c" {
    copy_sources
    cp "$BUILD/cauldron" build # the optimised one is many times quicker
    run run_make adopt CHECKPOINT=weights/checkpoint.weights GAMES=4 FORCE=1 -o programs MAKE=true
    assert_result 0 "Rounding"
    run_make bot.c
    assert_fails cmp -s bot.c "$ROOT/bot.c"
}

@test "make compiles again when the flags change, and not when only the Makefile does" {
    copy_sources
    touch Makefile
    run_make -q build/cauldron
    assert_fails run_make -q build/cauldron CFLAGS=-O1
    assert_fails run_make -q build/cauldron CC=clang
}

@test "the property tests are built with assertions, and what users run is not" {
    copy_sources
    run_make -n -B build/properties | grep -q -- '-DCAULDRON_CHECKED .*src/game/rules.c'
    run_make -n -B install >commands
    grep -q 'src/game/rules.c -o' commands
    assert_fails grep CAULDRON_CHECKED commands
}

@test "a checkout that asks for Windows line ends has the same bytes" {
    require_command git
    tar -xzf "$WORK_DIRECTORY/cauldron.tar.gz"
    git init -q cauldron
    git -C cauldron add .
    git -C cauldron -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm all
    git -c core.autocrlf=true clone -q cauldron clone
    diff -r -x .git cauldron clone
}
