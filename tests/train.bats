#!/usr/bin/env bats
# `train`, `shrink`, `label` and `screen`.
load helpers

get_finished_games() {
    sed -n 's/^trained \([0-9]*\) of .*/\1/p' "$1"
}

has_more_games_than() {
    [ -e checkpoint ] && [ "$(get_finished_games checkpoint)" -gt "$1" ]
}

# bats test_tags=slow
@test "training from random weights beats untrained ones" {
    cauldron train untrained --games 1 --rate 0.000001 --jobs 1
    run cauldron train trained --games 500 --jobs 1
    assert_result 0 "500 of 500 games"
    run cauldron arena "bot --nodes 1 --weights trained" "bot --nodes 1 --weights untrained" --games 20 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
    [ "$(get_win_count)" -ge 16 ]
}

@test "the same command gives the same weights, which differ from those it started from" {
    for name in first second; do
        cauldron train $name --from "$ROOT/weights/cauldron.weights" --games 10 --nodes 2 --rate 0.0005 --jobs 2
    done
    cmp first second
    cauldron train slower --from "$ROOT/weights/cauldron.weights" --games 10 --nodes 2 --rate 0.000001 --jobs 2
    run cmp -s <(sed '$d' first) <(sed '$d' slower)
    assert_result 1
    run cauldron arena "bot --nodes 20 --weights first" greedy --games 4 "${LONG_TIMEOUTS[@]}"
    [ "$(get_win_count)" -eq 4 ]
}

# bats test_tags=slow
@test "a killed run resumes from a complete checkpoint, and a second run on its file is refused" {
    before=0
    for signal in KILL KILL KILL TERM; do
        cauldron train checkpoint --games 700 --jobs 1 --save-every 0 >printed 2>>errors 3>&- &
        trainer=$!
        wait_until has_more_games_than "$before"
        run cauldron train checkpoint
        assert_result 2 "checkpoint" "another"
        kill -"$signal" $trainer
        status=0
        wait $trainer || status=$?
        bot --nodes 1 --weights checkpoint </dev/null
        before=$(get_finished_games checkpoint)
    done
    [ "$status" -eq 143 ]
    grep -q "the same command resumes" printed
    assert_fails grep -Ev '^resuming after|^[0-9]+ of 700 games' errors
}

@test "an old checkpoint plays, and training names its version and leaves it unchanged" {
    gzip -dc "$DATA/checkpoint-v2.weights.gz" >checkpoint
    cp checkpoint before
    get_turn_input league-3 --turn 1 | bot --nodes 5 --weights checkpoint | grep -q '^[A-Z]'
    run cauldron train checkpoint
    assert_result 2 "version 2" "version 5"
    cmp checkpoint before
}

@test "a run resumes only with its own options, and other files are not overwritten" {
    cauldron train checkpoint --games 1
    cp checkpoint before
    run cauldron train checkpoint --games 1
    assert_result 0 "1 of 1 games"
    run cauldron train checkpoint --from missing --games 1
    assert_result 2 "missing: No such file"
    run cauldron train checkpoint --from before --games 1 --rate 0.002 --nodes 0
    assert_result 2 "another --from"
    run cauldron train checkpoint --games 1 --nodes 3
    assert_result 2 "other options"
    run cauldron train checkpoint --games 5
    assert_result 2 "other options"
    cmp checkpoint before
    echo mine >notes
    run cauldron train notes
    assert_result 2 "not a Cauldron weights file"
    [ "$(cat notes)" = mine ]
    run cauldron train nowhere/checkpoint
    assert_result 2 "nowhere/checkpoint"
}

@test "a full disk leaves the last checkpoint complete" {
    { cat "$ROOT/weights/cauldron.weights" && echo 'trained 1 of 9 rate 0.001 seed 1 from 0 nodes 0'; } >checkpoint
    cp checkpoint before
    run bash -c "ulimit -f 16; cauldron train checkpoint"
    assert_result 2 "cannot write checkpoint"
    cmp checkpoint before
}

@test "labeling resumes after a truncated record, and leaves other files alone" {
    cauldron label complete --positions 60 --nodes 5 --jobs 1
    head -c 3000 complete >resumed
    run cauldron label resumed --positions 60 --nodes 5 --jobs 1
    assert_result 0 "60 positions"
    [ "$(wc -c <resumed)" -eq "$(wc -c <complete)" ]
    cmp <(head -c 2900 complete) <(head -c 2900 resumed)
    echo mine >notes
    run cauldron label notes
    assert_result 2 "not a Cauldron positions file"
    [ "$(cat notes)" = mine ]
    { head -c 500 complete && printf '%0200d' 0; } >damaged
    run cauldron screen damaged
    assert_result 2 "damaged"
}

@test "a second label run on one file is refused" {
    cauldron label positions --jobs 1 >/dev/null 2>&1 3>&- &
    labeler=$!
    wait_until test -s positions
    run cauldron label positions --positions 1
    kill $labeler
    wait $labeler || true
    assert_result 2 "positions" "another"
}

@test "screen finds no error against a network's own values, and some against another's" {
    cauldron label positions --positions 40 --nodes 1 --jobs 1
    run cauldron screen positions
    assert_result 0 "40 positions"
    [ "$(grep -Ec '^(draft|middle|ending) +[0-9]+ +0\.0000 ' <<<"$output")" -eq 3 ]
    run cauldron screen positions --from "$DATA/v1.weights"
    assert_result 0 "40 positions"
    assert_output_lacks " 0.0000 "
}

@test "stored positions of version 1 open" {
    run cauldron screen "$DATA/positions-v1.bin"
    assert_result 0 "100 positions"
    awk '$1 == "middle" { found = $3 > 0 && $3 < 0.3 } END { exit !found }' <<<"$output"
}

@test "shrink meets its limit, and leaves weights that fit as they are" {
    run cauldron shrink "$ROOT/weights/cauldron.weights" small --characters 15000 --games 1
    assert_result 0 "the win probability moved by"
    "$BUILD/generate/pack_weights" small >packed.c
    character_count=$(LC_ALL=C tr -cd '\340-\357' <packed.c | wc -c)
    [ "$character_count" -le 15000 ]
    [ "$character_count" -ge 13000 ]
    run cauldron shrink small again --characters 15000 --games 1
    assert_result 0 "moved by 0.00 "
    cmp small again
    run cauldron shrink small again
    assert_result 2 "already exists"
}

# bats test_tags=slow
@test "shrink's distillation keeps to the limit, and near the original outputs" {
    run cauldron shrink "$ROOT/weights/checkpoint.weights" small --characters 19000 --games 5 --jobs 2
    assert_result 0
    awk '/characters;/ { found = $1 > 18500 && $1 <= 19000 && $8 < 8 } END { exit !found }' <<<"$output"
}
