#!/usr/bin/env bats
# `cauldron arena`: schedules, the SPRT, resuming and replays.
load helpers
load arena_helpers

# Writes a shell script that plays as a bundled bot.
write_bot_script() {
    printf '#!/bin/sh\nexec "%s"\n' "$BUILD/sparring/$1" >"$2"
    chmod +x "$2"
}

# Writes a bot that plays as silver after a delay, but crashes at once on a quarter of the deals.
write_early_crasher() {
    cat >early-crasher <<'END'
#!/bin/sh
read -r count
read -r id rest
[ $((id % 4)) -ne 0 ] || exit 1
sleep "${DELAY:-0}"
{ printf '%s\n%s %s\n' "$count" "$id" "$rest"; cat; } | silver
END
    chmod +x early-crasher
}

has_more_lines_than() {
    [ "$(count_lines "$1")" -gt "$2" ]
}

# Starts a run that only a signal ends. Its process ID is left in $!.
start_endless_run() {
    cauldron arena silver greedy --games 2000000000 "${FAST_MATCH_FLAGS[@]}" "$@" >/dev/null 2>&1 3>&- &
}

# Prints "SEED:BOT" for each game, with the index of the bot in seat 0.
list_seatings() {
    sed 's/^{"version":3,"seed":\([0-9]*\),.*"players":\[{"bot":\([0-9]*\),.*/\1:\2/' "$1" | xargs
}

@test "each deal is played once, with alternating seats" {
    run run_arena silver greedy --games 5 --seed 100 --jobs 2 --results games
    assert_result 0 "silver vs greedy: 5 games in league 1" "over 5 deals" "Elo " "mean margin" "5 games played, 0 reused"
    [ "$(list_seatings games)" = "100:0 101:1 102:0 103:1 104:0" ]
    [ "$(cauldron report games)" = "${output/5 games played, 0 reused/0 games played, 5 reused}" ]
    run run_arena silver greedy --games 7 --seed 100 --results games --json
    assert_result 0 '"games":7,"played_games":2,"reused_games":5'
}

@test "--both-seats plays pairs, and completes stored single games" {
    run run_arena silver greedy --games 3 --both-seats --results pairs
    assert_result 0 ": 4 games" "over 2 deals" "deals scoring"
    [ "$(list_seatings pairs)" = "1:0 1:1 2:0 2:1" ]
    run_arena silver greedy --games 3 --results mixed
    run run_arena silver greedy --games 4 --both-seats --results mixed
    assert_result 0 ": 5 games" "over 3 deals" "2 games played, 3 reused"
    [ "$(list_seatings mixed)" = "1:0 2:1 3:0 1:1 2:0" ]
}

@test "stored pairs of earlier format versions resume as two games and one deal each" {
    run_arena greedy greedy silver --games 4 --both-seats --results pairs
    for version in 1 2; do
        convert_to_version $version pairs | sed '9,$d' >old
        run run_arena greedy greedy silver --games 4 --results old --json
        assert_result 0 '"games":12,"played_games":4,"reused_games":8' '"bots":[0,1],"games":4,"deals":2' \
            '"bots":[0,2],"games":4,"deals":3'
        [ "$(count_lines old)" -eq 12 ]
    done
}

@test "a results file in UTF-16 is read, and resumed as UTF-8" {
    require_command iconv
    run_arena silver greedy --games 4 --results games
    convert_to_windows_text games | iconv -f UTF-8 -t UTF-16LE >wide
    [ "$(cauldron report wide)" = "$(cauldron report games)" ]
    run run_arena silver greedy --games 6 --results wide
    assert_result 0 "2 games played, 4 reused"
    [ "$(grep -c '"version":3' wide)" -eq 6 ]
}

@test "invalid options are refused" {
    while IFS='|' read -r flags message; do
        # shellcheck disable=SC2086 # several words
        run run_arena silver greedy $flags
        assert_result 2 "$message"
    done <<CASES
--alpha 0.1|need --sprt
--sprt 5 0|not 5 and 0
--losses-only|needs --replays
--assume-unchanged|needs --results
--shard 3/2|K from 1 to N
silver --sprt 0 5|exactly two bots, not 3
$(printf 'greedy %.0s' $(seq 31))|33 bots is over the limit of 32
CASES
}

