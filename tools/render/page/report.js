// The report on one bot's games. An estimate is {mean, error}; `error` is null with only one deal.
const MAX_EXPANDED_INCIDENTS = 5;
const INCIDENT_TITLES = { disqualified: "Disqualified", deadlock: "Deadlocks", wasted_turn: "Wasted turns" };

const findGameIndex = ({ file, game }) => data.games.findIndex(entry => entry.file === file && entry.game === game);
const formatLocation = ({ file, game }) => game ? `${file}, game ${game}` : file;
const renderHeading = (title, subtitle) => html("h2", "", title, subtitle && html("small", "", subtitle));
const renderError = ({ error }, decimals = 1) => error !== null && html("span", "faint error-text", ` ±${error.toFixed(decimals)}`);

// Returns a link to a game, at a turn if given; or a plain element if the page omits that game's turns.
function renderGameLink(gameIndex, turnNumber, className, ...children) {
  if (!data.games[gameIndex].turns) return html("span", className, ...children);
  return withProperties(html("a", className, ...children), { href: `#game${gameIndex + 1}${turnNumber ? `-${turnNumber}` : ""}` });
}

function renderExampleLink(example) {
  const link = renderGameLink(findGameIndex(example), example.turn, "example", "example");
  return withProperties(link, { title: `${formatLocation(example)}, turn ${example.turn}: ${example.text}` });
}

function renderEvent(event) {
  const gameIndex = findGameIndex(event), { seed } = data.games[gameIndex];
  return renderGameLink(gameIndex, event.turn, "event",
    html("p", "", html("u", "", `Turn ${event.turn}`), `: ${event.text}`),
    html("code", "", formatLocation(event), seed && ` · seed ${seed}`));
}

function renderIncidents(report, kind) {
  const incidents = report.incidents.filter(incident => incident.kind === kind), events = incidents.map(renderEvent);
  const collapsed = events.splice(MAX_EXPANDED_INCIDENTS), gameCount = new Set(incidents.map(findGameIndex)).size;
  return events.length && html("section", "panel incidents",
    renderHeading(`${INCIDENT_TITLES[kind]} in ${gameCount} of ${formatCount(report.games, "game")}`), ...events,
    collapsed.length && html("details", "", html("summary", "", `${collapsed.length} more`), ...collapsed));
}

function renderMarginTiles(report) {
  const tiles = [
    ["Final margin", report.margin, report.unfinished || report.forfeited ?
      "Its score less the opponent's; in an unfinished or forfeited game, the change in the lead" :
      "Its score less the opponent's: the sum of the next three"],
    ["From play", report.play, "The cost of the opponents' moves, less that of its own"],
    ["From luck", report.luck, "What the drawn cards gave it"],
    ["Unexplained", report.unexplained, "Guessing the opponent's move, and search error"],
  ];
  if (report.margin_change) tiles.push(["Change in margin", report.margin_change, "Since the previous build"]);
  return html("section", "tiles", ...tiles.map(([title, estimate, description]) => html("div", "panel tile", renderHeading(title),
    html("p", "", html("b", "", formatSigned(estimate.mean)), renderError(estimate)), html("p", "faint", description))));
}

function renderCostBar(className, { mean, error }, maxCost) {
  const toPercent = rupees => `${100 * rupees / maxCost}%`, low = Math.max(mean - error, 0);
  const bar = html("div", "mean"), errorBar = html("div", "error");
  bar.style.width = toPercent(mean);
  Object.assign(errorBar.style, { left: toPercent(low), width: toPercent(mean + error - low) });
  return html("div", `bar ${className}`, bar, errorBar);
}

const renderCostCell = cost => html("td", "number", cost.mean?.toFixed(1) ?? "–", renderError(cost));

// A change is colored only if it exceeds two standard errors.
function renderChangeCell(change) {
  if (!change) return html("td", "number", "–");
  const isSignificant = change.error !== null && Math.abs(change.mean) > Math.max(2 * change.error, 0.05);
  return html("td", "number change", html("span", isSignificant ? change.mean < 0 ? "good" : "bad" : "", formatSigned(change.mean)), renderError(change));
}

