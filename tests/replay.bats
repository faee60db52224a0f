#!/usr/bin/env bats
load helpers

SITE=$DATA/site-replay.json

verify_edited() {
    sed "$2" "$1" >edited
    assert_fails cmp -s "$1" edited
    run cauldron replay verify edited
}

@test "each sample replay verifies and shows the case that it is named for" {
    cauldron replay verify "$REPLAYS"/*.json "$REPLAYS"/*.txt
    for league in 1 2 3; do cauldron replay verify "$REPLAYS/league-$league.json" | grep -q "league $league,"; done
    for verb in brew learn; do
        cauldron replay show "$REPLAYS/shared-$verb.json" --no-analysis | grep -Eio "^Turn|$verb [0-9]+" | uniq -d | grep -qi $verb
    done
    cauldron replay show "$REPLAYS/time-out.json" --no-analysis | grep -q "disqualified: no answer in 50 ms"
}

@test "the reference replays give their known results" {
    [ -d "$SHARED/replays" ] || skip "needs the reference replays"
    while read -r file seed league turns first second; do
        run cauldron replay verify "$SHARED/replays/$file"
        assert_result 0 "ok, league $league, $turns turns, score $first to $second, seed $seed"
    done < <(sed 1d "$SHARED/replays/expected.tsv")
    cauldron replay verify "$SHARED/replays/arena-turns.txt"
    run cauldron replay verify "$SHARED/replays/another-game.json"
    assert_result 2 "another game"
}

@test "a site replay reads bare, wrapped, from Windows and re-indented" {
    sed 's/.*/{"success":&}/' "$SITE" >success
    sed 's/.*/{"other":[1e5,{}],"gameResult":&}/' "$SITE" >game-result
    sed 's/,"\([a-zA-Z]*\)":/ ,@^"\1" : /g' "$SITE" | tr '@^' '\n\t' >indented
    convert_to_windows_text indented >windows
    sed 's/27.0/2.7e1/' "$SITE" >exponent
    iconv -f UTF-8 -t UTF-16LE windows >little-endian
    iconv -f UTF-8 -t UTF-16BE windows >big-endian
    for file in "$SITE" little-endian big-endian exponent success game-result indented windows; do
        run cauldron replay verify "$file"
        assert_result 0 "ok, league 1, 2 turns, score 27 to 26, seed 985"
    done
}

@test "the SDK runner's format reads without the cauldron member, and its league is inferred" {
    for league in 1 2 3; do
        verify_edited "$REPLAYS/league-$league.json" 's/^{"cauldron":/{"unknown":/'
        assert_result 0 "ok, league $league"
    done
}

@test "a timeout reads the same whether or not the late response was recorded" {
    for answer in '' 'BREW 61\\n'; do
        verify_edited "$SITE" "s/BREW 61\\\\n/$answer/; s/26.0/-1.0/"
        assert_result 0 "score 27 to -1"
    done
}

@test "a mismatch names the first turn, or the score" {
    verify_edited "$SITE" 's/BREW 50/BREW 45/'
    assert_result 1 "turn 1 differs in the scores: recorded '15 10', but the rules give '15 8'"
    verify_edited "$SITE" 's/27.0/28.0/'
    assert_result 1 "the score differs: recorded 28 to 26"
    verify_edited "$SITE" 's/seed=985/seed=986/'
    assert_result 1 "the deal differs"
    verify_edited "$REPLAYS/shared-learn.json" '/^"outputs"/s/"LEARN [0-9]*/"WAIT/3'
    assert_result 1 "turn 3 differs"
    run cauldron replay show edited --no-analysis
    assert_result 1 "does not verify"
}