@test "the SPRT stops, and the exit status gives its decision" {
    run run_arena silver "$WAIT_BOT" --sprt 0 50
    assert_result 0 "H1 accepted" "Elo above +"
    assert_output_lacks "is 0.0%"
    run run_arena "$WAIT_BOT" silver --sprt 0 50
    assert_result 1 "H0 accepted" "Elo below -"
    run run_arena silver "$WAIT_BOT" --sprt 0 50 --games 2 --json
    assert_result 3 '"verdict":"undecided"'
}

@test "--jobs changes neither the SPRT's decision, nor the games stored, nor the replays" {
    write_early_crasher
    run run_arena ./early-crasher "$WAIT_BOT" --sprt 0 150 --jobs 1 --results serial --replays serial-replays
    assert_result 0 "H1 accepted" "was disqualified"
    expected=$(select_score_lines <<<"$output")
    DELAY=0.3 run run_arena ./early-crasher "$WAIT_BOT" --sprt 0 150 --jobs 48 --results parallel --replays replays
    assert_result 0 "$expected" "H1 accepted"
    [ "$(list_seatings parallel)" = "$(list_seatings serial)" ]
    [ "$(find replays -type f | wc -l)" -eq "$(count_lines serial)" ]
}

@test "the SPRT judges stored games in seed order, up to the first missing deal" {
    write_early_crasher
    run_arena ./early-crasher "$WAIT_BOT" --sprt 0 150 --results expected | select_score_lines >expected-report
    run_arena ./early-crasher "$WAIT_BOT" --games 60 --results all
    grep '"crash"' all >crashes
    run cauldron report crashes --sprt 0 150
    assert_result 3 "undecided" "outside the unbroken run" "but not seed"
    run run_arena ./early-crasher "$WAIT_BOT" --sprt 0 150 --results crashes
    assert_result 0 "$(cat expected-report)" "H1 accepted"
    { grep '"crash"' all && grep -v '"crash"' all; } >reordered
    run cauldron report reordered --sprt 0 150
    assert_result 0 "$(cat expected-report)" "Not counted: $((60 - $(count_lines expected))) outside"
    run run_arena ./early-crasher "$WAIT_BOT" --sprt 0 150 --results reordered
    assert_result 0 "$(cat expected-report)" "0 games played, $(count_lines expected) reused"
    grep -Eq "^  1 +0 +$(grep -c '"crash"' expected) " <<<"$output"
}

@test "mirroring ends the SPRT as a lead of exactly 0" {
    run run_arena greedy greedy --sprt -50 0
    assert_result 0 "only mirror each other" "H1 accepted"
    run run_arena greedy greedy --sprt 0 50 --both-seats
    assert_result 1 "a lead of exactly 0" "H0 accepted"
    run run_arena greedy greedy --sprt -50 1
    assert_result 3 "0 lies between the bounds"
}

@test "a baseline that never answers is an error, not a loss" {
    run run_arena greedy "sh mistyped.sh" --sprt 0 10 --results games
    assert_result 2 "mistyped.sh"
    [ ! -e games ]
}

@test "three bots play a round robin or a gauntlet" {
    run run_arena silver greedy "$WAIT_BOT" --games 4
    assert_result 0 "12 games" "95% interval" "each row's score"
    run run_arena silver greedy "$WAIT_BOT" --games 4 --gauntlet --json
    assert_result 0 '"games":8' '"bots":[0,1]' '"bots":[0,2]'
    assert_output_lacks '"bots":[1,2]'
}

@test "a perfect score gives a rating bound" {
    run run_arena "$WAIT_BOT" silver greedy --games 20 --gauntlet
    assert_result 0 "the reference"
    [ "$(grep -c '^  [23]  > +[0-9]*  *no upper limit' <<<"$output")" -eq 2 ]
    run run_arena silver "$WAIT_BOT" --games 10 --json
    assert_result 0 '"rating":null,"rating_margin":null,"rating_low":null,"rating_high":-'
}

