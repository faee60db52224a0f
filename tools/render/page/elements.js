// DOM helpers, and the icons for ingredients, recipes and moves. Replay text is only ever inserted as text nodes.
const SEATS = [0, 1], CAPACITY = 10;
const getElement = id => document.getElementById(id);
const data = JSON.parse(getElement("data").textContent);

const formatSigned = rupees => (rupees >= 0.05 ? "+" : rupees <= -0.05 ? "−" : "") + Math.abs(rupees).toFixed(1);
const formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const capitalize = text => text[0].toUpperCase() + text.slice(1);

// Converts a lead of seat 0 to the lead of `seat`.
const orientLead = (seat, lead) => seat ? -lead : lead;

// The reported bot comes first and has the class "side0", whatever its seat.
const getOrderedSeats = game => game.player ? [1, 0] : SEATS;
const getSide = (game, seat) => getOrderedSeats(game).indexOf(seat);

// Falsy children are omitted.
function html(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

function svg(tag, attributes, ...children) {
  const node = document.createElementNS(document.querySelector("svg").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const withProperties = Object.assign;
const setChildren = (id, children) => getElement(id).replaceChildren(...children.filter(Boolean));

const createIcons = (symbol, count, className = "") =>
  Array.from({ length: Math.max(count, 0) }, () => svg("svg", { class: className }, svg("use", { href: `#${symbol}` })));
const createIngredientIcons = (recipe, sign) => recipe.flatMap((count, tier) => createIcons(`tier${tier}`, sign * count));

function createIconGroup(className, label, ...children) {
  const node = html("span", `icons ${className}`, ...children);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", node.title = label);
  return node;
}

function renderRecipe(recipe, isRepeatable) {
  const consumed = createIngredientIcons(recipe, -1), label = recipe.join(" ") + (isRepeatable ? ", repeatable" : "");
  return createIconGroup("", label, ...consumed, consumed.length ? "→" : "+", ...createIngredientIcons(recipe, 1), isRepeatable && "↻");
}

const renderSpell = spell => renderRecipe(data.spell_recipes[spell], data.repeatable[spell]);

function renderOrder(game, order) {
  const recipe = data.order_recipes[Number(game.league === 1)][order];
  return createIconGroup("", `needs ${recipe.map(count => -count).join(" ")}`, ...createIngredientIcons(recipe, -1));
}

function renderInventory(counts, className) {
  const icons = createIngredientIcons(counts, 1);
  return createIconGroup(className, `holds ${counts.join(" ")}`, ...icons, ...createIcons("space", CAPACITY - icons.length));
}

// Shows the recipe instead of the id: a spell learned later in a variation has no id yet.
function renderMove(game, { verb, card, times }) {
  return html("span", "move", verb,
    (verb === "cast" || verb === "learn") && renderRecipe(data.spell_recipes[card], false),
    verb === "brew" && renderOrder(game, card),
    times > 1 && (times === 2 ? "twice" : `${times} times`));
}
