#!/usr/bin/env bats
# `cauldron report`: reading, validating and merging results files.
load helpers
load arena_helpers

# Its score, errors and times were computed independently of the program.
SAMPLE=$DATA/results-v1.jsonl

@test "a version 1 file gives the known figures" {
    run cauldron report "$SAMPLE"
    assert_result 0 "6 games in league 1" "wins 3, draws 1, losses 2" "score 58.3%" "Elo +58" \
        "over 3 deals; one standard error is 22.0% and 2.8 rupees" "100%: 0 1 1 0 1" \
        "mean margin +1.0 rupees, mean length 2.0 turns" "seed 3, as player 1 in turn 2: exited with status 1"
    run cauldron report --json "$SAMPLE"
    assert_result 0 '"games":6,"played_games":0,"reused_games":6' '"pentanomial":[0,1,1,0,1]' '"score":0.583333' \
        '"crashes":1' '"median_ms":0.2' '"worst_ms":9'
}

@test "files of versions 2 and 3 are read completely" {
    run cauldron report --json "$DATA/results-v2.jsonl"
    assert_result 0 '"games":8' '"build":2' '"missing_shards":["2/2"]'
    [ "$(grep -o '"command"' <<<"$output" | wc -l)" -eq 5 ]
    run cauldron report --json "$DATA/results-v3.jsonl"
    assert_result 0 '"games":4,"deals":3' '"version_name":"v1"'
}

@test "CRLF, a BOM, blank lines, indentation and line order do not change the report" {
    cauldron report "$SAMPLE" >expected
    convert_to_windows_text "$SAMPLE" | sed G | cauldron report - | cmp - expected
    awk '{ gsub(/,"/, ",\n    \""); print }' "$SAMPLE" | cauldron report - | cmp - expected
    sort -r -t '[' -k2 "$SAMPLE" | cauldron report - | cmp - expected
}

@test "an invalid file is refused, with the line and the member" {
    while IFS='|' read -r script message; do
        sed "$script" "$SAMPLE" >invalid
        run cauldron report invalid
        assert_result 2 "invalid: $message"
    done <<'CASES'
p|line 2: a copy of a game that was already counted
3s/"league":1/"league":2/|line 3: the game is in league 2, but
2s/"version":1/"version":4/|line 2: format version 4 is from a later release
s/"crash"/"mishap"/|line 6: players[1].fault is invalid; expected "timeout"
s/"score":25,//|line 1: players[1].score is missing; expected an integer from -1 to 32767
s/"version":1,/"version":2,"shards":2,"shard":3,/|line 1: shard is invalid; expected an integer from 1 to 2
s/,200]/]/|line 1: players[0].times_us is invalid
s/"players"/"teams"/|line 1: not a Cauldron game result
CASES
    run cauldron report "$SAMPLE" --beta 0.1
    assert_result 2 "need --sprt"
}

@test "input past a limit is refused" {
    awk '{ for (i = 0; i < 300; i++) { game = $0; sub(/new/, i, game); print game } exit }' "$SAMPLE" >many
    run cauldron report many
    assert_result 2 "line 256" "limit of 256"
    run cauldron report /dev/zero
    assert_result 2 "limit of 128 KB"
}

@test "a truncated last line gets a warning, from a file or a pipe, and its partner counts alone" {
    head -c $(($(wc -c <"$SAMPLE") - 40)) "$SAMPLE" >truncated
    run cauldron report truncated
    assert_result 0 "truncated: the last game is cut off" ": 5 games" "over 3 deals"
    run sh -c 'cat truncated | cauldron report - --json'
    assert_result 0 "stdin: the last game is cut off" '"games":5' '"unpaired_games":1'
}

@test "pairs that swapping seats never changed end the SPRT as a lead of exactly 0" {
    # Seat 0 wins every game, 30 to 25.
    for seed in $(seq 20); do sed "s/:20,/:30,/; s/:24,/:25,/; s/\"seed\":1/\"seed\":$seed/; 2q" "$SAMPLE"; done >games
    run cauldron report games --sprt 0 100
    assert_result 1 "play alike" "H0 accepted"
    assert_output_lacks mirror
}

