#!/usr/bin/env bats
# Change detection and version names.
# shellcheck disable=SC2016 # the commands are for the bot's shell to expand
# shellcheck disable=SC2030,SC2031 # each test sets its own PATH
load helpers
load bot_helpers

# create_file FILE LINE...
create_file() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# Installs stand-ins for interpreters and build tools. They only wait: the fingerprint reads files without running them.
install_fake_tools() {
    mkdir -p .tools/shims
    for name in python3 node java cargo; do create_script ".tools/shims/$name" 'exec yes WAIT'; done
    PATH=$PWD/.tools/shims:$PATH
}

# get_build_id COMMAND [OPTION...]: prints the build that a replay records for the command.
get_build_id() {
    cauldron referee -p1 "$1" -p2 "$WAIT_BOT" -l game.json "${LONG_TIMEOUTS[@]}" "${@:2}" >/dev/null || return
    grep -o '"build":"[^"]*"' game.json | head -n 1 | cut -d '"' -f 4 | grep .
}

# assert_build_id same|different CHANGE COMMAND...: each command's build is stable until the shell line CHANGE runs.
assert_build_id() {
    local command before actual
    for command in "${@:3}"; do
        before=$(get_build_id "$command") || return
        [ "$(get_build_id "$command")" = "$before" ] || { echo "unstable: $command" && return 1; }
        eval "$2"
        actual=$([ "$(get_build_id "$command")" = "$before" ] && echo same || echo different)
        [ "$actual" = "$1" ] || { echo "expected $1 builds for '$command' after: $2" && return 1; }
    done
}

# assert_tracks FILE COMMAND...
assert_tracks() {
    assert_build_id different "echo '# edited' >>'$1'" "${@:2}"
}

assert_ignores() {
    assert_build_id same "echo '# edited' >>'$1'" "${@:2}"
}

assert_tracks_variable() {
    export "$1=1"
    assert_build_id different "$1=1\$$1" "${@:2}"
}

run_arena() {
    run cauldron arena "$1" "$WAIT_BOT" --games 2 --results results.jsonl "${LONG_TIMEOUTS[@]}" "${@:2}"
}

count_results() {
    grep -c . results.jsonl
}

@test "a program counts, however the command reaches it" {
    create_script old/mine 'exec yes WAIT'
    create_script mine 'exec yes WAIT'
    create_script old/run 'cd "$(dirname "$0")"' 'chmod +x ./mine' 'touch mine' 'exec ./mine'
    ln -s old/run link
    export DIRECTORY=old
    assert_tracks old/mine 'cd old && ./mine' 'if [ -d old ]; then cd old; fi; ./mine' 'X=1 exec nice -n 1 old/mine' \
        '"$DIRECTORY"/mine' 'old/m?ne' 'PATH=old:$PATH; mine 2>errors' '$(echo old)/mine' old/run ./link
    HOME=$PWD assert_tracks old/mine '~''/old/mine' '$HOME/old/mine'
    PATH=$PWD/old:$PATH assert_tracks old/mine mine 'nice mine'
}

@test "a file counts, however an argument names it" {
    create_script mine 'exec yes WAIT'
    create_file "my nets/net 1.txt" 1
    create_file net1.txt 1
    create_file options '--net net1.txt'
    assert_tracks net1.txt './mine '{net1.txt,-wnet1.txt,-w./net1.txt,--net=net1.txt,a:net1.txt,@options,'<net1.txt'} \
        './mine $(cat options)' './mine net$((0 + 1)) txt'
    assert_tracks "my nets/net 1.txt" './mine "my nets/net 1.txt"' './mine "-wmy nets/net 1.txt"' "./mine 'my nets' 2>&-"
}

@test "the modules and data files that a script names count" {
    install_fake_tools
    create_file bots/mine.py 'import params, package.search' 'from library import cards' 'open("weights.txt")' \
        'open(f"net_{n:02}.bin")' 'open("book" + str(n) + ".csv")' 'os.listdir("tables")' 'open("../top.txt")'
    create_file bots/params.py 'json.load(open("config.json"))'
    create_file config.json '{"model": "/'"$PWD"'/model.bin"}'
    files=(bots/package/{search,__init__}.py shared/library.py weights.txt bots/net_01.bin book2.csv tables/a/b top.txt model.bin)
    for file in "${files[@]}"; do create_file "$file" 1; done
    PYTHONPATH=shared assert_tracks bots/params.py 'python3 bots/mine.py' 'cd bots; python3 -m mine'
    for file in "${files[@]}"; do PYTHONPATH=shared assert_tracks "$file" 'python3 bots/mine.py'; done
    create_file mine.js 'require("./settings")'
    create_file settings.json 1
    assert_tracks settings.json 'node mine.js'
    mkdir classes
    printf '\312\376\272\276\0\0\001\0\014Player$Inner\007' >classes/Player.class
    create_file 'classes/Player$Inner.class' 1
    assert_tracks 'classes/Player$Inner.class' 'java -cp classes Player'
}

