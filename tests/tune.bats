#!/usr/bin/env bats
load helpers

# League 1 games take a few turns, and the bot that waits less wins them.
FAST_GAME_FLAGS=(--league 1 --jobs 1 "${LONG_TIMEOUTS[@]}")

# Creates ./mine, whose argument is the number of turns that it waits before it plays. It logs each start in `starts`.
create_bot() {
    cat >mine <<'END'
#!/bin/sh
echo "$@" >>starts
turns=$1
greedy | while read -r move; do
    if [ $((turns -= 1)) -lt 0 ]; then echo "$move"; else echo WAIT; fi
done
END
    chmod +x mine
}

state_has_lines() {
    [ "$(cat tune-*.jsonl 2>/dev/null | wc -l)" -ge "$1" ]
}

assert_no_state_file() {
    assert_fails compgen -G 'tune-*'
}

# bats test_tags=slow
@test "search: more nodes win, and the win probability is compared with the results" {
    # Fixed weights keep the result independent of the shipped ones.
    run cauldron tune --games 31 --nodes 20 --base-nodes 1 --calibrate --weights "$DATA/v1.weights" \
        --base-weights "$DATA/v1.weights"
    assert_result 0 "31 games" "win probability"
    grep -Eq 'score ([6-9][0-9]|100)\.' <<<"$output"
    # The turns in the last bin, which is above 90%, score more than those in the first.
    awk '/^ +[0-9]/ && !rows++ { first = $3 + 0 } END { exit !($2 + 0 > 90 && $3 + 0 > first) }' <<<"$output"
}

