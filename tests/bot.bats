#!/usr/bin/env bats
load helpers

# Prints the moves and the search statistics, without the time.
get_search_output() {
    "$@" --nodes 60 2>&1 | sed 's/ time [0-9.]*ms//'
}

# bats test_tags=slow
@test "make test refuses a stale bot.c" {
    cp -pR "$ROOT"/{Makefile,bot.c,src,tests,tools,weights} .
    echo 'int a_change;' >>src/main.c
    run make test CFLAGS=-O0
    assert_result 2 "bot.c is stale"
}

@test "bot.c leaves 2,000 of CodinGame's characters free with CRLF line ends, and starts with what people change" {
    [ "$(awk '{ print $0 "\r" }' "$ROOT/bot.c" | iconv -f UTF-8 -t UTF-16LE | wc -c)" -le 196000 ]
    [ "$(head -n 16 "$ROOT/bot.c" | grep -Ec '^#define (ECHO_INPUT|FIRST_TURN_MS|TURN_MS) ')" -eq 3 ]
    grep -qF "$(head -n 1 "$ROOT/src/search/beam.h")" "$ROOT/bot.c"
    assert_fails grep -Eq 'ASSERT|assert|rules_is_legal|legacy' "$ROOT/bot.c"
    # Every setting keeps its comment.
    diff <(grep -E '^ +\.[a-z_]+ = .*// ' "$ROOT/src/search/settings.h" | tr -d ' ') \
        <(sed -n '/DEFAULT_SETTINGS = /,/^}/p' "$ROOT/bot.c" | sed '1d;$d' | tr -d ' \t')
}

# bats test_tags=slow
@test "damaged weights stop the bot before its first move" {
    get_turn_input league-3 --turn 1 >turn
    # The code is compiled once, and each damaged copy of the packed weights beside it.
    sed '/^uint64_t PACKED_CHECKSUM = /,$d' "$ROOT/bot.c" >code.c
    gcc -std=gnu17 -w -fcommon -c code.c
    { echo '#include <stdint.h>' && sed -n '/^uint64_t PACKED_CHECKSUM = /,$p' "$ROOT/bot.c"; } >intact.c
    gcc -std=gnu17 code.o intact.c -o intact -lm
    ./intact --nodes 1 <turn | grep -q '^[A-Z]'
    # A character lost; one decomposed; a line lost; two lines swapped; saved in a Western code page.
    for damage in '5s/^u".../u"/' $'5s/^u".../u"\341\204\200\341\205\241/' 5d '5{h;d;};6G' 's/[^ -~][^ -~][^ -~]/?/g'; do
        LC_ALL=C sed "$damage" intact.c >damaged.c
        gcc -std=gnu17 -w code.o damaged.c -o damaged -lm
        run ./damaged --nodes 1 <turn
        assert_result 1 "copy all of bot.c again"
        [ "${#lines[@]}" -eq 1 ]
    done
}

@test "it thinks until its deadline, and no longer" {
    gcc -std=gnu17 -Dclock_gettime=fake_clock_gettime "$ROOT/bot.c" "$ROOT/tests/fake_clock.c" -o timed -lm
    get_turn_input league-3 --until 16 >turns
    assert_times() {
        ./timed "${@:3}" <turns 2>&1 >/dev/null | awk -v first="$1" -v later="$2" '
            { budget = NR == 1 ? first : later; print; if ($6 + 0 < 0.9 * budget || $6 + 0 > budget + 0.2) wrong = 1 }
            END { exit wrong || NR != 16 }'
    }
    assert_times 100 28
    assert_times 20 5 --ms 5 --first-ms 20
}

@test "it answers each turn with one line and one line of statistics, then exits" {
    get_turn_input league-3 --until 12 >turns
    bot --ms 2 <turns >moves 2>statistics
    [ "$(grep -Ec '^(BREW|LEARN|CAST [0-9]+) [0-9]+$|^REST$' moves)" -eq 12 ]
    [ "$(wc -l <moves)" -eq 12 ]
    [ "$(grep -Ec '^depth [0-9]+ nodes [0-9]+ time [0-9.]+ms win [0-9]+% line [A-Z]' statistics)" -eq 12 ]
    [ "$(wc -l <statistics)" -eq 12 ]
}