@test "a program on PATH counts for a script only if a string names it" {
    install_fake_tools
    create_script installed/engine 'exec yes WAIT'
    create_file launcher.py 'subprocess.run("engine --fast", shell=True)'
    create_file mine.py '# my engine'
    PATH=$PWD/installed:$PATH
    assert_tracks installed/engine 'python3 launcher.py'
    assert_ignores installed/engine 'python3 mine.py'
}

@test "a variable that the command or a script names counts" {
    install_fake_tools
    create_script mine 'exec yes WAIT ${DEPTH:-1}'
    create_file mine.py 'os.environ["WIDTH"], os.getenv("BOT_" + name), os.getenv("NET")'
    assert_tracks_variable N 'greedy --nodes $N' 'greedy ${N}0'
    assert_tracks_variable DEPTH ./mine
    assert_tracks_variable WIDTH 'python3 mine.py'
    assert_tracks_variable BOT_GREED 'python3 mine.py'
    create_file weights 1
    NET=weights assert_tracks weights 'python3 mine.py'
}

@test "a binary's data files and variables count, but not its sources" {
    require_command cc
    create_file mine.c '#include <stdio.h>' '#include <stdlib.h>' 'int old;' \
        'int main(void) { fopen("weights.txt", "r"); fopen("data/book.bin", "r"); getenv("DEPTH"); fopen("/proc/self/exe", "r"); while (puts("WAIT")); }'
    cc -g mine.c -o mine
    for file in weights.txt data/book.bin mine.py; do create_file $file 1; done
    create_script old 'exec yes WAIT'
    for file in weights.txt data/book.bin; do assert_tracks $file ./mine; done
    assert_tracks_variable DEPTH ./mine
    for file in mine.c mine.py old; do assert_ignores $file ./mine; done
    cp "$BUILD/cauldron" . && echo >>cauldron # /proc/self/exe leads to the referee
    [ "$(get_build_id ./mine)" = "$(PATH=$PWD:$PATH get_build_id ./mine)" ]
}

@test "unnamed files and the session's variables do not count" {
    create_script old/mine '# see the notes' 'trap "" TERM' 'exec yes WAIT'
    create_script mine 'exec yes WAIT'
    for file in notes.md old/mine.c old/other greedy.c; do
        create_file $file 1
        assert_ignores $file old/mine 'cd old && ./mine' 'greedy 2>errors'
    done
    assert_ignores mine old/mine
    assert_build_id same 'export TERM=other UNUSED=1' old/mine
}

@test "a bot's logs never make a new version" {
    create_script mine 'eval "$1"' 'exec yes WAIT'
    create_script late 'echo WAIT; echo WAIT; for _ in $(seq 60); do read -r _; done' 'echo $$ | tee -a late.txt >&2' 'exec yes WAIT'
    mkdir logs
    for file in rare.log crash_1.txt messages; do create_file $file 1; done
    for command in ./late './mine "echo $$ | tee -a appended.txt >&2"' './mine "echo same | tee constant.txt >&2"' \
        './mine "echo $$ | tee logs/$$ trace$$.txt >&2"' './mine "true rare.log"' './mine 2>>messages'; do
        rm -f results.jsonl
        for _ in 1 2 3; do run_arena "$command"; done
        assert_result 0
        [ "$(count_results)" -eq 2 ] || { echo "$command" && false; }
    done
    assert_ignores rare.log './mine "true rare.log"'
    assert_ignores crash_1.txt './mine "true crash_1.txt"'
    assert_ignores messages './mine 2>>messages'
}

