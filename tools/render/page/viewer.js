// The game view: the current turn, playback, and keyboard, mouse and touch input.
const PLAYBACK_INTERVAL_MS = 800, URL_RETRY_MS = 1000, DOUBLE_TAP_MS = 400, DRAG_THRESHOLD_PX = 8, SLIDER_THUMB_PX = 16;
const viewer = { game: null, index: 0, metric: null, hashPrefix: "", openedAtMs: 0, playbackTimer: null, urlTimer: null, isInputHeld: false };
const getLastIndex = () => viewer.game.turns.length - 1;
const getTurningPoints = () => viewer.game.analysis?.turning_points ?? [];

// Browsers ignore replaceState after 100 to 200 calls in 10 seconds. So the URL is not updated during a drag or a key
// repeat, and an ignored call is retried.
function updateUrl() {
  clearTimeout(viewer.urlTimer);
  if (!viewer.game || viewer.isInputHeld) return;
  const hash = `#${viewer.hashPrefix}${viewer.game.first_turn + viewer.index}`;
  if (location.hash === hash) return;
  viewer.urlTimer = setTimeout(updateUrl, URL_RETRY_MS);
  history.replaceState(null, "", hash);
  if (location.hash === hash) clearTimeout(viewer.urlTimer);
}

function showTurn(requestedIndex) {
  const { game } = viewer, index = viewer.index = Math.min(Math.max(requestedIndex, 0), getLastIndex());
  const turnNumber = game.first_turn + index, lastNumber = game.first_turn + getLastIndex() - game.finished;
  getElement("slider").value = index;
  getElement("turn").textContent = turnNumber > lastNumber ? "The end" : `Turn ${turnNumber} of ${lastNumber}`;
  drawBoard(game, index);
  drawChartCursor(game, viewer.metric, index);
  getTurningPoints().forEach((point, pointIndex) =>
    getElement("turning-points").children[pointIndex].classList.toggle("current", point.turn === turnNumber));
  if (index === getLastIndex()) pausePlayback();
  updateUrl();
}

function pausePlayback() {
  clearInterval(viewer.playbackTimer);
  viewer.playbackTimer = null;
  getElement("play").textContent = "Play";
}

function togglePlayback() {
  if (viewer.playbackTimer) return pausePlayback();
  if (viewer.index === getLastIndex()) showTurn(0);
  viewer.playbackTimer = setInterval(() => showTurn(viewer.index + 1), PLAYBACK_INTERVAL_MS);
  getElement("play").textContent = "Pause";
}

function seekTurn(index) {
  pausePlayback();
  showTurn(index);
}

function seekTurningPoint(direction) {
  const distances = getTurningPoints().map(point => (point.turn - viewer.game.first_turn - viewer.index) * direction).filter(distance => distance > 0);
  if (distances.length) seekTurn(viewer.index + direction * Math.min(...distances));
}

// Scrolls to `container` if `element`, which is inside it, is below the viewport.
function revealElement(element, container = element) {
  if (element.getBoundingClientRect().bottom > innerHeight) container.scrollIntoView();
}

function revealAction(seat) {
  const panel = getElement("witches").children[getSide(viewer.game, seat)];
  revealElement(panel.querySelector(".action"), panel);
}

function selectMetric(metric) {
  viewer.metric = metric;
  for (const tab of getElement("tabs").children) tab.setAttribute("aria-pressed", tab.textContent === metric.title);
  drawChart(viewer.game, metric);
  drawChartCursor(viewer.game, metric, viewer.index);
}

function drawTabs(game) {
  const metrics = CHART_METRICS.filter(metric => game.analysis || !metric.isZeroSum);
  setChildren("tabs", metrics.map(metric => metrics.length > 1 ?
    withProperties(html("button", "", metric.title), { onclick: () => selectMetric(metric) }) : html("h2", "", metric.title)));
  selectMetric(metrics[0]);
}

function drawTurningPoints(game) {
  const buttons = getTurningPoints().map(point => {
    const button = html("button", `side${getSide(game, point.player)}`, html("b", "name", `Turn ${point.turn} `), point.text);
    button.onclick = () => {
      seekTurn(point.turn - game.first_turn);
      if (point.kind === "luck") revealElement(getElement("luck"));
      else revealAction(point.player);
    };
    return button;
  });
  setChildren("turning-points", buttons.length ? buttons : [html("p", "faint", "No move or draw stands out.")]);
  setChildren("totals", getOrderedSeats(game).map(seat => html("p", "", game.totals[seat])));
}

