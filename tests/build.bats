#!/usr/bin/env bats
# bot.c under each compiler. GCC_11 may name CodinGame's, gcc 11.2.
load helpers

assert_builds_without_warnings() {
    require_command "$1"
    "$1" -std=gnu17 -Wall -Wextra -fsyntax-only "$ROOT/bot.c" >warnings 2>&1
    "$1" -std=c17 -Wall -Wextra "$ROOT/bot.c" -o c17 -lm -lpthread >>warnings 2>&1
    diff /dev/null warnings
    get_turn_input league-3 --until 10 >turns
    diff <(./c17 --nodes 20 <turns 2>/dev/null) <(bot --nodes 20 <turns 2>/dev/null)
}

write_compile_command() {
    make -s -n -C "$ROOT" -o bot.c BUILD="$PWD/build" "$PWD/build/bot.o" "$@" | grep bot.c >compile_command
}

# Builds the bot into the test's directory as make does, but with no --weights, which would need the library.
make_bot() {
    write_compile_command "$@"
    mkdir -p build
    (cd "$ROOT" && sed 's/-DCAULDRON_WEIGHTS_FILES -c//; s/bot\.o$/bot -lm/' "$OLDPWD/compile_command" | sh)
}

# Unlike time, the count does not depend on the machine's load.
count_instructions() {
    valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=counts "$1" --nodes 200 <turns >/dev/null 2>&1
    sed -n 's/^summary: \([0-9]*\).*/\1/p' counts
}

# bats test_tags=slow
@test "bot.c builds without a warning as C17 and GNU17: gcc" {
    assert_builds_without_warnings gcc
}

# bats test_tags=slow
@test "bot.c builds without a warning as C17 and GNU17: clang" {
    assert_builds_without_warnings clang
}

# bats test_tags=slow
@test "bot.c builds without a warning as C17 and GNU17: gcc 11.2" {
    assert_builds_without_warnings "${GCC_11:-gcc-11}"
}

# bats test_tags=slow
@test "with gcc, make builds the bot with no -O flag" {
    gcc --version | grep -q 'Free Software' || skip "needs GNU's gcc"
    write_compile_command CC=gcc CFLAGS=-O2
    grep -q 'bot.c -o' compile_command
    assert_fails grep -E -- ' -[Om]' compile_command
}

# bats test_tags=slow
@test "the tools' flags do not slow the bot down" {
    for compiler in gcc clang; do
        require_command $compiler
        write_compile_command CC=$compiler
        mv compile_command default
        write_compile_command CC=$compiler CFLAGS=-O0 ARCH=
        diff default compile_command
    done
}

# bats test_tags=slow
@test "clang's bot does at most 1.5 times the work of gcc's" {
    for tool in gcc clang valgrind; do require_command $tool; done
    get_turn_input league-3 --until 20 >turns
    make_bot CC=gcc
    pasted=$(count_instructions build/bot)
    make_bot CC=clang
    built=$(count_instructions build/bot)
    echo "gcc $pasted, clang $built"
    [ "$((2 * built))" -le "$((3 * pasted))" ]
}
