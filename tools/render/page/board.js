// Renders one turn: the orders, the tome, and each witch with the move played and its analysis.

// Resolves a command such as "CAST 86 2", or "CAST (tome 7) 2" for a spell not yet learned, against a turn's cards.
function parseMove(turn, seat, command) {
  const [, name, isInTome, id, times] = command.match(/^(\w+)(?: (\(tome )?(\d+)\)?)?(?: (\d+))?/), verb = name.toLowerCase();
  const cards = verb === "brew" ? turn.orders : verb === "learn" || isInTome ? turn.tome : turn.witches[seat].spells;
  return { verb, card: cards.find(card => card[0] === Number(id))?.[1], times: Number(times) };
}

function getPlayedMove(turn, seat) {
  const witch = turn.witches[seat];
  return witch.command && !witch.has_error ? parseMove(turn, seat, witch.command) : {};
}

// Returns the classes that outline a card in the color of each of `seats` that uses it in this turn.
function getOutlineClasses(game, turn, verb, card, seats = SEATS) {
  return seats.filter(seat => {
    const move = getPlayedMove(turn, seat);
    return move.verb === verb && move.card === card;
  }).map(seat => ` used${getSide(game, seat)}`).join("");
}

function renderOrderCard(game, turn, [id, order, price, bonus, bonusUses]) {
  return html("div", `card order${getOutlineClasses(game, turn, "brew", order)}`,
    html("div", "row spread",
      html("span", "", html("span", "price", `${price}`), html("span", "faint unit", " rupees")),
      html("code", "", `#${id}`)),
    renderOrder(game, order),
    html("p", "gain", bonus ? `+\u00a0${bonus}\u00a0bonus` : "\u00a0", bonus && html("span", "faint", ` (${bonusUses}\u00a0left)`)));
}

function renderTomeCard(game, turn, [id, spell, tax], slot) {
  return html("div", `card${getOutlineClasses(game, turn, "learn", spell)}`,
    renderSpell(spell),
    html("div", "row spread",
      html("span", "faint", slot ? `pay ${slot}` : "free", tax && ", ", tax && html("span", "gain", `collect\u00a0${tax}`)),
      html("code", "", `#${id}`)));
}

function renderKnownSpells(game, index, seat) {
  const turn = game.turns[index], previousCount = game.turns[index - 1]?.witches[seat].spells.length;
  return html("div", "spells", ...turn.witches[seat].spells.map(([id, spell, isReady], spellIndex) => {
    const classes = `spell${isReady ? "" : " exhausted"}${getOutlineClasses(game, turn, "cast", spell, [seat])}`;
    const chip = html("div", classes, html("code", "", `${id}`), renderSpell(spell), spellIndex >= previousCount && html("span", "new", "new"));
    return withProperties(chip, { title: isReady ? "ready" : "exhausted until the next REST" });
  }));
}

const renderOutputLine = witch => witch.rejected_line && html("p", "output", `The bot ${witch.rejected_line}`);

function renderVerdict(analysis, seat) {
  const mistake = analysis.mistakes[seat], style = mistake ? "bad" : analysis.costs[seat] >= 0.05 ? "" : "good";
  return analysis.verdicts[seat] && html("p", "",
    html("span", `verdict ${style}`, analysis.verdicts[seat]),
    mistake && html("span", "faint", ` (${data.mistake_descriptions[mistake]})`));
}

function renderAction(game, index, seat) {
  const turn = game.turns[index], witch = turn.witches[seat], next = game.turns[index + 1]?.witches[seat];
  if (!witch.command)
    return html("div", "action faint", next ? "The log does not show this move." : "The log ends here, so it does not show this move.");
  const move = getPlayedMove(turn, seat);
  return html("div", "action",
    witch.has_error ? html("b", "bad", witch.command) : html("div", "row spread",
      html("span", "row", "Plays", renderMove(game, move)), html("code", "", witch.command, "ms" in witch && ` · ${witch.ms} ms`)),
    renderOutputLine(witch),
    witch.effect && html("p", "effect", move.verb === "brew" && "earns ", witch.effect),
    witch.message && html("p", "faint", `“${witch.message}”`),
    !witch.has_error && html("div", "row faint after", "then holds", renderInventory(next.inventory, "")),
    game.analysis && renderVerdict(game.analysis.turns[index], seat));
}

function renderEnding(witch) {
  return html("div", "action", html("b", witch.has_error ? "bad" : "", witch.ending), renderOutputLine(witch),
    witch.has_error && html("p", "faint", witch.stderr_tail ? "The end of its stderr:" : "The replay has none of its stderr."),
    witch.stderr_tail && html("pre", "", witch.stderr_tail));
}