@test "an input that a wrapper touches, saves again or builds still counts" {
    create_file params.txt 1
    create_script touching 'touch params.txt' 'exec yes WAIT'
    create_script saving 'value=$(cat params.txt)' 'echo "$value" >params.txt' 'exec yes WAIT'
    create_script building 'cp "$(echo ecruos | rev)" built' 'exec ./built'
    create_script source 'exec yes WAIT'
    assert_tracks params.txt ./touching
    assert_tracks source ./building
    # Telling this file from a log needs access times.
    touch -a -t 200001010000 params.txt && cat params.txt
    [ -n "$(find params.txt -atime -1)" ] || skip "needs a file system that records access times"
    assert_tracks params.txt ./saving
    create_file debug.txt 1
    assert_tracks debug.txt 'cat debug.txt >&2; exec yes WAIT'
}

@test "the run's own outputs never make a new version" {
    create_script mine '# results.jsonl, report.txt and games' 'exec yes WAIT'
    for _ in 1 2 3; do
        cauldron arena ./mine "$WAIT_BOT" --games 2 --results results.jsonl --replays games "${LONG_TIMEOUTS[@]}" >>report.txt
    done
    [ "$(count_results)" -eq 2 ]
}

@test "a plain executable has the fingerprint that stored results have" {
    create_script mine 'exec yes WAIT'
    for command in ./mine './mine 2>errors' 'X=1 ./mine --fast'; do
        [ "$(get_build_id "$command")" = e669f55645eea42e ]
    done
}

@test "a version name decides what is reused, and a change under one name is reported" {
    create_script mine 'exec yes WAIT'
    run_arena ./mine --version-name first
    echo '# edited' >>mine
    run_arena ./mine --version-name first
    assert_result 0 "has changed, but is still named first"
    [ "$(count_results)" -eq 2 ]
    run_arena ./mine --version-name second
    assert_result 0 second
    [ "$(count_results)" -eq 4 ]
}

@test "a changed bot is played again, and changed back it reuses its games" {
    create_script wrapper 'chmod +x ./mine' 'exec ./mine'
    for expected in 1:2 2:4 1:4; do
        create_script mine "exec yes WAIT ${expected%:*}"
        run_arena ./wrapper
        assert_result 0
        [ "$(count_results)" -eq "${expected#*:}" ]
    done
}

@test "an edit of the same length, within a second and behind a wrapper, stops the run" {
    create_script wrapper 'chmod +x mine' 'exec sh mine'
    create_script mine "echo x >>starts; [ \$(wc -l <starts) -lt 3 ] || printf '##' 1<>mine" 'exec yes WAIT'
    run cauldron arena ./wrapper greedy --jobs 1 "${LONG_TIMEOUTS[@]}"
    assert_result 2 "mine changed"
}

@test "a command that hides its code, or names too much, reuses nothing by default" {
    install_fake_tools
    create_script wrapper 'exec cargo run --release'
    create_script sprawling "# $(echo directory{1..50})" 'exec yes WAIT'
    create_script reading '# tables' 'exec yes WAIT'
    mkdir directory{1..50} tables && touch tables/{1..500}
    for command in 'cargo run' ./wrapper ./sprawling ./reading 'python3 -m installed'; do
        rm -f results.jsonl
        run_arena "$command"
        run_arena "$command"
        assert_result 2 "--assume-unchanged"
        [ "$(get_build_id "$command")" != "$(get_build_id "$command")" ]
    done
}

@test "a version name identifies the build" {
    install_fake_tools
    [ "$(get_build_id 'cargo run' --version-name v1)" = v1 ]
    [ "$(get_build_id greedy --version-name ,v1)" = "$(get_build_id greedy)" ]
    run get_build_id greedy --version-name a,b,c
    assert_result 2 "more names than there are bots (2)"
    run get_build_id greedy --version-name "$(printf %065d 0)"
    assert_result 2 "limit of 64 bytes"
}

@test "play, referee and arena record the same build, and the time" {
    create_script mine 'echo $$ | tee -a trace.txt >&2' 'exec yes WAIT'
    started=$(date +%s)
    cauldron play ./mine ./mine --replay played.json "${LONG_TIMEOUTS[@]}"
    run_arena ./mine --replays games
    build_id=$(get_build_id ./mine)
    for replay in game.json played.json games/*; do
        grep -q "\"build\":\"$build_id\"" "$replay"
        [ "$(grep -o '"recorded_at_ms":[0-9]*' "$replay" | cut -d : -f 2)" -ge "${started}000" ]
    done
}
