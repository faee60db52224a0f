#!/usr/bin/env bats
load helpers

# get_scores LEAGUE LINE: prints the two scores when the first bot responds with LINE and then both only wait.
get_scores() {
    cauldron referee -p1 "scripted '$2'" -p2 "$WAIT_BOT" -seed 985 -league "$1" "${LONG_TIMEOUTS[@]}" | head -n 2 | xargs
}

# bats test_tags=slow
@test "it matches 200 games recorded from CodinGame's referee" {
    [ -x "$SHARED/conformance/check" ] || skip "needs the recorded games"
    require_command python3
    run "$SHARED/conformance/check" "cauldron referee ${LONG_TIMEOUTS[*]}"
    assert_result 0 "200 passed, 0 failed"
}

@test "it deals as CodinGame does" {
    cauldron referee -p1 "$WAIT_BOT" -p2 "$WAIT_BOT" -d seed=668424937071768037 -league 2 -l game.json "${LONG_TIMEOUTS[@]}"
    run cauldron replay input game.json --player 1 --turn 1
    [ "$(awk '$2 == "BREW" || $2 == "CAST" { print $1 }' <<<"$output" | xargs)" = "51 57 54 77 76 82 83 84 85" ]
    [ "${lines[1]}" = "51 BREW -2 0 -3 0 11 0 0 0 0" ]
}

@test "it prints two scores and the seed, and nothing on stderr" {
    run cauldron referee -p1 "scripted 'BREW 70' 'BREW 54'" -p2 "scripted 'BREW 50' 'BREW 61'" -d seed=985 -league 1 "${LONG_TIMEOUTS[@]}"
    assert_result 0
    [ "$output" = $'27\n26\nseed=985' ]
    run cauldron referee -p1 "$WAIT_BOT" -p2 "$WAIT_BOT" -seed -9223372036854775808 "${LONG_TIMEOUTS[@]}"
    [ "$output" = $'0\n0\nseed=-9223372036854775808' ]
}

@test "commands may have any case, spacing and message" {
    for line in 'brew 70' 'BREW  70' 'BREW\t70 hello' 'BREW 070 99999999999' 'BREW 70\r'; do
        [ "$(get_scores 1 "$line")" = "15 0" ]
    done
    [ "$(get_scores 3 'CAST 79 2x')" = "1 0" ]
}

@test "a line that is no command disqualifies" {
    for line in '' ' WAIT' HELLO RESTING BREW 'BREW -70' 'BREW 70x' 'BREW 2147483648' 'CAST 78 2147483648' 'WAIT\0'; do
        [ "$(get_scores 3 "$line")" = "-1 0" ]
    done
    [ "$(get_scores 1 REST)" = "-1 0" ]
    [ "$(get_scores 2 'LEARN 0')" = "-1 0" ]
}

@test "an impossible move only wastes the turn" {
    for line in 'BREW 2147483647' 'BREW 79' 'CAST 83' 'CAST 80' 'CAST 79 0' 'CAST 79 2' REST 'LEARN 79'; do
        [ "$(get_scores 3 "$line")" = "0 0" ]
    done
}

@test "the other's move and ingredients still count in the turn of a disqualification" {
    run cauldron referee -p1 "scripted oops" -p2 "scripted 'CAST 83'" -seed 1 "${LONG_TIMEOUTS[@]}"
    assert_result 0 $'-1\n1\nseed=1\n# -p1 was disqualified in turn 1: not a command'
}

@test "each bot can have its own time limit" {
    run cauldron referee -p1 "sleep 0.3; exec '$WAIT_BOT'" -p2 "sleep 30" -seed 1 --first-ms 60000,50
    assert_result 0 $'0\n-1\n' "no answer in 50 ms"
}

@test "--json prints what psyleague and cgarena read" {
    run cauldron referee -p1 "scripted oops" -p2 "$WAIT_BOT" -seed 7 --json "${LONG_TIMEOUTS[@]}"
    assert_result 0 '{"ranks":[1,0],"errors":[1,0],' '"test_data":{"seed":7,' '"player_data":[{' '"attributes":[{"name":'
    [ "${#lines[@]}" -eq 1 ]
}

@test "--json passes on the [PDATA] and [TDATA] lines, even after a flood" {
    printf '%09000d\n' 0 >metrics
    printf '%s\n' '[PDATA] depth = 3' ' [PDATA] depth = 4 plies' $'[TDATA] map = "a"\r' '[PDATA+] ms = 1.5' '[PDATA+] ms = 2' \
        '[pdata][7] gold=9' '[PDATA] rupees = 5' '[PDATA][70000] late = 1' '[PDATA] nothing =' 'see [PDATA] x = 1' >>metrics
    run cauldron referee -p1 "$WAIT_BOT" -p2 "cat metrics >&2; exec '$WAIT_BOT'" -seed 7 --json "${LONG_TIMEOUTS[@]}"
    assert_result 0 '"test_data":{"seed":7,"turns":100,"map":"\"a\""},"player_data":[{"rupees":0},{"depth":"4","ms":3.5,"rupees":"5"}]' \
        '"attributes":[{"name":"depth","player":1,"turn":null,"value":"3"},{"name":"depth","player":1,"turn":null,"value":"4 plies"},{"name":"map","player":null,"turn":null,"value":"\"a\""},{"name":"gold","player":1,"turn":7,"value":"9"},{"name":"rupees","player":1,"turn":null,"value":"5"},{"name":"turns"'
}