function renderCostTable(report, title, allRows) {
  const isNonEmpty = row => row && (row.cost.mean || row.opponents_cost.mean || row.change?.mean || row.example);
  const rows = allRows.filter(isNonEmpty);
  const maxCost = Math.max(...rows.flatMap(row => [row.cost, row.opponents_cost]).map(({ mean, error }) => mean + error), 1);
  const renderRow = (row, className) => html("tr", className,
    html("td", "", capitalize(row.label), " ", row.example && renderExampleLink(row.example), html("p", "faint", row.description)),
    html("td", "", renderCostBar("side0", row.cost, maxCost), renderCostBar("opponents", row.opponents_cost, maxCost)),
    renderCostCell(row.cost), report.previous_games && renderChangeCell(row.change), renderCostCell(row.opponents_cost),
    html("td", "number", row.mistakes ? row.mistakes.toFixed(2) : "–"));
  const headings = html("tr", "", html("th"), html("th"), html("th", "number side0 name", "this bot"),
    report.previous_games && html("th", "number", "change"), html("th", "number", "opponents"), html("th", "number", "how often"));
  return html("section", "panel", renderHeading(title, "Rupees lost a game, and this bot's mistakes a game"),
    html("table", "costs", html("thead", "", headings), html("tbody", "", ...rows.flatMap(row =>
      [renderRow(row, ""), ...[row.draft, row.later].filter(isNonEmpty).map(subrow => renderRow(subrow, "subrow"))]))));
}

function renderSpellHabits(report) {
  if (!report.spell_habits.length && !report.kinds.wrong_spell.example) return null;
  const rows = report.spell_habits.map(habit => html("tr", "",
    html("td", "", html("span", "row", html("b", "", capitalize(habit.direction)), renderRecipe(habit.recipe, habit.repeatable),
      html("code", "", habit.recipe.join(" ")), habit.example && renderExampleLink(habit.example)), html("p", "faint", habit.text)),
    html("td", "number", habit.cost.mean.toFixed(2), renderError(habit.cost, 2))));
  return html("section", "panel habits", renderHeading("Spell habits", "Rupees lost a game"),
    rows.length ? html("table", "", html("tbody", "", ...rows)) : html("p", "faint", "These games show no spell to be overrated or underrated."));
}

function renderHighlights(report) {
  return html("section", "panel highlights", renderHeading("Most worth a look", "Each opens its game at that turn"),
    ...report.worth_a_look.map(renderEvent), !report.worth_a_look.length && html("p", "faint", "No move costs 1 rupee or more."));
}

function renderGameRow(game, gameIndex) {
  const [own, opponent] = getOrderedSeats(game).map(seat => game.scores[seat]);
  const [result, style] = !game.finished ? ["log", ""] : own > opponent ? ["win", "good"] : own < opponent ? ["loss", "bad"] : ["draw", ""];
  return html("tr", "",
    html("td", "", renderGameLink(gameIndex, 0, "", `vs ${game.names[1 - game.player]}`, game.seed && `, seed ${game.seed}`), " ",
      html("code", "", formatLocation(game))),
    html("td", "number", html("span", style, result), html("span", "error-text", ` ${own} to ${opponent}`.replaceAll("-", "−"))),
    html("td", "number", game.cost.toFixed(1)), html("td", "number", formatSigned(game.luck)));
}

function renderGameList() {
  const includedCount = data.games.filter(game => game.turns).length;
  return html("section", "panel games", renderHeading("All games", "This bot's total cost and luck, in rupees"),
    includedCount < data.games.length && html("p", "faint", `This page includes the turns of ${includedCount} games. For another, run `,
      html("code", "", `${data.invocation} replay html FILE`)),
    html("table", "", html("thead", "", html("tr", "", html("th"), ...["result", "cost", "luck"].map(heading => html("th", "number", heading)))),
      html("tbody", "", ...data.games.map(renderGameRow))));
}

function drawReport(report) {
  const errorNote = report.margin.error === null ? "One deal is too few to give errors." : "± is one standard error.";
  const changeNote = report.previous_games ? ` The change is since the previous build's ${formatCount(report.previous_games, "game")}.` : "";
  setChildren("report", [
    html("header", "", html("h1", "", report.heading),
      html("p", "faint", `Figures are rupees a game, as Cauldron's search judges each move. ${errorNote}${changeNote}`),
      data.notes && html("p", "notes", data.notes.trim())),
    withProperties(html("div", "", ...Object.keys(INCIDENT_TITLES).map(kind => renderIncidents(report, kind))), { id: "incidents" }),
    renderMarginTiles(report),
    html("div", "column", renderCostTable(report, "By kind of mistake", Object.values(report.kinds)),
      renderCostTable(report, "By phase", Object.values(report.phases))),
    html("div", "column", renderSpellHabits(report), renderHighlights(report)),
    renderGameList()]);
}
