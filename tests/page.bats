#!/usr/bin/env bats
# shellcheck disable=SC2016 # the dollar signs are JavaScript's
load helpers
load browser

write_page() {
    cauldron replay html "$@" -o page.html >/dev/null
}

# record_wasted_turn SEED FILE SEAT COMMENT: the bot at SEAT (1 or 2) sends an impossible move in turn 9.
record_wasted_turn() {
    printf '%s\n' '#!/bin/sh' "# $4" "'$BUILD/sparring/greedy' | { n=0; while read -r move; do" \
        '[ $((n += 1)) -ne 9 ] || move="CAST 999 <oops>"; echo "$move"; done; }' >mine
    chmod +x mine
    cauldron referee "-p$3" ./mine "-p$((3 - $3))" greedy -seed "$1" -l "$2" "${LONG_TIMEOUTS[@]}" >/dev/null
}

@test "the page is one small file, and replaces only pages" {
    for _ in 1 2; do write_page "$REPLAYS/time-out.json" --nodes 5; done
    cauldron replay html "$REPLAYS/time-out.json" --nodes 5 | cmp - page.html
    write_page "$REPLAYS/league-3.json" --nodes 5
    [ "$(wc -c <page.html)" -lt 300000 ]
    assert_fails grep -Eq 'https?:|src=' page.html
    echo mine >notes
    run cauldron replay html "$REPLAYS/league-3.json" -o notes
    assert_result 2 "already exists"
}

@test "the URL has the turn where a long drag ends, and Space plays after a click on any button" {
    write_page "$REPLAYS/league-3.json" --nodes 5
    run_browser_test 1300 <<'SCRIPT'
const { history } = frame.contentWindow, replaceState = history.replaceState.bind(history), box = getBox(".chart");
const getPoint = turn => ({ x: box.left + box.width * (52 + 274 * (turn - 1) / 39) / 334, y: box.top + 40 });
let callCount = 0;
history.replaceState = (...values) => { callCount++; replaceState(...values); };
await sendMouse("mousePressed", getPoint(2));
for (const turn of [10, 20, 33, 25, 17]) await sendMouse("mouseMoved", getPoint(turn));
assertText("#turn", "Turn 17 of");
await sendMouse("mouseReleased", getPoint(17));
assertEqual(callCount, 1);
await reloadPage();
assertText("#turn", "Turn 17 of");

for (const selector of ["#first", "#forward", "#tabs button:last-child", "#turning-points > *"]) {
  await clickAt(getCenter(query(selector)));
  await pressSpace();
  assertText("#play", "Pause");
  dispatchKey(" ");
}
dispatchKey("Home");
query("#forward").focus();
await pressSpace();
assertText("#turn, #play", "Play | Turn 2 of");
dispatchKey(" ");
await waitUntil(() => getHash() !== "#2");

await setHash("#game2-5");
assertText("#turn", "Turn 5 of");
SCRIPT
}

@test "on a phone, a vertical swipe scrolls and keeps the turn, and nothing overflows" {
    write_page "$REPLAYS/league-3.json" --nodes 5
    run_browser_test 320 <<'SCRIPT'
const getPoint = (selector, fraction) => ({ ...getCenter(query(selector)), x: getBox(selector).left + fraction * getBox(selector).width });
const chartTops = new Set();
forEachTurn(() => {
  chartTops.add(getBox(".chart").top);
  assertNoOverflow();
});
assertEqual(chartTops.size, 1);
assert(getBox("#turning-points").top < 600, "the turning points are below the first screen");
await setHash("#20");
for (const selector of ["#slider", ".chart"]) {
  frame.contentWindow.scrollTo(0, 0);
  await waitForEvent(frame.contentDocument, "scrollend", () => swipe(getPoint(selector, 0.85), 0, -80));
  assertText("#turn", "Turn 20 of");
  assertEqual(query("#slider").value, "19");
}
await swipe(getPoint("#slider", 0.5), -getBox("#slider").width / 2);
await waitUntil(() => getHash() === "#1");
await swipe(getPoint("#slider", 0.99));
await waitUntil(() => getHash() === "#40");
await swipe(getPoint(".chart", 0.1));
await waitUntil(() => getHash() === "#1");
SCRIPT
}