@test "it plays every league legally, and beats greedy where there are spells" {
    for league in 1 2 3; do
        run cauldron arena "bot --nodes 40" greedy --games 12 --league $league "${LONG_TIMEOUTS[@]}"
        assert_no_faults
        [ $league -eq 1 ] || [ "$(get_win_count)" -ge 10 ]
    done
}

@test "it plays with no flags in 128 MB" {
    [ "$(uname)" = Linux ] || skip "needs a limit on address space"
    run cauldron arena "ulimit -v 131072; exec '$BUILD/bot'" greedy --games 2 --league 1 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
}

@test "it knows cards by recipe, whatever their ids" {
    get_turn_input league-3 >turns
    awk 'NF == 11 { $1 = 1000 - $1 } 1' turns | bot --nodes 40 2>/dev/null | awk 'NF > 1 { $2 = 1000 - $2 } 1' >renumbered
    bot --nodes 40 <turns 2>/dev/null | cmp - renumbered
}

# bats test_tags=slow
@test "the build without AVX2 searches identically" {
    get_turn_input league-3 >turns
    gcc -std=gnu17 -Wall -Wextra -Werror -DCAULDRON_PORTABLE "$ROOT/bot.c" -o portable -lm
    diff <(get_search_output bot <turns) <(get_search_output ./portable <turns)
}

# bats test_tags=slow
@test "an Arm build searches identically" {
    require_command aarch64-linux-gnu-gcc
    require_command qemu-aarch64
    get_turn_input league-3 >turns
    aarch64-linux-gnu-gcc -std=gnu17 -Wall -Wextra -Werror -static "$ROOT/bot.c" -o arm -lm
    diff <(get_search_output bot <turns) <(get_search_output qemu-aarch64 ./arm <turns)
}

@test "the packed weights are those of the weights file, however it was saved" {
    get_turn_input league-3 >turns
    convert_to_windows_text "$ROOT/weights/cauldron.weights" | sed 's/^/  /;G' >saved.weights
    diff <(get_search_output bot <turns) <(get_search_output bot --weights saved.weights <turns)
}

@test "version 1 weights still play well" {
    run cauldron arena "bot --nodes 80 --weights $DATA/v1.weights" silver --games 10 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
    [ "$(get_win_count)" -eq 10 ]
}

@test "a bad weights file or flag is refused" {
    head -c 5000 "$ROOT/weights/cauldron.weights" >short
    sed '1s/[0-9]/6/' "$ROOT/weights/cauldron.weights" >later
    run bot --weights short
    assert_result 1 "cut off"
    run bot --weights later
    assert_result 1 "version"
    sed '3s/[-0-9]*$/64/' "$ROOT/weights/cauldron.weights" >large
    run bot --weights large
    assert_result 1 "out of range"
    sed '2s/$/0/' "$ROOT/weights/cauldron.weights" >wider
    run bot --weights wider
    assert_result 1 "size differs"
    printf 'cauldron-weights 4 hasty\nend\n' >planner
    run bot --weights planner
    assert_result 1 "'plain' or 'steady'"
    for heading in 'NEWER 1 1' 'HELD 11 65' 'HELD 12 1'; do
        printf 'cauldron-weights 3\n%s\n0\nend\n' "$heading" >grown
        run bot --weights grown
        assert_result 1 "from a later release"
    done
    run bot --weights "$ROOT/Makefile"
    assert_result 1 "not a Cauldron weights file"
    run bot --nodes many
    assert_result 2 "--nodes" "usage"
}

# bats test_tags=slow
@test "the echo switch writes a log that the replay tools read" {
    sed 's/^#define ECHO_INPUT 0/#define ECHO_INPUT 1/' "$ROOT/bot.c" >echo.c
    gcc -std=gnu17 echo.c -o echoing -lm
    get_turn_input league-3 >turns
    ./echoing --nodes 5 <turns >console 2>&1
    cauldron replay input console | cmp - turns
}