function renderRankedMove(game, turn, seat, row) {
  const [first, ...rest] = [row.move, ...row.line.slice(1)].map(command => renderMove(game, parseMove(turn, seat, command)));
  const label = row.played ? html("span", "name", "played") : row.move.includes(" ") && html("code", "", row.move);
  const details = html("td", "", html("div", "row line", rest.length && "then", ...rest), row.note && html("p", "faint", row.note));
  return html("tbody", row.played ? "played" : "",
    html("tr", "",
      html("td", "", html("span", "row", first, label)),
      html("td", "number", row.cost >= 0.05 ? row.cost.toFixed(1) : "–"),
      html("td", "number", formatSigned(row.lead)),
      html("td", "number", `${Math.round(100 * row.chance)}%`)),
    html("tr", "", withProperties(details, { colSpan: 4 })));
}

function renderRanking(game, turn, seat, ranking) {
  const headings = ["cost", "lead", "wins"].map(heading => html("th", "number", heading));
  return html("table", "ranking",
    html("thead", "", html("tr", "", html("th", "", "Best moves, in order"), ...headings)),
    ...ranking.map(row => renderRankedMove(game, turn, seat, row)));
}

function renderPotions(game, witch) {
  if (!("potions_left" in witch)) return html("span", "faint", "potion count unknown");
  const brewed = game.potion_goal - witch.potions_left, label = `${brewed} of ${game.potion_goal} potions`;
  return html("span", "row faint", label,
    createIconGroup("potions", label, ...createIcons("potion", brewed, "brewed"), ...createIcons("potion", witch.potions_left)));
}

function renderWitch(game, index, seat) {
  const turn = game.turns[index], witch = turn.witches[seat], ranking = game.analysis?.turns[index]?.ranked[seat];
  return html("section", `panel witch side${getSide(game, seat)}`,
    html("div", "row spread",
      withProperties(html("span", "name", game.names[seat]), { title: `Player ${seat}: ${game.commands[seat]}` }),
      html("span", "price", witch.ending && witch.has_error ? "disqualified" : `${witch.score} rupees`)),
    html("div", "row spread", renderInventory(witch.inventory, "inventory"), renderPotions(game, witch)),
    witch.ending ? renderEnding(witch) : renderAction(game, index, seat),
    witch.spells.length && renderKnownSpells(game, index, seat),
    ranking && renderRanking(game, turn, seat, ranking),
    witch.stderr && html("div", "", html("p", "faint", "The bot's stderr"), html("pre", "", witch.stderr)));
}

// Shows the cards drawn after a turn, if their luck is notable.
function renderLuck(game, index) {
  const analysis = game.analysis?.turns[index];
  if (!analysis?.luck_text) return [];
  const seat = Number(analysis.luck < 0);
  const getDrawn = key => game.turns[index + 1][key].filter(([id]) => !game.turns[index][key].some(card => card[0] === id));
  return [html("div", `panel row side${getSide(game, seat)}`, "The draw of",
    ...getDrawn("orders").map(([id, order]) => html("span", "move", `order #${id}`, renderOrder(game, order))),
    ...getDrawn("tome").map(([id, spell]) => html("span", "move", `spell #${id}`, renderSpell(spell))),
    html("span", "", "gives ", html("span", "name", game.names[seat]), ` ${Math.abs(analysis.luck).toFixed(1)} rupees`))];
}

function drawBoard(game, index) {
  const turn = game.turns[index];
  setChildren("orders", turn.orders.map(order => renderOrderCard(game, turn, order)));
  setChildren("tome", turn.tome.map((spell, slot) => renderTomeCard(game, turn, spell, slot)));
  setChildren("luck", renderLuck(game, index));
  setChildren("witches", getOrderedSeats(game).map(seat => renderWitch(game, index, seat)));
}

function drawLegend(game) {
  const hasSpells = game.league > 1, hasTome = game.league > 2;
  const entries = [
    [createIconGroup("", "tiers 0 to 3", ...createIngredientIcons([1, 1, 1, 1], 1)), `Ingredients of tiers 0 to 3. A witch holds up to ${CAPACITY}.`],
    ["Potions", `The game ends when a witch has ${game.potion_goal}, and the most rupees win.` +
      (hasSpells ? " Each ingredient above tier 0 then adds one." : "")],
    ["Outlines", "A card is outlined in the color of the witch who uses it this turn."],
    hasSpells && [renderRecipe([-2, 2, 0, 0], hasTome), "A spell turns the ingredients on the left into those on the right." +
      (hasTome ? " With ↻ it can be cast several times in one turn." : "")],
    hasSpells && [html("span", "spell exhausted", html("code", "", "78")), "A spell that is exhausted until the next REST."],
    hasTome && ["Pay, collect", "Learning costs tier-0 ingredients, and collects the tax on the spell."],
    game.analysis && ["Lead", "The expected final margin in rupees, if both witches now play like Cauldron."],
    game.analysis && ["Cost", "The lead that a move loses against the best move. A small cost may be noise."],
    game.analysis && ["Luck", "The lead that newly drawn cards give. Its bars have the color of the witch who gained."],
  ];
  setChildren("legend", entries.filter(Boolean).map(([term, meaning]) => html("div", "", html("dt", "", term), html("dd", "", meaning))));
}
