#!/usr/bin/env bats
# How a bot's command is resolved and checked before a match.
load helpers
load bot_helpers

@test "a bot that never gives a first answer is an error, with the cause" {
    run cauldron arena greedy "echo 'no newts' >&2; exit 3" --results games "${LONG_TIMEOUTS[@]}"
    assert_result 2 "never gives a first answer: exited with status 3" "stderr: no newts"
    [ ! -e games ]
    run cauldron arena greedy "sleep 600" --first-ms 60000,20
    assert_result 2 "no answer in 20 ms"
    run cauldron arena greedy "bot --help" "${LONG_TIMEOUTS[@]}"
    assert_result 2 "not a command: 'usage"
}

@test "one failed start is not never" {
    run cauldron arena "[ -e tried ] || exec touch tried; '$WAIT_BOT'" greedy --games 2 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
}

@test "a bot that never flushes is told so" {
    printf '%s\n' '#!/bin/sh' 'scripted | tr a b' >buffered
    chmod +x buffered
    run cauldron rate ./buffered --first-ms 100
    assert_result 2 "no answer in 100 ms" "flush" "stdbuf -oL" "--first-ms"
    run cauldron referee -p1 ./buffered -p2 greedy --first-ms 100,60000
    assert_result 0 "flush" "stdbuf -oL"
}

@test "a script without its interpreter, or an unquoted command, gets the command to type" {
    echo 'print("WAIT")' | tee mine.py "my bot.py" mine.c >executable.py
    chmod +x executable.py
    for arguments in "rate mine.py" "rate python3 mine.py" "arena python3 mine.py greedy" "play python3 mine.py level2" \
        "referee -p1 mine.py -p2 greedy"; do
        # shellcheck disable=SC2086 # several words
        run cauldron $arguments
        assert_result 2 '"python3 mine.py"'
    done
    run cauldron rate "./executable.py 3"
    assert_result 2 '"python3 ./executable.py 3"'
    run cauldron rate "my bot.py"
    assert_result 2 "\"python3 'my bot.py'\""
    run cauldron rate mine.c
    assert_result 2 "compile it"
}

@test "a bundled name means the bundled bot, also in a shell line; any other may be in this directory" {
    create_script elsewhere/greedy 'exec yes MINE'
    create_script mine 'exec yes MINE'
    for command in greedy "greedy 2>errors" "nice greedy" "X=1 greedy"; do
        PATH=$PWD/elsewhere:$PATH run cauldron referee -p1 "$command" -p2 mine -seed 1 "${LONG_TIMEOUTS[@]}"
        assert_result 0 $'0\n-1\n' "-p2 was disqualified in turn 1: not a command: 'MINE'"
    done
}

@test "a bundled name that is also an executable here is an error that gives both spellings" {
    cauldron referee -p1 silver -p2 silver -l game.json "${LONG_TIMEOUTS[@]}"
    create_script greedy 'exec yes MINE'
    for command in greedy "greedy --fast" "X=1 nice greedy 2>errors" "tee game.json | greedy"; do
        run cauldron rate "$command"
        assert_result 2 "'greedy' is ambiguous: write ./greedy for" "/sparring/greedy for the bundled bot"
    done
    bundled_path=${output#*", or "}
    for arguments in "arena silver" play "referee -p1 silver -p2" "replay rerun game.json --player 0" \
        "tune silver{n=1:0:2} --against"; do
        # shellcheck disable=SC2086 # several words
        run cauldron $arguments greedy
        assert_result 2 "'greedy' is ambiguous"
    done
    run cauldron referee -p1 "./greedy greedy" -p2 "${bundled_path% for *}" "${LONG_TIMEOUTS[@]}"
    assert_result 0 $'-1\n0\n' "'MINE'"
}

@test "a bot that the user did not name is never ambiguous" {
    for name in bot podium level{1..9}; do create_script "$name" 'exec yes MINE'; done
    run cauldron play "scripted oops" "${LONG_TIMEOUTS[@]}"
    assert_result 0 "bot wins"
    run cauldron rate "$WAIT_BOT" --games 1 "${LONG_TIMEOUTS[@]}"
    assert_result 0
    assert_output_lacks MINE
    cd "$BUILD/sparring"
    cauldron referee -p1 greedy -p2 greedy "${LONG_TIMEOUTS[@]}"
}

@test "the bundled bots are found through a link" {
    ln -s "$BUILD/cauldron" link
    run env PATH=/usr/bin:/bin ./link referee -p1 silver -p2 greedy -seed 4 "${LONG_TIMEOUTS[@]}"
    assert_result 0 $'\nseed=4'
}

@test "a script saved on Windows gets a message that names the cause" {
    printf '#!/bin/sh\r\nexec yes WAIT\r\n' >direct
    printf '#!/usr/bin/env sh\r\nexec yes WAIT\r\n' >looked-up
    printf 'while true; do\r\necho WAIT\r\ndone\r\n' >loop
    printf '\357\273\277#!/bin/sh\nexec yes WAIT\n' >marked
    chmod +x direct looked-up marked
    for command in ./direct "./direct 2>errors" "sh loop"; do
        run cauldron arena greedy "$command" "${LONG_TIMEOUTS[@]}"
        assert_result 2 "Windows line endings (CRLF)"
    done
    run cauldron referee -p1 greedy -p2 ./looked-up "${LONG_TIMEOUTS[@]}"
    assert_result 2 "./looked-up has Windows line endings (CRLF)"
    run cauldron play ./marked "${LONG_TIMEOUTS[@]}"
    assert_result 2 "byte order mark"
}
