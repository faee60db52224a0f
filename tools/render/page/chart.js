// The chart of a game. Below the curve are three lanes of bars: each witch's mistakes, and luck.
const CHART = { width: 334, left: 52, right: 8, top: 8, plotHeight: 124, laneHeight: 18, axisHeight: 16, fullBarRupees: 6 };
const roundUp = (value, step) => step * Math.ceil(Math.max(value, 1) / step);
const getTurnValue = (game, index) => game.analysis.turns[index] ?? game.analysis.end;

// A zero-sum metric comes from the analysis, and is drawn as one curve about a center line.
const CHART_METRICS = [
  {
    title: "Lead in rupees", isZeroSum: true,
    getValue: (game, index, seat) => orientLead(seat, getTurnValue(game, index).lead),
    getRange: values => [-1, 1].map(sign => sign * roundUp(Math.max(...values), 5)),
    formatValue: formatSigned,
    formatTick: value => value ? `+${Math.abs(value)}` : "level",
  },
  {
    title: "Chance to win", isZeroSum: true,
    getValue: (game, index, seat) => Math.abs(100 * seat - Math.round(100 * getTurnValue(game, index).chance)),
    getRange: () => [0, 100],
    formatValue: value => `${value}%`,
    formatTick: value => `${Math.max(value, 100 - value)}%`,
  },
  {
    title: "Score",
    getValue: (game, index, seat) => game.turns[index].witches[seat].score,
    getRange: values => [0, roundUp(Math.max(...values), 20)],
    formatValue: value => String(value).replace("-", "−"),
    formatTick: String,
  },
];

const getChartSpan = game => Math.max(game.turns.length - 1, 1);
const getChartX = (game, index) => CHART.left + (CHART.width - CHART.left - CHART.right) * index / getChartSpan(game);
const renderGridLine = y => svg("line", { class: "grid", x1: CHART.left, x2: CHART.width - CHART.right, y1: y, y2: y });
const renderAxisLabel = (y, text, className) => svg("text", { class: className, x: CHART.left - 7, y: y + 3, "text-anchor": "end" }, text);

function renderCurves(game, metric) {
  const series = getOrderedSeats(game).map(seat => game.turns.map((_, index) => metric.getValue(game, index, seat)));
  const [low, high] = metric.getRange(series.flat()), center = (low + high) / 2;
  const getY = value => CHART.top + CHART.plotHeight * (high - value) / (high - low);
  const formatPoint = (value, index) => `${getChartX(game, index)},${getY(value)}`;
  const renderCurve = (values, className) => svg("polyline", { class: className, points: values.map(formatPoint).join(" ") });
  const axis = [high, low, center].flatMap((value, side) => [renderGridLine(getY(value)),
    renderAxisLabel(getY(value), metric.formatTick(value), metric.isZeroSum && value !== center ? `side${side}` : "")]);
  if (!metric.isZeroSum) return [...axis, ...series.map((values, side) => renderCurve(values, `curve side${side}`))];
  const areas = [Math.max, Math.min].map((clip, side) => svg("polygon", {
    class: `area side${side}`,
    points: [formatPoint(center, 0), ...series[0].map(value => clip(value, center)).map(formatPoint), formatPoint(center, game.turns.length - 1)].join(" "),
  }));
  return [...axis, ...areas, renderCurve(series[0], "curve")];
}

// A disqualification has no cost in rupees, and gets a full bar.
function renderLanes(game) {
  const { turns } = game.analysis;
  const listMistakes = seat => turns.flatMap((turn, index) =>
    turn.mistakes[seat] ? [{ index, seat, rupees: turn.costs[seat] ?? Infinity, text: turn.verdicts[seat] }] : []);
  const draws = turns.flatMap((turn, index) =>
    turn.luck_text ? [{ index, seat: Number(turn.luck < 0), rupees: Math.abs(turn.luck), text: turn.luck_text }] : []);
  const lanes = [...getOrderedSeats(game).map((seat, side) => ["mistakes", `side${side}`, listMistakes(seat)]), ["luck", "", draws]];
  const width = Math.min(6, 0.8 * (getChartX(game, 1) - getChartX(game, 0)));
  return lanes.flatMap(([label, className, bars], lane) => {
    const baseline = CHART.top + CHART.plotHeight + 4 + CHART.laneHeight * (lane + 1);
    return [renderGridLine(baseline), renderAxisLabel(baseline - 5, label, className), ...bars.map(({ index, seat, rupees, text }) => {
      const height = Math.max((CHART.laneHeight - 3) * Math.min(rupees / CHART.fullBarRupees, 1), 2);
      const box = { class: `mark side${getSide(game, seat)}`, x: getChartX(game, index) - width / 2, y: baseline - height, width, height };
      return svg("rect", box, svg("title", {}, text));
    })];
  });
}

function drawChart(game, metric) {
  const bottom = CHART.top + CHART.plotHeight + (game.analysis ? 4 + 3 * CHART.laneHeight : 0);
  const ticks = [...Array(game.turns.length - game.finished).keys()]
    .filter(index => !index || (index > getChartSpan(game) / 20 && (game.first_turn + index) % 10 === 0));
  setChildren("chart", [svg("svg", { class: "chart", viewBox: `0 0 ${CHART.width} ${bottom + CHART.axisHeight}`, role: "img", "aria-label": metric.title },
    svg("line", { id: "cursor", class: "cursor", y1: CHART.top, y2: bottom }),
    ...renderCurves(game, metric), ...(game.analysis ? renderLanes(game) : []), renderAxisLabel(bottom + 10, "turn", ""),
    ...ticks.map(index => svg("text", { x: getChartX(game, index), y: bottom + 13, "text-anchor": "middle" }, game.first_turn + index)))]);
}

// Returns the turn index under a viewport x coordinate. It may be out of range.
function getChartIndex(game, clientX) {
  const box = document.querySelector(".chart").getBoundingClientRect(), x = (clientX - box.left) * CHART.width / box.width;
  return Math.round((x - CHART.left) / (getChartX(game, 1) - CHART.left));
}

function drawChartCursor(game, metric, index) {
  for (const attribute of ["x1", "x2"]) getElement("cursor").setAttribute(attribute, getChartX(game, index));
  setChildren("standing", getOrderedSeats(game).map((seat, side) => html("span", `side${side}`,
    html("span", "name", game.names[seat]), html("b", "", metric.formatValue(metric.getValue(game, index, seat))))));
}