# bats test_tags=slow
@test "the page shows each move's effect and ranking, and the cards of a lucky draw" {
    write_page "$REPLAYS/league-3.json" --nodes 5
    run_browser_test 1300 <<'SCRIPT'
assertText(".order, #tome .card, .action", "+ 3 bonus (4 left)", "pay 5", "collected 0, now spell 86");
assertEqual(queryAll(".new").length, 0);
dispatchKey("ArrowRight");
assertEqual(queryAll(".new").length, 2);
await setHash("#17");
assertText(".side0 .effect, .witch pre", "earns 17 + 1 bonus", "depth");
assertEqual(query(".after .icons").title, "holds 0 0 0 3");
await assertContrast();
const { turns } = JSON.parse(query("#data").textContent).games[0].analysis;
forEachTurn(index => {
  assertEqual(queryAll(".ranking").length, index < 39 ? 2 : 0);
  assertEqual(queryAll(".ranking .played").length, index < 39 ? 2 : 0);
  assertEqual(getText("#luck").match(/#\d+/g)?.join().replaceAll("#", ""), turns[index]?.luck_text?.match(/\d+(?= \[)/g).join());
});
assertText("#turn, .action", "The end", "Final score: 84 + 4 for ingredients = 88");
SCRIPT
}

# bats test_tags=slow
@test "a disqualification shows the line sent, the end of stderr and a score of -1" {
    cauldron referee -p1 greedy -p2 "echo WAIT; seq 30 >&2; echo 'index out of range' >&2; echo NONSENSE; cat >/dev/null" \
        -seed 1 -l game.json "${LONG_TIMEOUTS[@]}"
    # Without Cauldron's member, as from CodinGame, no error message quotes the line.
    sed 's/^{"cauldron":/{"unknown":/' game.json >site.json
    write_page site.json --no-analysis
    run_browser_test 1300 <<'SCRIPT'
assertText("header", /was disqualified in turn 2 \(.*30 index out of range/);
assertEqual(getText("#tabs, #turning-points-section, #turning-point-keys"), "Score");
dispatchKey("ArrowRight");
assertText(".side1 .action", "sent 'NONSENSE'");
dispatchKey("End");
assertText(".side1 .action", /^Disqualified in turn 2: .*sent 'NONSENSE'.*30 index out of range/);
assertText("#standing .side1 b", "−1");
SCRIPT
}

# bats test_tags=slow
@test "a log has no final position, and its win probabilities add up" {
    write_page "$REPLAYS/turn-log.txt" --nodes 5
    run_browser_test 1300 <<'SCRIPT'
queryAll("#tabs button")[1].click();
forEachTurn(() => assertEqual(queryAll("#standing b").reduce((sum, node) => sum + parseInt(node.textContent), 0), 100));
assertText("#turn, .action", "Turn 14 of 14", "The log ends here");
SCRIPT
}

@test "the report starts with wasted turns, names what it left out, and links to each game and example" {
    mkdir games
    record_wasted_turn 5 games/5.json 1 old
    record_wasted_turn 3 "games/<b>3.json" 2 new
    record_wasted_turn 4 games/4.json 1 new
    echo nothing >games/broken.txt
    run write_page games --player mine --nodes 5
    assert_result 2 "left out games/broken.txt"
    run_browser_test 320 <<'SCRIPT'
assertText("#report header", "./mine in 2 games", "Left out: 1 game of ./mine, build ", "Left out: games/broken.txt: neither");
assert(query("#report header + #incidents"), "the incidents are not first");
assertText(".incidents", "Wasted turns in 2 of 2 games", "games/<b>3.json · seed 3");
assertText(".costs", "change", "A wasted turn example", "The draft", "±");
assertEqual(queryAll(".games a").length, 2);
assertNoOverflow();
await assertContrast();
const colors = new Set();
for (const link of queryAll("#report a[href*='-']")) {
  await waitForNavigation(() => link.click());
  assertText("#turn", `Turn ${link.hash.split("-")[1]} of`);
  assertText(".witch.side0 > .row > .name", "./mine");
  assert(query(".side0 .verdict.bad") && getBox(".side0 .action").bottom <= innerHeight, `${link.hash} does not show a mistake`);
  colors.add(getColor(".witch .name"));
  await setHash("#report");
}
assertEqual(colors.size, 1);

await sendCommand("Emulation.setTouchEmulationEnabled", { enabled: false });
await waitForNavigation(() => clickAt(getCenter(queryAll(".incidents a[href$='-9']")[0])));
await clickAt(getCenter(query("#slider")), 2);
await clickAt(getCenter(query(".chart")), 2);
assertText("#turn, .side0 .output", "Turn 9 of", "sent 'CAST 999 <oops>'");
await setHash("#game9-1");
assertText("h1", "in 2 games");
SCRIPT
}

# bats test_tags=slow
@test "the report lists the spell habits that analyze prints, and each links to a wrong spell" {
    cauldron arena greedy "bot --nodes 1" --games 80 --seed 1 --replays games "${LONG_TIMEOUTS[@]}" >/dev/null
    expected_count=$(cauldron replay analyze games --player greedy --nodes 1 | grep -Ec 'learned over a better|skipped for a worse')
    write_page games --player greedy --nodes 1
    run_browser_test 320 <<SCRIPT
assertText(".habits", "Overrated", "learned over a better spell", "±");
assertNoOverflow();
const links = queryAll(".habits a");
assertEqual(links.length, $expected_count);
for (const link of links) {
  await waitForNavigation(() => link.click());
  assertText(".side0 .verdict.bad", /wrong spell/i);
  await setHash("#report");
}
SCRIPT
}

# bats test_tags=slow
@test "names, messages and stderr stay text in the page" {
    write_page "$DATA/site-replay.json" --nodes 5
    run_browser_test 1300 <<'SCRIPT'
let text = "";
forEachTurn(() => {
  text += getText("body");
  assertEqual(queryAll("img, i, .action p b").length, 0);
  assert(frame.contentDocument.title !== "owned", "a replay's script ran");
});
for (const markup of ["<i>魔女</i>", "<b>hi</b>", "<\/script><img"]) assert(text.includes(markup), `no ${markup}`);
SCRIPT
}
