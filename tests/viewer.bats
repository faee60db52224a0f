#!/usr/bin/env bats
# The transcript and the terminal viewer.
load helpers

GAME=$REPLAYS/league-3.json

# open_viewer ENVIRONMENT: prints "restored" afterward if the terminal's settings are unchanged.
open_viewer() {
    open_terminal "trap : INT; stty -g >before; $1 cauldron replay show '$GAME' --nodes 5;
        stty -g | cmp -s - before && echo restored; read -r _"
    wait_until screen_contains "^Turn 1 of"
}

assert_terminal_restored() {
    wait_until screen_contains restored
    assert_fails screen_contains "^Turn"
    [ "$(tmux -S "$TEST_DIRECTORY/tmux" display -p '#{cursor_flag}#{alternate_on}#{wrap_flag}')" = 101 ]
    send_keys Enter
}

@test "the transcript says what each move did" {
    run cauldron replay show "$GAME" --no-analysis
    assert_result 0 "paid 0, collected 4, now spell 93" "BREW 48 for 10 + 3 bonus" "BREW 76 for 18 rupees" \
        "84 + 4 for ingredients = 88" "0 knows 78[2 0 0 0]"
    run cauldron replay show "$REPLAYS/time-out.json" --no-analysis
    assert_result 0 "was disqualified in turn 5 (no answer in 50 ms)"
}

@test "the transcript quotes the line of a wasted turn, and of a disqualification in a site replay" {
    run cauldron play "scripted WAIT 'BREW 999' WAIT" "scripted WAIT WAIT NONSENSE" --league 1 --replay game.json "${LONG_TIMEOUTS[@]}"
    assert_result 0 "sent 'BREW 999'"
    sed 's/^{"cauldron":/{"unknown":/' game.json >site.json
    run cauldron replay show site.json --no-analysis
    assert_result 0 "sent 'BREW 999'" "sent 'NONSENSE'"
}

@test "a variation names only spells that the transcript has shown" {
    cauldron replay analyze "$GAME" --nodes 5 >transcript
    grep -q 'CAST (tome [0-9]*) [0-9]' transcript
    assert_fails grep -Eq 'CAST ([0-9]|[0-6][0-9]|7[0-7]) ' transcript
}

@test "stderr is shown on request" {
    run cauldron replay analyze "$GAME" --nodes 1 --stderr
    assert_result 0 "0 stderr: depth "
    run cauldron replay analyze "$GAME" --nodes 1
    assert_output_lacks stderr
}

@test "keys step, jump, rank and play" {
    open_viewer ""
    capture_screen -e | grep -q $'\033\\[94m●'
    screen_contains "line: "
    send_keys Right Right Left
    wait_until screen_contains "^Turn 2 of"
    screen_contains "86 .* new"
    send_keys 5 Enter
    wait_until screen_contains "^Turn 5 of"
    screen_contains "pay 0, collect 4"
    screen_contains "paid 0, collected 4"
    send_keys m
    wait_until screen_contains "lead  chance  cost"
    send_keys m G
    wait_until screen_contains "Worst mistakes"
    screen_contains "84 + 4 for ingredients = 88"
    send_keys g Space
    wait_until screen_contains "^Turn [0-9]*[02-9] of"
    send_keys q
    assert_terminal_restored
}

@test "the viewer honors NO_COLOR, survives a resize and restores the terminal on Ctrl-C" {
    open_viewer NO_COLOR=1
    capture_screen -e >screen
    assert_fails grep -q $'\033' screen
    tmux -S "$TEST_DIRECTORY/tmux" resize-window -x 30 -y 8
    wait_until screen_contains "^      .*seed 21"
    screen_contains "step"
    screen_contains "^Turn 1 of"
    send_keys C-c
    assert_terminal_restored
}

@test "equal and long commands get names that differ" {
    long="scripted WAIT WAIT WAIT WAIT WAIT WAIT WAIT WAIT"
    cauldron referee -p1 "$long 'WAIT old'" -p2 "$long 'WAIT new'" -league 1 -l long.json "${LONG_TIMEOUTS[@]}"
    cauldron referee -p1 "scripted WAIT" -p2 "scripted WAIT" -league 1 -l equal.json "${LONG_TIMEOUTS[@]}"
    for game in long equal; do
        [ "$(cauldron replay show $game.json --no-analysis | sed -n 's/^  [01] \(.*\) WAIT  .*/\1/p' | sort -u | wc -l)" -eq 2 ]
    done
}