@test "the line that cg-brutaltester prints plays the game again" {
    run cauldron referee -p1 greedy -p2 "scripted WAIT \"x'\"" "${LONG_TIMEOUTS[@]}"
    first=$output
    notes=$(tail -n +3 <<<"$first")
    line="cauldron referee ${LONG_TIMEOUTS[*]} -p1 greedy -p2 scripted WAIT HELLO"
    for ending in "-d ${lines[2]} -l game.json -s -d "$'\n'"$notes" "-s -d $(tr '\n' ' ' <<<"$notes")" "-d ${lines[2]} -s"; do
        run sh -c "$line $ending"
        assert_result 0 "$(head -n 3 <<<"$first")" "in turn 2: not a command: 'HELLO'" "replay show"
    done
    run sh -c "$line -s -d"
    assert_result 2 "seed=N"
}

@test "with -s, every flag of the referee ends an unquoted bot" {
    for flags in "-seed 4 -s" "--seed=4 -s" "-s -seed 4" "--force -d seed=4 -s" "--version-name a -s -d seed=4"; do
        # shellcheck disable=SC2086 # several words
        run cauldron referee "${LONG_TIMEOUTS[@]}" -p1 greedy -p2 scripted WAIT $flags
        assert_result 0 $'\n0\nseed=4\n' "replay show"
    done
    cauldron referee -p1 silver -p2 greedy --json -seed 4 -s "${LONG_TIMEOUTS[@]}" >result 2>hint
    [ "$(grep -c '' result)" -eq 1 ]
    grep -q '"scores":\[92,66\]' result
    grep -q "replay show" hint
}

@test "the documented cgarena settings play a game and write its page" {
    mkdir page
    get_setting() {
        sed -n "s/^$1: *//p" "$ROOT/docs/referee.md" | sed 's/{SEED}/4/; s/{REPLAY_PATH}/game.json/; s/{REPLAY_DIR}/page/'
    }
    run sh -c "$(get_setting play_match | sed 's/{P1}/greedy/; s/{P2}/greedy/') ${LONG_TIMEOUTS[*]}"
    assert_result 0 '{"ranks":[0,0]'
    sh -c "$(get_setting watch_replay)"
    [ -s page/test.html ]
}

@test "another referee's log is backed up, and does not stop the game" {
    mkdir logs
    echo '{"errors":{"0":[]},"outputs":{"0":[]}}' | tee logs/match logs/game1.json.old >/dev/null
    echo 'cut sho' >logs/game1.json
    for log in logs/match logs/game1.json logs/game1.json; do
        cauldron referee -p1 greedy -p2 greedy -l "$log" "${LONG_TIMEOUTS[@]}"
        cauldron replay verify "$log"
    done
    cmp logs/match.old logs/game1.json.old
    [ "$(cat logs/game1.json.old.old*)" = 'cut sho' ]
}

@test "-l writes the SDK's format, and replaces only recordings" {
    for _ in 1 2; do cauldron referee -p1 "scripted 'BREW 70' 'BREW 54'" -p2 "echo hi >&2; scripted" -seed 985 -league 1 -l game.json "${LONG_TIMEOUTS[@]}"; done
    run cat game.json
    assert_result 0 '"outputs":{"0":[null,"BREW 70\n",null,"BREW 54\n",null],"1":[null,null,"WAIT\n",null,"WAIT\n"]' \
        '"1":[null,null,"hi\n",' '"scores":{"0":27,"1":0}' '"uinput":["seed=985\n"]' '"version":1'
    echo mine >notes
    run cauldron referee -p1 greedy -p2 greedy -l notes
    assert_result 2 "already exists"
    [ "$(cat notes)" = mine ]
    cauldron referee -p1 greedy -p2 greedy -l notes --force "${LONG_TIMEOUTS[@]}"
    cauldron replay verify notes
}

@test "a failed write damages no earlier replay" {
    cauldron referee -p1 greedy -p2 greedy -seed 1 -l game.json "${LONG_TIMEOUTS[@]}"
    cp game.json earlier
    run bash -c "ulimit -f 1; cauldron referee -p1 greedy -p2 greedy -seed 2 -l game.json ${LONG_TIMEOUTS[*]}"
    assert_result 2 "cannot write game.json"
    cmp game.json earlier
    [ "$(echo ./*)" = "./earlier ./game.json" ]
    run cauldron referee -p1 greedy -p2 greedy -l nowhere/game.json
    assert_result 2 "cannot write nowhere/game.json"
    [ -c /dev/full ] || return 0
    run cauldron referee -p1 greedy -p2 greedy -l /dev/full "${LONG_TIMEOUTS[@]}"
    assert_result 2 "No space left"
}

@test "paths may have spaces, quoted or not" {
    mkdir "my bots"
    cp "$BUILD/sparring/greedy" "my bots/the one"
    run cauldron referee -p1 "my bots/the one" -p2 "'./my bots/the one'" -seed 1 -l "my bots/a game.json" "${LONG_TIMEOUTS[@]}"
    assert_result 0
    [ "${lines[0]}" -gt 0 ]
    [ "${lines[1]}" -gt 0 ]
    cauldron replay verify "my bots/a game.json"
}

@test "mistakes on the command line are named" {
    run cauldron referee -p1 greedy
    assert_result 2 "two bots"
    run cauldron referee -p1 greedy -p2 greedy -d seed=9223372036854775808
    assert_result 2 "64-bit"
    run cauldron referee -p1 greedy -p2 greedy -league 7
    assert_result 2 "--league"
    run cauldron referee -p1 greedy -p2 greedy --colour
    assert_result 2 "unknown option" "--colour"
    run cauldron brew
    assert_result 2 "unknown command"
}

@test "every command has --help" {
    for command in play referee arena report replay train tune bench duel "replay "{verify,show,html,analyze,input,rerun}; do
        # shellcheck disable=SC2086 # one or two words
        run cauldron $command --help
        assert_result 0 "usage: cauldron $command"
    done
}
