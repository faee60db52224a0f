#!/usr/bin/env bats
# The sparring levels.

load helpers

@test "every level plays every league cleanly" {
    for league in 1 2 3; do
        for level in 1 2 3 4 5 6 7 8 9; do
            run cauldron arena level$level greedy --games 2 --league $league "${LONG_TIMEOUTS[@]}"
            assert_no_faults
        done
    done
}

@test "levels three or four apart are far apart" {
    for pair in "level4 level1" "level9 level5"; do
        # shellcheck disable=SC2086 # two words
        run cauldron arena $pair --games 20 "${LONG_TIMEOUTS[@]}"
        [ "$(get_win_count)" -ge 14 ]
    done
}

@test "level1 is greedy outside deadlocks, and level9 is the bot at 256 nodes" {
    get_turn_input league-3 >turns.txt
    "$BUILD/sparring/level1" <turns.txt >level1.txt
    "$BUILD/sparring/greedy" <turns.txt | cmp - level1.txt
    # The witches are alike in the first turns of this game, where a level may choose otherwise.
    "$BUILD/sparring/level9" <turns.txt | sed 1,3d >level9.txt
    bot --nodes 256 <turns.txt 2>/dev/null | sed 1,3d | cmp - level9.txt
    [ -s level1.txt ] && [ -s level9.txt ]
}

@test "a level does not mirror itself" {
    for level in 1 5 9; do
        for league in 2 3; do
            run cauldron arena level$level level$level --games 10 --league $league "${LONG_TIMEOUTS[@]}"
            assert_no_faults
            [[ $output =~ draws\ [0-7], ]] || false
            assert_fails grep -q mirror <<<"$output"
        done
    done
}

@test "a level can start in the middle of a game" {
    run cauldron replay rerun "$DATA/mid-game-turn.txt" level5 "${LONG_TIMEOUTS[@]}"
    assert_result 0
    assert_fails grep -Eq 'wasted|disqualified' <<<"$output"
}

@test "the walkthrough's prelude runs JavaScript written for the IDE" {
    require_command node
    # shellcheck disable=SC2016 # backquotes of Markdown
    sed -n '/^```js/,/^```$/p' "$ROOT/docs/walkthrough.md" | grep -v '^```' >ide.js
    echo 'for (;;) { for (let n = +readline() + 2; n; n--) readline(); printErr("thinking"); print("WAIT"); }' >mine.js
    run cauldron arena "node -r ./ide.js mine.js" greedy --games 2 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
}

@test "a level does not follow greedy into a deadlock" {
    # The order needs four of tier 1, and the inventory has space for only four. Greedy upgrades one of them.
    cat >turn <<'TURN'
6
44 BREW 0 -4 0 0 8 0 0 0 0
78 CAST 2 0 0 0 0 -1 -1 1 0
79 CAST -1 1 0 0 0 -1 -1 0 0
80 CAST 0 -1 1 0 0 -1 -1 1 0
81 CAST 0 0 -1 1 0 -1 -1 1 0
82 OPPONENT_CAST 2 0 0 0 0 -1 -1 1 0
1 3 0 6 0
3 0 0 0 0
TURN
    [ "$("$BUILD/sparring/greedy" <turn)" = "CAST 80 1" ]
    for level in 1 5 9; do [ "$("$BUILD/sparring/level$level" <turn)" = REST ]; done
}