@test "an unreadable file is reported with the reason" {
    verify_edited "$SITE" 's/seed=985//'
    assert_result 2 "no seed"
    verify_edited "$SITE" 's/.\{20\}$//'
    assert_result 2 "cut off"
    verify_edited "$SITE" 's/BREW [0-9]*/MOVE 1 2/g; s/\\\\n2\\\\n/;/g'
    assert_result 2 "another game"
    verify_edited "$REPLAYS/league-1.json" 's/"version":1/"version":2/'
    assert_result 2 "later release"
    run cauldron replay verify "$ROOT/Makefile" missing "$SITE"
    assert_result 2 "neither a JSON replay nor a log" "missing: No such file" ": ok"
}

@test "input past the limits is refused in little time and memory" {
    ulimit -t 10
    [ "$(uname)" != Linux ] || ulimit -v 200000
    run cauldron replay verify - < <(yes '{"a":')
    assert_result 2 "limit of 16 MB"
    run cauldron replay verify - < <(yes '{"a":' | head -n 100000)
    assert_result 2 "limit of 64"
    run cauldron replay verify - < <(turn=$(get_turn_input league-1 --turn 1) && for _ in $(seq 101); do echo "$turn"; done)
    assert_result 2 "more than 100 turns"
}

@test "input gives the bytes that the bot was sent" {
    cauldron referee -p1 greedy -p2 "tee received | '$BUILD/sparring/silver'" -seed 5 -l game.json "${LONG_TIMEOUTS[@]}"
    cauldron replay input game.json --player 1 >given
    head -c $(($(wc -c <received))) given | cmp - received
    [ "$(wc -l <received)" -gt 500 ]
    cmp <(cauldron replay input game.json --player 1 --until 2) <(for turn in 1 2; do cauldron replay input game.json --player 1 --turn $turn; done)
    cauldron replay input game.json --player silver | cmp - given
    run cauldron replay input game.json --player nobody
    assert_result 2 "no player matches 'nobody'" "'greedy'"
    run cauldron replay input game.json
    assert_result 2 "--player is required"
    run cauldron replay input game.json --player 1 --turn 99
    assert_result 2 "no turn 99"
}

@test "a turn log gives both witches' moves, through headings and debug lines" {
    get_turn_input league-3 | awk 'NF == 1 { print "{debug} Standard Error Stream:\n42\n" } { print "  " $0 }' >log
    convert_to_windows_text log >console
    list_moves() { cauldron replay show "$1" --no-analysis | grep -Eo '(BREW|CAST|LEARN|REST|\?).*holds'; }
    diff <(list_moves console | sed '$d' | sed '$d') <(list_moves "$REPLAYS/league-3.json" | sed '$d' | sed '$d')
    [ "$(list_moves console | grep -c 'unknown move')" -eq 2 ]
    cmp <(cauldron replay input console --player 1) <(cauldron replay input "$REPLAYS/league-3.json" --player 1)
}

@test "a log reads the same with prefixes, on one line, with labels and with stray cards" {
    get_turn_input league-3 --until 3 >clean
    awk '{ printf "2020-11-15 12:00:%02d.%d [INFO] > %s\n", NR % 60, NR * 7, $0 }' clean >stamped
    tr '\n' '|' <clean >one-line
    awk '{ print (NF == 1 ? "cards: " : NF == 5 ? "inv" n++ % 2 ": " : "action: ") $0 }' clean >labelled
    sed 's/ 1 0$/ True False/; s/ 1 1$/ True True/' clean >booleans
    awk '{ print } NF == 5 && n++ % 2 && NR < 60 { print "chose 78 CAST 2 0 0 0 0 -1 -1 1 0" }' clean >stray
    for file in stamped one-line labelled booleans stray; do
        cauldron replay input $file 2>&1 | cmp - clean
    done
}

@test "a log reads in the old protocol, and with a card's fields on several lines" {
    run cauldron replay verify "$DATA/early-protocol-game.txt" "$DATA/fields-on-lines.txt"
    assert_result 0 "ok, league 3, 41 turns, score 81 to 60" "ok, league 3, 1 turn,"
    cauldron replay input "$DATA/early-protocol-game.txt" --turn 20 >mid-game
    run cauldron replay verify mid-game
    assert_result 2 "old protocol" "16 November 2020"
}

