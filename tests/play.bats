#!/usr/bin/env bats
load helpers

play() {
    cauldron play "$@" "${LONG_TIMEOUTS[@]}"
}

@test "play prints a game and the path of its replay" {
    run play "bot --nodes 30" greedy --seed 3
    assert_result 0 "Turn 1" "LEARN" "rupees" "bot --nodes 30 wins" "replay show $TEST_DIRECTORY/cauldron-"
    assert_output_lacks stderr
    cauldron replay verify cauldron-*.json
}

@test "--stderr shows what the bots write there, as text" {
    run play "printf 'newts\033[2J\n' >&2; exec greedy" greedy --seed 3 --stderr
    assert_result 0 "0 stderr: newts"
    assert_output_lacks $'\033'
}

@test "two long commands are named by what differs" {
    run play "greedy --a-long-flag 1" "greedy --a-long-flag 2" --seed 3
    grep -Eq '^  0 [^ ]* 1 +LEARN' <<<"$output"
    grep -Eq '^  1 [^ ]* 2 +LEARN' <<<"$output"
}

@test "the same bots resume a replay with the same result, having been sent the same bytes" {
    play silver greedy --seed 4 --replay original.json
    run play silver "tee received | greedy" --from original.json --turn 25 --replay resumed.json
    assert_result 0 "Turn 25" "seed 4"
    assert_output_lacks "Turn 24"
    cauldron replay verify resumed.json
    cauldron replay input original.json --player 1 >sent
    cauldron replay input resumed.json --player 1 | cmp - sent
    head -c "$(wc -c <received)" sent | cmp - received
    [ "$(wc -c <received)" -gt $(($(wc -c <sent) * 9 / 10)) ]
    grep -q '"name":"silver"' resumed.json
    grep -q '"name":"tee received | greedy (after greedy to turn 24)"' resumed.json
}

@test "responses before the chosen turn are discarded, but required" {
    play greedy greedy --seed 4 --replay game.json
    run play "scripted oops oops 'CAST 78'" "$WAIT_BOT" --from game.json --turn 3 --replay resumed.json
    assert_result 0 "Turn 3" "Turn 100"
    cauldron replay verify resumed.json
    run play "echo WAIT" greedy --from game.json --turn 5
    assert_result 2 "failed in turn 2, before the turn to resume from"
}

@test "a log is resumed with shuffled cards, and saved as a log" {
    play silver greedy --seed 4 --replay original.json
    cauldron replay input original.json --player 0 >log.txt
    for _ in 1 2; do run play silver greedy --from log.txt --turn 12 --seed 5 --replay resumed.txt; done
    assert_result 0 "Turn 12" "--seed 5 shuffles" "The replay is in resumed.txt"
    cauldron replay verify resumed.txt
    [ "$(cauldron replay input resumed.txt --turn 12)" = "$(cauldron replay input log.txt --turn 12)" ]
}

@test "from a pasted turn, the bots see as many potions brewed as --potions gives" {
    play silver greedy --seed 4 --replay original.json
    cauldron replay input original.json --player 0 --turn 30 >turn.txt
    run play silver greedy --from turn.txt
    assert_result 2 "--potions"
    run play "tee received | greedy" greedy --from turn.txt --potions 4,2 --first-turn 30 --seed 1
    assert_result 0 "Turn 30"
    [ "$(awk 'NF == 5' received | head -n 60 | awk '{ rises[NR % 2] += $5 > last[NR % 2]; last[NR % 2] = $5 }
        END { print rises[1], rises[0] }')" = "4 2" ]
}

@test "--from rejects conflicting options, and does not modify its file" {
    play greedy greedy --seed 4 --replay game.json
    cp game.json copy
    while IFS='|' read -r flags message; do
        # shellcheck disable=SC2086 # several words
        run play greedy greedy $flags
        assert_result 2 "$message"
    done <<'CASES'
--turn 3|need --from
--from game.json|--turn T
--from game.json --turn 100|no turn 100
--from game.json --turn 3 --seed 1|--seed
--from game.json --turn 3 --league 3|--league
--from missing --turn 3|No such file
--from game.json --turn 3 --replay ./game.json|only --force
CASES
    cmp game.json copy
}
