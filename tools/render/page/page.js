// Routes by the URL's hash: "#17" is a turn of a single game, and "#game2-17" a turn of a report's second game.
let reportScrollY = 0, hasViewChangedSinceClick = false;

function applyHash() {
  const [, gameNumber, turnNumber] = location.hash.match(/^#(?:game(\d+)-?)?(\d*)$/) ?? [];
  const game = data.games[data.report ? gameNumber - 1 : 0], showsGame = Boolean(game?.turns);
  if (!viewer.game) reportScrollY = scrollY;
  getElement("game").hidden = !showsGame;
  getElement("report").hidden = showsGame;
  hasViewChangedSinceClick = true;
  if (!showsGame) {
    closeGame();
    document.title = data.report.heading;
    scrollTo(0, reportScrollY);
    return;
  }
  openGame(game, data.report ? `game${gameNumber}-` : "", Number(turnNumber ?? 0));
  if (!data.report) return;
  scrollTo(0, 0);
  if (turnNumber) revealAction(game.player);
}

// The second click of a double click on a link would land on the view that the first one opened.
for (const type of ["mousedown", "click"])
  addEventListener(type, event => {
    if (event.detail < 2) hasViewChangedSinceClick = false;
    if (!hasViewChangedSinceClick) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });

getElement("to-report").hidden = !data.report;
if (data.report) {
  history.scrollRestoration = "manual";
  drawReport(data.report);
}
addEventListener("hashchange", applyHash);
applyHash();