@test "a log with a turn missing or cut off says where" {
    (get_turn_input league-3 --until 3 && get_turn_input league-3 --turn 5) >log
    run cauldron replay verify log
    assert_result 1 "a turn is missing after turn 3" "on line 72"
    verify_edited log "\$d"
    assert_result 0 "3 turns" "left out the turn on lines 73 to " "its end is cut off"
    get_turn_input league-3 --until 3 >log
    verify_edited log 1,3d
    assert_result 0 "2 turns" "left out the turn on lines 1 to 19: its start is cut off"
    verify_edited log 40d
    assert_result 1 "differs from its card count" "a turn is missing after turn 1"
    verify_edited log '1d; 9d'
    assert_result 0 "2 turns" "some of its spells are missing"
    printf %s "$(get_turn_input league-3 --until 35 | sed '$s/.$//')" >log
    run cauldron replay verify log
    assert_result 0 "34 turns" "its last score is cut off"
}

@test "a log of two games gives each, or says where the second begins" {
    (get_turn_input league-3 --until 3 && get_turn_input shared-learn --until 2) >log
    run cauldron replay verify log
    assert_result 0 "game 1 (from line 1): ok, league 3, 3 turns" "game 2 (from line 72): ok, league 3, 2 turns"
    run cauldron replay show log
    assert_result 2 "the second begins on line 72" "--game"
    cauldron replay input log --game 2 | cmp - <(get_turn_input shared-learn --until 2)
    run cauldron replay input log --game 3
    assert_result 2 "no game 3"
}

@test "an unknown card is named, and so is a file with only viewer frames" {
    get_turn_input league-3 --turn 1 >log
    verify_edited log '12s/.*/18 LEARN -1 0 -1 1 0 5 0 0 1/'
    assert_result 2 "line 12, '18 LEARN -1 0 -1 1 0 5 0 0 1': no spell has this recipe" "first days"
    run cauldron replay verify - <<<'{"views":["KEY_FRAME 0"]}'
    assert_result 2 "frames but no moves"
}

@test "a position from mid-game is not analyzed until its potion counts are known" {
    for command in analyze show html; do
        run cauldron replay $command "$DATA/mid-game-turn.txt"
        assert_result 2 "yours can be 3 to 5" "--potions"
        assert_output_lacks %
    done
    run cauldron replay show "$DATA/mid-game-turn.txt" --potions 2,3
    assert_result 2 "does not fit"
    run cauldron replay show "$DATA/mid-game-turn.txt" --potions 3
    assert_result 2 "as in 3,2"
    run cauldron replay show "$DATA/mid-game-turn.txt" --potions 3,3 --first-turn 5
    assert_result 2 "cannot start with turn 5"
    run cauldron replay show "$DATA/mid-game-turn.txt" --potions 3,3 --first-turn 27 --nodes 20
    assert_result 0 "Turn 27" %
    (echo "=== turn 27 ===" && cat "$DATA/mid-game-turn.txt") >headed
    run cauldron replay show headed --no-analysis
    assert_result 0 "Turn 27"
    cauldron replay input headed --turn 27 | cmp - "$DATA/mid-game-turn.txt"
}

@test "potion counts are inferred when the scores determine them" {
    # 68 and 46 can be 20 + 20 + 19 and 20 + 20 only if the last +3 was paid to both witches.
    sed 's/ 18 1 3 0 0$/ 18 1 4 0 0/; s/^65 BREW.*/42 BREW -2 -2 0 0 6 0 0 0 0/; s/ 49$/ 68/; s/ 50$/ 46/' "$DATA/mid-game-turn.txt" >shared
    cauldron replay show shared --potions 3,2 --no-analysis
    get_turn_input league-3 --turn 18 >one-potion-each
    run cauldron replay show one-potion-each --potions 3,3 --no-analysis
    assert_result 2 "does not fit"
    get_turn_input league-1 --turn 2 >second-turn
    run cauldron replay show second-turn --nodes 5
    assert_result 0 %
}