@test "runs are joined on the bots that they share" {
    run_arena silver greedy --games 4 --results first
    run_arena greedy "$WAIT_BOT" silver --games 2 --both-seats --results second
    run cauldron report first second
    assert_result 0 "3 bots: 9 games" "Not counted: 1 in which the same two bots played a deal again"
    assert_output_lacks "No games link"
    run_arena "X=1 silver" "X=1 greedy" --games 2 --results separate
    run cauldron report first separate
    assert_result 0 "4 bots: 6 games" "No games link these bots"
}

@test "the first file on the command line decides which bot is first" {
    run_arena silver "$WAIT_BOT" --games 10 --results a
    run_arena "$WAIT_BOT" silver --games 10 --seed 100 --results b
    run cauldron report a b --sprt 0 100
    assert_result 0 "silver vs" "H1 accepted"
    run cauldron report b a --sprt 0 100
    assert_result 1 "vs silver" "H0 accepted"
}

@test "versions are numbered in the order played, whatever the order of the files" {
    for week in 2 9 10; do
        printf '#!/bin/sh\nexec silver # %s\n' $week >mine
        run_arena "sh mine" greedy --games $week --results week$week
        convert_to_version 2 week$week >untimed$week
    done
    touch -t 202001010000 week10 untimed*
    for files in "week10 week2 week9" "untimed10 untimed2 untimed9"; do
        # shellcheck disable=SC2086 # several words
        run cauldron report $files --json
        assert_result 0 '"bots":[0,3],"games":2,' '"bots":[1,3],"games":9,' '"bots":[2,3],"games":10,'
        [ "$(grep -o '"build":[0-9]' <<<"$output" | tr -dc 0-9)" = 1231 ]
    done
    touch untimed2
    run cauldron report untimed* --json
    assert_result 0 '"bots":[2,3],"games":2,'
}

@test "a bot with an unverified fingerprint merges only with --assume-unchanged" {
    sed 's/"command":".\/new",/&"unsure":1,/' "$SAMPLE" >unverified
    sed 2q unverified >first
    sed 1,2d unverified >second
    run cauldron report first second
    assert_result 2 "cannot verify" "--assume-unchanged"
    run cauldron report first second --assume-unchanged
    assert_result 0 "./new vs ./old: 6 games"
}

@test "shards merge into the report of one run, which names any that is missing" {
    for shard in 1 2 3; do run_arena silver greedy --games 14 --shard $shard/3 --results shard$shard; done
    run cauldron report shard?
    assert_result 0 "$(run_arena silver greedy --games 14 | select_score_lines)"
    assert_output_lacks missing
    run cauldron report shard1 shard3
    assert_result 0 "Shard 2/3 is missing"
    run cauldron report shard1 --json
    assert_result 0 '"missing_shards":["2/3","3/3"]'
    convert_to_version 1 shard1 shard3 >old
    run cauldron report old
    assert_result 0 "not seed 2: a shard is missing"
}

@test "the SPRT takes one shard in its own order, and several up to their first missing deal" {
    for shard in 1 2 3; do run_arena silver "$WAIT_BOT" --games 30 --shard $shard/3 --results shard$shard; done
    run cauldron report shard2 --sprt 0 200 --json
    assert_result 0 '"games":8,' '"uncounted_games":2'
    run cauldron report shard1 shard3 --sprt 0 200 --json
    assert_result 3 '"games":1,' '"uncounted_games":19'
    run cauldron report shard? --sprt 0 200 --json
    assert_result 0 '"games":8,' '"uncounted_games":22'
}

@test "a shard with no deal to play is not missing" {
    run_arena silver greedy --games 1 --shard 1/3 --results shard
    run cauldron report shard --json
    assert_result 0 '"missing_shards":[],"bots"'
    run run_arena silver greedy --games 1 --shard 2/3
    assert_result 0 ": 0 games"
}