function drawHeader(game) {
  document.title = game.heading;
  getElement("result").textContent = game.result;
  getElement("heading").textContent = game.heading;
  const faults = game.turns.at(-1).witches.map((witch, seat) => witch.stderr_tail &&
    html("div", "", `The end of the stderr of ${game.names[seat]}:`, html("pre", "", witch.stderr_tail)));
  setChildren("alerts", [
    game.mismatch && html("p", "bad", `This replay does not verify: ${game.mismatch}`),
    ...game.warnings.split("\n").map(warning => warning && html("p", "faint", `Note: ${warning}.`)),
    ...faults]);
}

// `hashPrefix` precedes the turn number in the URL.
function openGame(game, hashPrefix, turnNumber) {
  Object.assign(viewer, { game, hashPrefix, index: 0, isInputHeld: false, openedAtMs: performance.now() });
  getElement("slider").max = getLastIndex();
  for (const id of ["timeline", "chart", "keys"]) getElement(id).hidden = !getLastIndex();
  for (const id of ["turning-points-section", "turning-point-keys"]) getElement(id).hidden = !game.analysis;
  getElement("tome-section").hidden = !game.turns[0].tome.length;
  drawHeader(game);
  drawLegend(game);
  drawTabs(game);
  if (game.analysis) drawTurningPoints(game);
  seekTurn(turnNumber - game.first_turn);
}

function closeGame() {
  pausePlayback();
  viewer.game = null;
}

const KEY_ACTIONS = {
  ArrowLeft: () => seekTurn(viewer.index - 1), ArrowRight: () => seekTurn(viewer.index + 1),
  PageUp: () => seekTurn(viewer.index - 10), PageDown: () => seekTurn(viewer.index + 10),
  Home: () => seekTurn(0), End: () => seekTurn(getLastIndex()),
  n: () => seekTurningPoint(1), p: () => seekTurningPoint(-1), " ": togglePlayback,
};

for (const [id, key] of Object.entries({ first: "Home", back: "ArrowLeft", play: " ", forward: "ArrowRight", last: "End" }))
  getElement(id).onclick = KEY_ACTIONS[key];

addEventListener("keydown", event => {
  const action = KEY_ACTIONS[event.key] ?? KEY_ACTIONS[event.key.toLowerCase()];
  const activatesButton = event.key === " " && event.target.closest?.("button");
  if (!action || activatesButton || !viewer.game || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  viewer.isInputHeld ||= event.repeat;
  action();
});

// Space activates a focused button, so only the keyboard may focus one.
addEventListener("mousedown", event => {
  if (!event.target.closest?.("button")) return;
  event.preventDefault();
  document.activeElement.blur();
});

for (const type of ["keyup", "pointerup", "pointercancel", "blur"])
  addEventListener(type, () => {
    viewer.isInputHeld = false;
    updateUrl();
  });

// Calls `seek` with each x coordinate of a horizontal drag. A vertical swipe scrolls instead: see touch-action in the CSS.
function addDragHandler(element, seek) {
  let start = null, isDragging = false;
  element.addEventListener("pointerdown", event => {
    start = event;
    isDragging = false;
  });
  element.addEventListener("pointermove", event => {
    if (!event.buttons) start = null;
    if (!start) return;
    const distance = Math.abs(event.clientX - start.clientX);
    isDragging ||= distance > DRAG_THRESHOLD_PX && (event.pointerType === "mouse" || distance > Math.abs(event.clientY - start.clientY));
    if (!isDragging) return;
    viewer.isInputHeld = true;
    seek(event.clientX);
  });
}

function initSlider(slider) {
  // A range input jumps to a finger as soon as it lands, before the browser can tell a scroll from a drag. So after a
  // touch, its own value is ignored, and pointer events set the turn.
  let isTouchInput = false;
  slider.onpointerdown = event => {
    isTouchInput = event.pointerType === "touch";
    viewer.isInputHeld = true;
  };
  slider.oninput = () => {
    if (isTouchInput) slider.value = viewer.index;
    else seekTurn(Number(slider.value));
  };
  slider.onkeydown = () => { isTouchInput = false; };
  const seekTouch = clientX => {
    const box = slider.getBoundingClientRect();
    if (isTouchInput) seekTurn(Math.round(getLastIndex() * (clientX - box.left - SLIDER_THUMB_PX / 2) / (box.width - SLIDER_THUMB_PX)));
  };
  addDragHandler(slider, seekTouch);
  // A tap on a range input fires no click.
  slider.onpointerup = event => {
    if (event.timeStamp - viewer.openedAtMs > DOUBLE_TAP_MS) seekTouch(event.clientX);
  };
}

initSlider(getElement("slider"));
const seekChart = clientX => seekTurn(getChartIndex(viewer.game, clientX));
addDragHandler(getElement("chart"), seekChart);
getElement("chart").onclick = event => seekChart(event.clientX);