@test "a bot that joins a results file plays only the missing games" {
    run_arena silver greedy --games 8 --results board
    cp board before
    run run_arena "$WAIT_BOT" greedy silver --games 4 --results board
    assert_result 0 "3 bots: 16 games" "8 games played, 8 reused"
    sed 8q board | cmp - before
    [ "$(sed 1,8d board | grep -c "$WAIT_BOT")" -eq 8 ]
    run run_arena greedy silver --games 8 --results board
    assert_result 0 "greedy vs silver: 8 games" "All 3 bots: 16 games" "0 games played, 8 reused; the leaderboard adds 8 "
    [ "$(count_lines board)" -eq 16 ]
}

@test "a changed bot joins as a new version, and regains its row when changed back" {
    write_bot_script silver mine
    run_arena ./mine greedy --games 4 --results board
    printf '#!/bin/sh\nexec "%s"\n' "$WAIT_BOT" >mine
    run run_arena ./mine greedy --games 2 --results board
    assert_result 0 "joins as a new version (its fingerprint covers " "./mine (version 2) vs greedy: 2 games" "wins 0, draws 0, losses 2" \
        "All 3 bots: 6 games" "./mine (version 1)" "2 games played, 0 reused"
    write_bot_script silver mine
    run run_arena ./mine greedy --games 4 --results board
    assert_result 0 "./mine (version 1) vs greedy: 4 games" "0 games played, 4 reused"
}

@test "the SPRT of a new version excludes the old version's games" {
    write_bot_script silver mine
    run_arena ./mine "$WAIT_BOT" --sprt 0 100 --results board
    printf '#!/bin/sh\nexec "%s"\n' "$WAIT_BOT" >mine
    run run_arena ./mine "$WAIT_BOT" --sprt 0 100 --results board
    assert_result 1 "H0 accepted"
}

@test "a version name decides which games are reused, whatever the fingerprint" {
    write_bot_script silver mine
    run_arena ./mine greedy --games 2 --results board --version-name first
    append_comment_atomically mine
    run run_arena ./mine greedy --games 3 --results board --version-name first
    assert_result 0 "is still named first" "./mine (first) vs greedy: 3 games" "1 game played, 2 reused"
    run run_arena ./mine greedy --games 3 --results board --version-name first
    assert_output_lacks "is still named"
    run run_arena ./mine greedy --games 3 --results board --version-name second --json
    assert_result 0 "joins as the new version second" '"played_games":3,"reused_games":0' \
        '"build":2,"version_name":"second"' '"build":1,"version_name":"first"'
}

@test "other time limits make another row" {
    run_arena silver greedy --games 2 --results board
    run run_arena silver greedy --games 2 --results board --turn-ms 50000,60000
    assert_result 0 "other time limits" "silver (60000/50000 ms) vs greedy: 2 games" "silver (60000/60000 ms)"
}

@test "games with an unverified or missing fingerprint resume only with --assume-unchanged" {
    run_arena silver greedy --games 2 --both-seats --results games
    convert_to_version 1 games | sed 's/\("silver","fingerprint":"\)[0-9a-f]*/\10000000000000000/' >missing
    sed 's/"command":"silver",/&"unsure":1,/' games >unverified
    for file in missing unverified; do
        printf '{"version":3,"se' >>$file
        cp $file before
        run run_arena silver greedy --games 4 --results $file
        assert_result 2 "cannot verify" "--assume-unchanged"
        cmp $file before
        run_arena silver greedy --games 4 --results $file --assume-unchanged
        run cauldron report $file
        assert_result 0 "silver vs greedy: 4 games"
    done
}

@test "a run that is killed repeatedly ends with every game once" {
    : >killed
    for _ in 1 2 3 4; do
        line_count=$(count_lines killed)
        start_endless_run --jobs 2 --results killed
        wait_until has_more_lines_than killed "$line_count" || true
        kill -KILL $!
        wait $! || true
        has_more_lines_than killed "$line_count"
    done
    game_count=$(($(count_lines killed) + 2))
    run_arena silver greedy --games $game_count --jobs 2 --results killed
    run_arena silver greedy --games $game_count --jobs 2 --results complete
    [ "$(strip_times killed)" = "$(strip_times complete)" ]
}

@test "a file truncated at any byte resumes" {
    expected=$(run_arena silver greedy --games 6 --results complete | select_score_lines)
    size=$(wc -c <complete)
    for byte_count in 1 12 $((size / 6)) $((size / 2)) $((size - 2)) $((size - 1)); do
        head -c $byte_count complete >truncated
        run run_arena silver greedy --games 6 --results truncated
        assert_result 0 "$expected"
        [ "$(strip_times truncated)" = "$(strip_times complete)" ]
    done
}

