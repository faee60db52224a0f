#!/usr/bin/env bats
# `cauldron rate`. properties/level_scale.c tests the estimate itself.
load helpers

run_rate() {
    cauldron rate "${LONG_TIMEOUTS[@]}" "$@"
}

@test "--jobs does not change the rating" {
    run run_rate level1 --games 15 --jobs 1 --json
    assert_result 0 '"version":1' '"games":15,"played_games":15,"reused_games":0' '"opponents":[{"level":'
    [ "$(run_rate level1 --games 15 --jobs 5 --json)" = "${lines[${#lines[@]} - 1]}" ]
}

# bats test_tags=slow
@test "a level is rated near its own number" {
    run run_rate level2 --games 100 --json
    assert_result 0
    awk -F '"level":' '/^{/ { exit !($2 + 0 > 1.2 && $2 + 0 < 2.8) }' <<<"$output"
}

@test "a bot that only waits is below the scale" {
    run run_rate "$WAIT_BOT" --games 13
    assert_result 0 'level below 0' '13 games played, 0 reused' 'level1 '
}

@test "a disqualification is a loss, and its cause is shown" {
    run run_rate "scripted WAIT 'FLY \033[31m'" --games 4 --seed 7
    assert_result 0 'illegal moves 4' 'against level5 on seed 7, as player 0 in turn 2' FLY
    grep -Eq '^  level5 +0 +0 +4 ' <<<"$output"
    assert_output_lacks $'\033'
}

@test "a bot that cannot run and invalid options are refused" {
    run cauldron rate ./missing
    assert_result 2 'was not found'
    run cauldron rate
    assert_result 2 'too few arguments'
    run cauldron rate greedy --games 0
    assert_result 2 --games
}

@test "editing the bot stops the run" {
    cat >mine <<'END'
#!/bin/sh
[ -d started ] && echo '# edited' >>mine
mkdir -p started
exec scripted
END
    chmod +x mine
    run run_rate ./mine
    assert_result 2 'mine changed during the run'
}
