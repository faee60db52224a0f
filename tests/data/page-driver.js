// Test helpers for the replay page. They run in a document that holds the page in a same-origin frame, and send real
// input through the DevTools protocol. The test defines `async function runTest()`.
const frame = document.querySelector("iframe");
const query = selector => frame.contentDocument.querySelector(selector);
const queryAll = selector => [...frame.contentDocument.querySelectorAll(selector)];
const getText = selector => queryAll(selector).filter(node => node.checkVisibility()).map(node => node.innerText.replace(/\s+/g, " ")).join(" | ");
const getBox = selector => query(selector).getBoundingClientRect();
const getHash = () => frame.contentWindow.location.hash;
const getColor = selector => getComputedStyle(query(selector)).color;

function assert(condition, message) {
  if (!condition) throw new Error(message);
}
const assertEqual = (actual, expected) => assert(actual === expected, `expected '${expected}', got '${actual}'`);

function assertText(selector, ...patterns) {
  const text = getText(selector);
  for (const pattern of patterns) assert(pattern.test?.(text) ?? text.includes(pattern), `${selector} lacks '${pattern}' in '${text}'`);
}

async function waitUntil(condition) {
  for (const deadline = Date.now() + 30000; !condition(); await new Promise(requestAnimationFrame))
    assert(Date.now() < deadline, `timeout: ${condition}`);
}

const pendingCommands = [], scriptErrors = [];
let sessionId;

function sendCommand(method, params = {}) {
  return new Promise((resolve, reject) => {
    const id = pendingCommands.push(({ result, error }) => error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result));
    cdp.send(JSON.stringify({ id, method, params, sessionId }));
  });
}

// Runs `action`, and waits for the event `type` on `target`.
async function waitForEvent(target, type, action) {
  let hasFired = false;
  target.addEventListener(type, () => { hasFired = true; }, { once: true });
  await action();
  await waitUntil(() => hasFired);
}

const reloadPage = () => waitForEvent(frame, "load", () => frame.contentWindow.location.reload());
const waitForNavigation = action => waitForEvent(frame.contentWindow, "hashchange", action);
const setHash = hash => waitForNavigation(() => { frame.contentWindow.location.hash = hash; });

function getCenter(node) {
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = node.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

const sendMouse = (type, point, clickCount = 1) => sendCommand("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount });

async function clickAt(point, clickCount = 1) {
  for (const type of ["mousePressed", "mouseReleased"]) await sendMouse(type, point, clickCount);
}

// Moves a finger from `start` by `dx` and `dy`. Without those, it is a tap.
async function swipe(start, dx = 0, dy = 0) {
  await sendCommand("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (let step = 1; step <= 5 && (dx || dy); step++)
    await sendCommand("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: start.x + dx * step / 5, y: start.y + dy * step / 5 }] });
  await sendCommand("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function pressSpace() {
  for (const type of ["keyDown", "keyUp"])
    await sendCommand("Input.dispatchKeyEvent", { type, key: " ", code: "Space", text: " ", windowsVirtualKeyCode: 32 });
}

// A synthetic event, which is synchronous.
const dispatchKey = key => query("body").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

function forEachTurn(callback) {
  dispatchKey("Home");
  for (let index = 0; index <= query("#slider").max; index++, dispatchKey("ArrowRight")) callback(index);
}

function assertNoOverflow() {
  for (const node of queryAll("html, .card, .panel"))
    assert(node.scrollWidth <= node.clientWidth, `${node.className || "the page"} overflows: ${node.innerText.slice(0, 60)}`);
}

function getLuminance(color) {
  const linear = color.match(/[\d.]+/g).map(part => part / 255).map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

// All visible text must be opaque, with WCAG's contrast ratio of 4.5, in both color schemes.
async function assertContrast() {
  for (const value of ["dark", "light"]) {
    await sendCommand("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] });
    for (const node of queryAll("body *").filter(node => node.checkVisibility() && [...node.childNodes].some(child => child.data?.trim()))) {
      let background = node;
      for (; getComputedStyle(background).backgroundColor === "rgba(0, 0, 0, 0)"; background = background.parentElement)
        assertEqual(getComputedStyle(background).opacity, "1");
      const luminances = [getComputedStyle(node).color, getComputedStyle(background).backgroundColor].map(color => getLuminance(color) + 0.05);
      assert(Math.max(...luminances) / Math.min(...luminances) >= 4.5, `low ${value} contrast in '${node.textContent}'`);
    }
  }
}

// Returns "passed", or the error. A width up to 640 emulates a touch screen.
async function runInFrame(targetId, width) {
  cdp.onmessage = text => {
    const message = JSON.parse(text);
    if (message.id) pendingCommands[message.id - 1](message);
    if (message.method === "Runtime.exceptionThrown") scriptErrors.push(message.params.exceptionDetails.exception.description);
  };
  try {
    ({ sessionId } = await sendCommand("Target.attachToTarget", { targetId, flatten: true }));
    await sendCommand("Runtime.enable");
    await sendCommand("Emulation.setDeviceMetricsOverride", { width, height: 700, deviceScaleFactor: 1, mobile: false });
    await sendCommand("Emulation.setTouchEmulationEnabled", { enabled: width <= 640 });
    await waitForEvent(frame, "load", () => { frame.src = "page.html"; });
    frame.focus();
    await runTest();
    await sendCommand("Runtime.disable");
  } catch (error) {
    scriptErrors.push(error.stack);
  }
  return scriptErrors.join("\n") || "passed";
}