@test "a file from another league, seed or shard is refused and not modified" {
    run_arena silver greedy --games 4 --results games
    cp games before
    while IFS='|' read -r flags message; do
        # shellcheck disable=SC2086 # several words
        run run_arena silver greedy --games 4 --results games $flags
        assert_result 2 "$message"
    done <<'CASES'
--league 2|in league 1, but
--seed 0|first_seed is 1, but --seed is 0
--shard 1/2|seed 2 is not in --shard 1/2
CASES
    cmp games before
    printf '{"my":"notes' >notes
    run run_arena greedy silver --results notes
    assert_result 2 "was not modified"
    [ "$(cat notes)" = '{"my":"notes' ]
}

@test "editing a bot stops the run, and the game in progress is discarded" {
    # shellcheck disable=SC2016 # for the bot's shell
    printf '[ -s games ] && echo "# edited" >>"$0"\nexec "%s"\n' "$WAIT_BOT" >mine
    run run_arena "sh mine" greedy --jobs 1 --results games --replays replays
    assert_result 2 "mine changed during the run"
    [ "$(count_lines games)" -eq 1 ]
    [ "$(find replays -type f | wc -l)" -eq 1 ]
}

@test "a full disk stops the run with only complete deals in the file" {
    run bash -c "ulimit -f 4; cauldron arena silver greedy --games 40 --both-seats --results games ${FAST_MATCH_FLAGS[*]}"
    assert_result 2 "cannot write games"
    [ $(($(count_lines games) % 2)) -eq 0 ]
    run run_arena silver greedy --games 40 --results games
    assert_result 0 "40 games"
}

@test "two runs cannot share a file" {
    start_endless_run --results games
    pid=$!
    wait_until test -s games && run run_arena silver greedy --games 2 --results games
    kill $pid
    wait $pid || true
    assert_result 2 "in use by another run"
}

@test "replays are saved of all games, or of losses only" {
    run_arena silver "$WAIT_BOT" --games 4 --replays all
    [ "$(cauldron replay verify all/* | grep -c ': ok')" -eq 4 ]
    run_arena "$WAIT_BOT" silver --games 4 --replays lost --losses-only
    [ "$(cauldron replay verify lost/* | grep -c ': ok')" -eq 4 ]
    run run_arena silver "$WAIT_BOT" --games 4 --replays won --losses-only
    assert_result 0 "saved no replay"
    [ -z "$(ls won)" ]
}

@test "a different game on the same seed does not replace a replay" {
    # shellcheck disable=SC2016 # for the bot's shell
    bot='[ -d "$TMPDIR/crash" ] && echo WAIT && exit 1; greedy'
    mkdir crash
    run_arena "$bot" silver --games 1 --replays replays
    rmdir crash
    run_arena "$bot" silver --games 1 --replays replays
    run_arena "$bot" silver --games 1 --replays replays
    [ "$(find replays -type f | wc -l)" -eq 2 ]
}

@test "the report suggests an analysis command that can be pasted, if there are replays" {
    run run_arena silver greedy --games 2 --results games
    assert_result 0 "--replays DIR" "cauldron replay analyze DIR --player silver"
    run run_arena silver greedy --games 2 --results games --replays empty
    assert_result 0 "Reused games are not recorded"
    assert_output_lacks "replay analyze"
    run "$BUILD/cauldron" arena "X='a b' greedy" silver --games 2 --replays "my games" "${FAST_MATCH_FLAGS[@]}"
    PATH=/usr/bin:/bin run sh -c "$(grep 'replay analyze' <<<"$output") --nodes 1"
    assert_result 0 "X='a b' greedy"
}

@test "a terminal gets a live view, and Ctrl-C gets the report so far" {
    open_terminal "trap : INT; cauldron arena silver greedy --sprt 0 0.0001 ${LONG_TIMEOUTS[*]}; echo status \$?; read -r _"
    wait_until screen_contains "games, .* left"
    wait_until screen_contains "LLR .*●"
    wait_until screen_contains "bot 1: +.*Elo"
    send_keys C-c
    wait_until screen_contains "status 130"
    screen_contains "silver vs greedy"
    send_keys Enter
}