@test "piped, show prints the turn that is asked for" {
    run cauldron replay show "$REPLAYS/league-3.json" --turn 17 --no-analysis
    assert_result 0 "Turn 17" orders tome
    [ "$(grep -c '^Turn' <<<"$output")" -eq 1 ]
}

@test "verify reads directories in natural order, each file once, and prints totals" {
    mkdir -p games/more games/.hidden empty
    for name in 10 9 more/1 .hidden/1; do cp "$REPLAYS/league-1.json" games/$name.json; done
    echo page >games/9.json.html
    run cauldron replay verify games "$SITE" ./games games/9.json
    assert_result 0 "4 verified, 0 did not, 0 could not be read"
    [ "$(cut -d: -f1 <<<"$output" | head -n 3 | xargs)" = "games/9.json games/10.json games/more/1.json" ]
    sed 's/27.0/28.0/' "$SITE" >games/wrong.json
    run cauldron replay verify games
    assert_result 1 "3 verified, 1 did not"
    run cauldron replay verify empty
    assert_result 2 "empty holds no"
}

@test "rerun lists where another bot would differ" {
    cauldron referee -p1 greedy -p2 silver -seed 5 -l game.json "${LONG_TIMEOUTS[@]}"
    run cauldron replay rerun game.json --player silver silver
    assert_result 0
    [[ $output == "0 of "*" turns differ" ]] || false
    run cauldron replay rerun game.json --player 0 "$WAIT_BOT"
    assert_result 0 "turn 1: recorded LEARN" ", now WAIT"
    run cauldron replay rerun game.json --player 0 "echo broken >&2; exit 4"
    assert_result 1 "exited with status 4" "stderr: broken"
}

@test "names and messages are sanitized for the terminal" {
    run cauldron replay show "$SITE" --nodes 20
    assert_result 0 "<i>魔女</i>" "<b>hi</b>"
    [[ $output != *$'\033'* && $output != *$'\a'* ]] || false
}

# record_games COMMAND: records two short league 1 games of a new build of ./mine.
record_games() {
    printf '#!/bin/sh\nexec %s\n' "$1" >mine
    chmod +x mine
    cauldron arena ./mine greedy --league 1 --games 2 --replays games "${LONG_TIMEOUTS[@]}" >/dev/null
}

@test "a report counts each game once, covers the newest build, and names what it leaves out" {
    record_games "'$BUILD/sparring/silver'"
    record_games "scripted WAIT NONSENSE"
    cp -R games copies
    run cauldron replay analyze games ./games games/* copies --player mine --nodes 1
    assert_result 0 "./mine in 2 games: 0 wins, 0 draws, 2 losses" "Disqualified in 2 of 2" "Left out: 4 duplicate games"
    old_build=$(sed -n 's/^Left out: 2 games of .\/mine, build \([0-9a-f]*\), last recorded .*/\1/p' <<<"$output")
    run cauldron replay analyze games --player mine --nodes 1 --build "${old_build:0:8}"
    assert_result 0 "./mine in 2 games" "Reported: 2 games of ./mine, build $old_build"
    assert_output_lacks Disqualified
    run cauldron replay analyze games --player mine --nodes 1 --build all
    assert_result 0 "./mine in 4 games"
    run cauldron replay analyze games --player mine --build other
    assert_result 2 "no build matches 'other'" "$old_build"

    record_games "'$BUILD/sparring/silver'"
    run cauldron replay analyze games --player mine --nodes 1 --json
    assert_result 0 "\"build\":{\"player\":\"./mine\",\"id\":\"$old_build\""
}
