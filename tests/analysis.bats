#!/usr/bin/env bats
load helpers

GAME=$REPLAYS/league-3.json

# record_game FILE SEED LEAGUE FIRST_BOT SECOND_BOT
record_game() {
    cauldron referee -l "$1" -seed "$2" -league "$3" -p1 "$4" -p2 "$5" "${LONG_TIMEOUTS[@]}"
}

# Player 0 loses a league 1 game by waiting in the last turn instead of brewing.
record_thrown_game() {
    record_game "$1" 985 1 "scripted 'BREW 70' WAIT" "scripted 'BREW 50' 'BREW 61'"
}

# write_script_bot MOVE...: creates or replaces ./mine.
write_script_bot() {
    printf '#!/bin/sh\nexec scripted %s\n' "$*" >mine.new
    chmod +x mine.new
    mv mine.new mine
}

@test "a line names only spells that the transcript has shown" {
    cauldron replay analyze "$GAME" --nodes 5 >transcript
    grep -q 'CAST (tome [0-9]*) [0-9]' transcript
    assert_fails grep -Eq 'CAST ([0-9]|[0-6][0-9]|7[0-7]) ' transcript
}

@test "analyze shows stderr only with --stderr" {
    run cauldron replay analyze "$GAME" --nodes 1 --stderr
    assert_result 0 "0 stderr: depth "
    run cauldron replay analyze "$GAME" --nodes 1
    assert_output_lacks stderr
}

@test "a thrown game is found, and its cost is in rupees" {
    record_thrown_game thrown.json
    run cauldron replay analyze thrown.json
    assert_result 0 "Turn 1, lead 0.0, chances 50% to 50%" "Worst luck:" "rupees in all"
    grep -A2 'Worst mistakes' <<<"$output" |
        grep -Eq 'turn 2: .* lost [12][0-9]\.0 rupees by WAIT \(a wasted turn\); BREW [0-9]+ was best'
}

@test "a lucky draw names its card" {
    # Which draws are large enough to be printed depends on the weights, so this reads several games.
    output=$(for game in "$DATA"/{chance-vs-lead,wasted-turns}.json "$REPLAYS/league-3.json"; do
        cauldron replay analyze "$game" --nodes 1
    done)
    grep -Eq '^  the draw of order [0-9]+ \[[0-9 ]+\] gives [0-9.]+ rupees to player [01]$' <<<"$output"
    grep -Eq '^  the draw of spell [0-9]+ \[[-0-9 ]+\]' <<<"$output"
}

@test "a disqualification is the first turning point, and costs the game" {
    run cauldron replay analyze "$REPLAYS/time-out.json" --nodes 5
    assert_result 0 "loses the game, a disqualification" "the disqualification cost the game"
    assert_output_lacks "cost 0.0"
    grep -A1 'Worst mistakes' <<<"$output" | grep -q 'turn 5: .* lost the game by a disqualification (no answer in 50 ms)'
    run cauldron replay analyze "$REPLAYS/time-out.json" --nodes 5 --json
    assert_result 0 '"kind":"disqualified","cost":null'
}

@test "each player's deadlock is named once, and hides the mistakes within it" {
    cauldron replay analyze "$DATA/wasted-turns.json" --nodes 1 >transcript
    [ "$(grep -c 'a deadlock begins' transcript)" -eq 2 ]
    grep -A2 'Worst mistakes' transcript >worst
    grep -q 'level5 lost .* by a deadlock of 90 turns, stuck holding 0 0 0 10' worst
    grep -q 'v2 .* by a deadlock of 77 turns' worst
    sed -n '/^Turn 25,/,/^Worst/p' transcript >stuck
    assert_fails grep -Eq 'cost [0-9.]+, ' stuck
    run cauldron replay analyze "$DATA/wasted-turns.json" --nodes 1 --player v2
    assert_result 0 "Deadlocks in 1 of 1 game"
    assert_output_lacks "Wasted turns"
}

@test "forfeits and wasted turns head the report, each with its file or seed" {
    mkdir games
    for seed in 1 2 3 4 5 6 7; do
        record_game games/$seed.json $seed 3 "scripted 'CAST 0' 'CAST 0' JUMP" "scripted 'CAST 82' REST 'CAST 82'"
    done
    cauldron replay analyze games --player JUMP --nodes 5 >report
    [ "$(sed -n 3p report)" = "Disqualified in 7 of 7 games" ]
    sed '/^Rupees a game/q' report >incidents
    grep -q '^  games/1.json --turn 3: a disqualification (' incidents
    grep -q '^  games/5.json --turn 1: 2 wasted turns, starting with a wasted turn (' incidents
    [ "$(grep -c '^  also in seed 6, seed 7$' incidents)" -eq 2 ]
    grep -A1 '^By kind' report | grep -q '^  a disqualification  *- .* 1.00 '
    run cauldron replay analyze games --player JUMP --nodes 5 --json
    [ "$(grep -o '"incidents":.*"moves":{' <<<"$output" | grep -o '"seed":' | wc -l)" -eq 14 ]
}

@test "a report is on one bot, picked by name or seat" {
    mkdir games
    record_thrown_game games/thrown.json
    cp "$REPLAYS/league-1.json" games
    run cauldron replay analyze games --player WAIT --nodes 20
    assert_result 0 "WAIT in 1 game: 0 wins, 0 draws, 1 loss" "too few to give errors" "games/thrown.json --turn 2: WAIT"
    run cauldron replay analyze games/thrown.json games/league-1.json --player 0 --nodes 20
    assert_result 0 "Player 0 in 2 games" "from luck" "±" "By phase" "e.g. games/thrown.json --turn 2"
    grep -A2 '^Games ' <<<"$output" >list
    grep -q '^  loss .* games/thrown.json$' list
    grep -q '^  draw .* games/league-1.json$' list
    run cauldron replay analyze games --turn 1
    assert_result 2 "--turn needs one game"
}