@test "bad input gets one line that names the cause" {
    get_turn_input league-3 --turn 1 >turn
    while IFS='|' read -r edit cause; do
        run bot --nodes 1 < <(sed "$edit" turn)
        assert_result 1 "bad input in turn 1" "$cause"
        [ "${#lines[@]}" -eq 1 ]
    done <<'CASES'
$d|cut off
1s/.*/many/|number of cards
1s/.*/99999999999/|number of cards
2s/BREW/STIR/|spell
3s/ 0$//|nine numbers
2s/BREW [-0-9]*/BREW -9/|no order has this recipe
$s/^3/11/|0 to 10 ingredients
$s/0$/-5/|score
CASES
    run bot --nodes 1 < <(head -c 100000 /dev/zero)
    assert_result 1 "not text"
}

@test "input saved on Windows reads like clean input" {
    get_turn_input league-3 --until 5 >turns
    diff <(get_search_output bot <turns) <(convert_to_windows_text turns | sed G | get_search_output bot)
}

@test "it beats an opponent who only waits, and ends the game within 38 turns" {
    for league in 2 3; do
        run cauldron arena "bot --nodes 300" "$WAIT_BOT" --games 20 --league $league "${LONG_TIMEOUTS[@]}"
        assert_no_faults
        [ "$(get_win_count)" -eq 20 ]
        [ "$(sed -n 's/.*mean length \([0-9]*\)\..*/\1/p' <<<"$output")" -lt 38 ]
    done
}

@test "it holds up against an opponent who learns everything" {
    cat >learner <<'BOT'
#!/bin/sh
while read -r cards; do
    answer=WAIT
    while [ "$cards" -gt -2 ]; do
        read -r id type _ _ _ _ _ slot _
        [ "$type $slot" != "LEARN 0" ] || answer="LEARN $id"
        cards=$((cards - 1))
    done
    echo "$answer"
done
BOT
    chmod +x learner
    run cauldron arena "bot --nodes 30" ./learner --games 6 "${LONG_TIMEOUTS[@]}"
    assert_no_faults
    [ "$(get_win_count)" -eq 6 ]
    # Two learners empty the tome and reach turn 100, which the bot is then shown.
    cauldron referee -p1 ./learner -p2 ./learner -seed 1 -l learners.json "${LONG_TIMEOUTS[@]}"
    cauldron replay input learners.json --player 0 --turn 100 >last_turn
    assert_fails grep -q LEARN last_turn
    run cauldron replay rerun learners.json --player 0 "bot --nodes 10"
    assert_result 0 "of 100 turns differ"
    assert_fails grep -Eq 'wasted|disqualified' <<<"$output"
}

@test "with a full inventory and nothing to cast, it waits" {
    get_turn_input league-2 --turn 1 | sed 's/^3 0 0 0 0$/0 0 0 10 0/; /BREW 0 0 0 /d' | awk '
        { lines[NR] = $0 } END { print NR - 3; for (i = 2; i <= NR; i++) print lines[i] }' >turn
    [ "$(bot --nodes 50 <turn 2>/dev/null)" = WAIT ]
}

@test "it can start in the middle of a game" {
    get_turn_input league-3 --turn 20 >turn
    run cauldron replay rerun turn "bot --nodes 50"
    assert_result 0
    assert_fails grep -Eq 'wasted|disqualified' <<<"$output"
    bot --nodes 50 <turn | grep -Eq '^(BREW [0-9]+|CAST [0-9]+ [0-9]+|REST)$'
}

@test "a start with fewer than the basic spells is not taken for the last turn" {
    get_turn_input league-3 --turn 1 | awk '/ (OPPONENT_)?CAST 0 / { next } NR == 1 { $1 -= 4 } 1' >turn
    [ "$(bot --nodes 50 <turn 2>&1 | sed -n 's/^depth \([0-9]*\) .*/\1/p')" -gt 1 ]
}

@test "the bench signature is unchanged" {
    cauldron bench --nodes 60 | grep signature | diff - "$DATA/bench-signature.txt"
}

@test "the sparring bots play every league legally, and rank as they should" {
    for league in 1 2 3; do
        for sparring in greedy silver podium; do
            run cauldron arena $sparring greedy --games 4 --league $league "${LONG_TIMEOUTS[@]}"
            assert_no_faults
        done
    done
    run cauldron arena greedy silver podium --games 8 "${LONG_TIMEOUTS[@]}"
    [ "$(awk '/ Elo +95% interval / { top = NR } top && NR > top && NR <= top + 3 { printf "%s ", $NF }' <<<"$output")" = "podium silver greedy " ]
}