@test "search: a setting applies to either side or to both, and --both-seats cancels the opening" {
    flags=(--games 4 --nodes 10 --both-seats --weights "$DATA/v1.weights" --base-weights "$DATA/v1.weights")
    for settings in "both.prior=0.9" "prior=0.9 base.prior=0.9"; do
        # shellcheck disable=SC2086
        run cauldron tune "${flags[@]}" $settings
        assert_result 0 "4 games: score 50.0% (95% interval"
    done
    changed=$(cauldron tune "${flags[@]}" prior=0.9)
    base=$(cauldron tune "${flags[@]}" base.prior=0.9)
    [ "$changed" != "$base" ]
    [ "$(tr +- -+ <<<"${changed#*margin}")" = "${base#*margin}" ]
}

@test "search: the SPRT's decision is the exit status, and does not depend on --jobs" {
    run cauldron tune --nodes 2 --sprt -600 -100 --jobs 1
    assert_result 0 "H1 accepted"
    expected=$output
    run cauldron tune --nodes 2 --sprt -600 -100 --jobs 8
    [ "$output" = "$expected" ]
    run cauldron tune --nodes 2 --sprt 100 600
    assert_result 1 "H0 accepted"
    run cauldron tune --nodes 2 --sprt 0 1 --games 3 --calibrate
    assert_result 3 "3 games" "undecided" "win probability"
}

@test "search: an unknown setting is rejected with the list of names, and a bad value with its range" {
    run cauldron tune luck=1
    assert_result 2 "luck=1" "explore, "
    run cauldron tune base.explore=7
    assert_result 2 "explore takes a number from 0.001 to 1, not '7'"
}

@test "search: the settings are tuned and validated, whatever --jobs is" {
    run cauldron tune --games 24 --nodes 2 --search explore=0.5 --check-games 5 --jobs 1
    assert_result 0 "explore=" "against the starting values" "5 games: score"
    expected=$output
    run cauldron tune --games 24 --nodes 2 --search explore=0.5 --check-games 5 --jobs 7
    [ "$output" = "$expected" ]
}

# bats test_tags=slow
@test "a bot's best value is found from a bad start, and beats it" {
    run cauldron tune "idler 6 {depth=1:1:9} 6" --games 80 --check-games 30 --jobs 1 "${LONG_TIMEOUTS[@]}"
    assert_result 0 "30 games: score" "110 games played, 0 reused" "the tuned values beat the starting ones"
    grep -Eqx 'depth=[567]' <<<"$output"
}

@test "placeholders may be anywhere, integers stay integers, and shell syntax is preserved" {
    create_bot
    export WORD=kept
    # shellcheck disable=SC2016
    run cauldron tune 'X={x=0.5:0:1.0}; ./mine {n=3:0:5} $X ${WORD} {n} "$(echo | awk "{y=2}{print y}")"' \
        --games 10 --check-games 2 --state state "${FAST_GAME_FLAGS[@]}"
    assert_result 0
    grep -Eqx 'x=[01]\.[0-9]+ n=[0-5]' <<<"$output"
    assert_fails grep -Evx '([0-5]) (0\.[0-9]{1,3}|1\.0) kept \1 2' starts
    [ "$(sort -u starts | wc -l)" -gt 5 ]
}

@test "a malformed placeholder is rejected with the reason, and any limit" {
    while IFS='|' read -r command expected; do
        run cauldron tune "greedy $command"
        assert_result 2 "$expected"
    done <<'END'
{depth=5:1}|{depth=5:1} does not have three numbers
{depth=5}|three numbers
'{depth=5,1,12}'|three numbers
{depth=5:1:12:2}|three numbers
'{depth=five:1:12}'|three numbers
{depth=nan:1:inf}|three numbers
{depth=5:1:12 --fast|no closing brace
{5:1:12}|does not start with an ASCII name
{depth:5:1:12}|does not start with an ASCII name
{depth=5:12:1}|LOW 12, which is not below HIGH 1
{depth=0:1:12}|START 0, outside 1 to 12
{depth=5:1:1e99}|limit of 1e+15
{depth=1:1:1.0000000000001}|narrower than the limit of 1e-12
{a12345678901234567890123456789012345678901234567=1:0:2}|48 characters, over the limit of 47
{a=1:0:2} {a=2:0:2}|two different placeholders are named a
--depth 5|nothing to tune
END
    run cauldron tune "greedy $(for i in $(seq 65); do printf '{c%d=1:0:2} ' "$i"; done)"
    assert_result 2 "limit of 64"
    assert_no_state_file
}

@test "a flag of the other mode is rejected" {
    run cauldron tune "greedy {a=1:0:2}" --nodes 5
    assert_result 2 "--nodes is for Cauldron's own search"
    run cauldron tune explore=0.5 --against greedy
    assert_result 2 "--against needs a bot's command"
    run cauldron tune --search base.explore=0.5
    assert_result 2 "no base side"
}

@test "an unquoted command gets a suggestion that can be pasted" {
    run "$BUILD/cauldron" tune greedy "{a=1:0:2}"
    assert_result 2 "must be one argument"
    PATH=/usr/bin:/bin run sh -c "${output#*as in: } --games 2 ${FAST_GAME_FLAGS[*]}"
    assert_result 0 "a=1"
}

@test "against an opponent, both sets of values also play it, and a clean sweep has an interval" {
    create_bot
    run cauldron tune "./mine {wait=3:0:3}" --against greedy --games 40 --check-games 5 "${FAST_GAME_FLAGS[@]}" --jobs 3
    assert_result 0 "wait=0" "tuned against starting values, 5 games: score 100.0% (95% interval " \
        "tuned values against the opponent, 5 games: score 50.0%" \
        "starting values against the opponent, 5 games: score 0.0%" "55 games played, 0 reused"
    assert_output_lacks "±0.0,"
    [ "$(grep -c tuning tune-*.jsonl)" -eq 20 ]
    [ "$(grep -o '"[a-z]*","number":[0-9]*' tune-*.jsonl | sort -u | wc -l)" -eq 25 ]
}

@test "each deal is played once, with alternating seats" {
    # A bot cannot observe its seat, but the report of a disqualification gives it.
    command=(cauldron tune "greedy {a=1:0:2}" --against "scripted WAIT NONSENSE" --state state "${FAST_GAME_FLAGS[@]}")
    run "${command[@]}" --games 2
    assert_result 2 "all 1 deal" "scripted WAIT NONSENSE, on seed" "as player 1"
    run "${command[@]}" --games 4
    assert_result 2 "all 2 deals" "as player 0"
}

@test "values that crash the bot are avoided, and --jobs changes neither the report nor the games" {
    create_bot
    # Crashes finish long before the other games.
    command=(cauldron tune "[ {wait=3:0:3} -gt 0 ] || { echo too eager >&2; exit 7; }; ./mine {wait}" --games 40
        --check-games 3 "${FAST_GAME_FLAGS[@]}")
    "${command[@]}" --state serial.jsonl >expected
    run cat expected
    assert_result 0 "wait=1" "disqualified on" "status 7" "too eager"
    "${command[@]}" --state parallel.jsonl --jobs 16 | cmp - expected
    cmp serial.jsonl parallel.jsonl
}

@test "a bot that never finishes a game is an error after 60 deals" {
    run cauldron tune "scripted WAIT {word=1:0:9}" --games 100000 "${FAST_GAME_FLAGS[@]}" --jobs 4
    assert_result 2 "disqualified on all 60 deals" "scripted WAIT"
}

@test "copies that only mirror each other keep the starting values" {
    run cauldron tune "greedy {a=1:0:9} {b=0.25:0:1}" --games 10 "${FAST_GAME_FLAGS[@]}"
    assert_result 0 "a=1 b=0.25" "no value changed any result" "no match to play"
}

@test "the same command resumes after a kill, with the result of an uninterrupted run" {
    create_bot
    # While the directory `blocked` exists, a bot that starts after four deals hangs.
    # shellcheck disable=SC2016
    printf '#!/bin/sh\n[ ! -d blocked ] || [ "$(cat tune-* | wc -l)" -lt 5 ] || { mkdir hung; sleep 600; }\n' >slow
    echo 'exec ./mine "$@"' >>slow
    chmod +x slow
    command=(cauldron tune "./slow {wait=4:0:6}" --games 16 --check-games 4 "${FAST_GAME_FLAGS[@]}")
    "${command[@]}" --state uninterrupted >expected
    mkdir blocked
    "${command[@]}" >/dev/null 2>&1 3>&- &
    wait_until test -d hung
    rmdir blocked
    run "${command[@]}"
    kill -9 $!
    wait $! || true
    assert_result 2 "in use by another run"
    printf '{"stage":"tun' >>"$(echo tune-*.jsonl)"
    "${command[@]}" >resumed
    sed 's/20 games played, 0 reused/16 games played, 4 reused/' expected | cmp - resumed
    cmp uninterrupted tune-*.jsonl
}

@test "a larger --games plays only the missing games, and gaps in the file are filled" {
    create_bot
    command=(cauldron tune "./mine {wait=4:0:6}" --check-games 0 --state state "${FAST_GAME_FLAGS[@]}")
    "${command[@]}" --games 6
    run "${command[@]}" --games 8
    assert_result 0 "2 games played, 6 reused"
    sort state >expected
    grep -v '"number":[25],' expected | sort -s -k 1.3,1.3 >state
    run "${command[@]}" --games 8
    assert_result 0 "2 games played, 6 reused"
    sort state | cmp - expected
}

@test "another build or other settings start a new file" {
    create_bot
    # shellcheck disable=SC2016
    command=(cauldron tune './mine {wait=4:0:6} $STYLE' --games 2 --check-games 0 "${FAST_GAME_FLAGS[@]}")
    "${command[@]}"
    first=$(echo tune-*.jsonl)
    cp "$first" backup
    assert_is_another_run() {
        run "${command[@]}" "${@:2}" --state "$first"
        assert_result 2 "$1"
        run "${command[@]}" "${@:2}"
        assert_result 0 "2 games played, 0 reused"
    }
    assert_is_another_run 'run.seed is "1" in the state file, but "2"' --seed 2
    assert_is_another_run run.league --league 2
    assert_is_another_run "run.time limit" --turn-ms 50000
    assert_is_another_run run.opponent --against greedy
    STYLE=bold assert_is_another_run run.build
    echo '# rebuilt' >>mine
    assert_is_another_run run.build
    cmp backup "$first"
}

@test "a change behind a wrapper, or in a file that a placeholder selects, starts a new run" {
    create_bot
    printf '#!/bin/sh\nchmod +x ./mine\nexec ./mine "$@"\n' >wrapper
    chmod +x wrapper
    cp mine variant1 && cp mine variant2
    for pair in "./wrapper {wait=1:0:2}|mine" "./variant{number=1:1:2} 0|variant2"; do
        command=(cauldron tune "${pair%|*}" --games 2 --check-games 0 "${FAST_GAME_FLAGS[@]}")
        "${command[@]}"
        run "${command[@]}"
        assert_result 0 "0 games played, 2 reused"
        echo '# rebuilt' >>"${pair#*|}"
        run "${command[@]}"
        assert_result 0 "2 games played, 0 reused"
    done
}

@test "--version-name decides which games are reused, with a notice if the bot has changed" {
    create_bot
    command=(cauldron tune "./mine {wait=4:0:6}" --games 2 --check-games 0 "${FAST_GAME_FLAGS[@]}")
    "${command[@]}" --version-name v1
    echo '# rebuilt' >>mine
    run "${command[@]}" --version-name v1
    assert_result 0 "a bot has changed" "0 games played, 2 reused"
    run "${command[@]}" --version-name v2
    assert_result 0 "2 games played, 0 reused"
}

@test "a bot whose changes cannot be detected resumes only with --assume-unchanged" {
    command=(cauldron tune 'greedy cargo run {a=1:0:2}' --games 2 "${FAST_GAME_FLAGS[@]}")
    run "${command[@]}"
    assert_result 0 "--version-name NAME"
    assert_no_state_file
    "${command[@]}" --state state
    run "${command[@]}" --state state
    assert_result 2 "add --assume-unchanged"
    run "${command[@]}" --state state --assume-unchanged
    assert_result 0 "0 games played, 2 reused"
}

@test "a bot that changes during the run stops it, even behind a wrapper" {
    create_bot
    printf '#!/bin/sh\nchmod +x ./mine\nexec ./mine "$@"\n' >wrapper
    chmod +x wrapper
    cauldron tune "./wrapper {wait=4:0:6}" --games 100000 "${FAST_GAME_FLAGS[@]}" 2>stderr_text 3>&- &
    wait_until state_has_lines 3
    append_comment_atomically mine
    wait $! || status=$?
    [ "$status" -eq 2 ]
    grep -q 'mine changed during the run' stderr_text
}

@test "a state file of version 1 gives its result unchanged, and can be extended" {
    cp "$DATA/tuning-v1.jsonl" state
    command=(cauldron tune "bot --nodes {nodes=4:1:8}" --games 8 --turn-ms 2000 --state state)
    run "${command[@]}" --check-games 4
    assert_result 2 "run.build" "--assume-unchanged" # the bundled bot has changed since
    run "${command[@]}" --check-games 4 --assume-unchanged
    assert_result 0 "nodes=5" "4 games: score 100.0%" "margin +7.00 ±2.00" "0 games played, 12 reused"
    cmp state "$DATA/tuning-v1.jsonl"
    run "${command[@]}" --check-games 5 --assume-unchanged
    assert_result 0 "5 games: score" "1 game played, 12 reused"
    run "${command[@]}" --check-games 5 --assume-unchanged
    assert_result 0 "5 games: score" "0 games played, 13 reused"
}

@test "a file that is not this run's state is rejected and not modified" {
    command=(cauldron tune "greedy {a=1:0:2}" --games 3 "${FAST_GAME_FLAGS[@]}")
    "${command[@]}" --state valid
    assert_rejected() {
        cp state backup
        run "${command[@]}" --state state
        assert_result 2 "$1" "was not modified"
        cmp state backup
    }
    printf 'my notes' >state && assert_rejected "not a tuning state file"
    printf '{"version":1}\n' >state && assert_rejected "not a tuning state file"
    printf '\0\0\0' >state && assert_rejected "state: "
    sed 's/"version":2/"version":3/' valid >state && assert_rejected "version is 3"
    sed '3s/"values":\[\[./"values":[[9/' valid >state && assert_rejected "line 3: values"
    sed '3s/]]}$/],[1,1]]}/' valid >state && assert_rejected "line 3: scores"
    sed '2s/}$//' valid >state && assert_rejected "line 2"
    { convert_to_windows_text valid && echo; } >state
    run "${command[@]}" --state state
    assert_result 0 "0 games played, 3 reused"
}