@test "a report is on the newest build, and gives the change since the one before" {
    mkdir games
    write_script_bot "'BREW 70'"
    record_game games/old.json 985 1 ./mine "scripted 'BREW 50' 'BREW 61'"
    write_script_bot JUMP
    record_game games/new.json 985 1 ./mine "scripted 'BREW 50' 'BREW 61'"
    run cauldron replay analyze games --player mine
    assert_result 0 "./mine in 1 game" "Disqualified in 1 of 1 game" "since the previous build's 1 game" "change in margin"
    grep -Eq '^  a wasted turn +0\.0 +-[12][0-9]\.0 ' <<<"$output"
    run cauldron replay analyze games --player mine --json
    grep -Eq '"wasted_turn":\{[^}]*\}[^}]*\},"change":\{"mean":-[12][0-9],' <<<"$output"
    assert_output_lacks old.json
}

@test "learning is split into the draft and later" {
    record_game late.json 1 3 "scripted 'CAST 78'" "scripted $(printf 'WAIT %.0s' {1..10}) 'CAST 82'"
    cauldron replay analyze late.json --player 0 --nodes 5 | grep -A2 '^  learning too briefly' >rows
    grep -q '^    in the draft .* 1.00  late.json --turn 1$' rows
    cauldron replay analyze late.json --player 1 --nodes 5 | grep -A2 '^  learning too briefly' >rows
    grep -q '^    after the draft .* 1.00  late.json --turn 11$' rows
}

@test "skipping one spell in many turns is one mistake" {
    record_game idle.json 1 3 "scripted 'CAST 78' REST" greedy
    run cauldron replay analyze idle.json --player 1 --nodes 5 --json
    skipped_turn_count=$(grep -Eo '"mistakes":\[[^],]*,"learning_too_briefly"' <<<"$output" | wc -l)
    run cauldron replay analyze idle.json --player 1 --nodes 5
    assert_result 0 "repeated skips"
    mistake_count=$(sed -En 's/^  learning too briefly .* ([0-9]+)\.00  skipped.*/\1/p' <<<"$output")
    [ "$mistake_count" -le 6 ] # the tome never changes in this game
    [ "$skipped_turn_count" -gt 6 ]
}

@test "the lead and the win probability favor the same player" {
    cauldron replay analyze "$DATA/chance-vs-lead.json" >transcript
    grep '^Turn' transcript >headings
    grep -v 'wins narrowly' headings >unexplained
    assert_fails grep -E 'player 0, chances ([0-9]|[1-4][0-9])%|player 1, chances .* to ([0-9]|[1-4][0-9])%' unexplained
    [ "$(grep -Ec '^Turn (10|23),' unexplained)" -eq 2 ]
}

@test "a bad file among many is skipped, and the exit status says so" {
    record_thrown_game good.json
    sed 's/BREW 70/BREW 71/g' good.json >altered.json
    run cauldron replay analyze good.json altered.json --nodes 5
    assert_result 1 "altered.json" "does not verify" " in 1 game"
    run cauldron replay analyze good.json missing.json --nodes 5
    assert_result 2 "missing.json: No such file" " in 1 game"
}

@test "JSON has every turn, and a game is the same alone or among others" {
    run cauldron replay analyze "$GAME" --json --nodes 5
    assert_result 0 '{"games":[{"file":' '"turns":[{"turn":1,"moves":["LEARN 28","LEARN 28"],"costs":[' '"report":{"name":"bot"'
    [ "$(grep -o '"moves":\[' <<<"$output" | wc -l)" -eq 39 ]
    alone=${output#*'"turns":['}
    record_thrown_game thrown.json
    run cauldron replay analyze thrown.json "$GAME" --json --nodes 5 --player bot
    assert_result 0 '{"games":[{"file":"thrown.json"' '"player":null' "${alone%%'],"report"'*}"
    run cauldron replay analyze "$REPLAYS/turn-log.txt" --json --nodes 1
    assert_result 0 '"finished":false' '"moves":[null,null],"costs":[null,null]'
}

@test "one turn, chosen or pasted, has every move ranked" {
    run cauldron replay analyze "$GAME" --turn 1 --nodes 5
    assert_result 0 "lead  chance  cost" "> LEARN 28 [4 1 -1 0]"
    [ "$(grep -Ec '^  [ >] (LEARN|CAST|WAIT).*% ' <<<"$output")" -eq 14 ]
    ranked=$(grep '% ' <<<"$output" | tr '>' ' ')
    get_turn_input league-3 --turn 1 | cauldron replay analyze - --nodes 5 >pasted
    [ "$(grep '% ' pasted)" = "$ranked" ]
    run cauldron replay analyze "$GAME" --turn 39 --json --nodes 5
    assert_result 0 '"turn":39' '"ranked":[[{"move":"' '"chance":1,' '"line":["BREW 76"],"played":true'
    run cauldron replay analyze "$GAME" --turn 40
    assert_result 2 "no turn 40"
}

@test "a report escapes control characters in paths, names and messages" {
    cp "$DATA/site-replay.json" $'\033[2J.json'
    for player in 0 1; do
        run cauldron replay analyze . --player $player --nodes 5
        assert_result 0 " in 1 game"
        assert_output_lacks $'\033' $'\a'
    done
}
