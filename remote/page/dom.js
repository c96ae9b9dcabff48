// Building and updating the page. All text goes in as text, and never as markup.

export const $ = (id) => document.getElementById(id);

// A mark after each name in a right-to-left script keeps the figures that follow it in their place.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc](?![\s\d'-]*[\u0590-\u08ff\ufb1d-\ufefc])/g;
const inOrder = (child) => (typeof child === "string" ? child.replace(RIGHT_TO_LEFT, "$&\u200e") : child);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean).map(inOrder));
  return element;
}

export function say(id, text) {
  if ($(id).textContent !== inOrder(text)) $(id).textContent = inOrder(text);
}

const drawnFrom = new WeakMap();

// Rebuilds an element only when its data has changed, so that focus and animations are left alone.
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...build().filter(Boolean).map(inOrder));
  return true;
}

// A button keeps its element for as long as it reads the same, and sends its latest message.
export function drawButtons(element, specs, send) {
  const looks = specs.map(({ message, ...look }) => [look, Boolean(message)]);
  const changed = redraw(element, looks, () => specs.map(button));
  specs.forEach((spec, index) => {
    element.children[index].onclick = () => send(spec.message);
  });
  return changed;
}

function button({ label, note, message, primary, colour }) {
  const element = make("button", { type: "button", disabled: !message }, label, note && " ", note && make("small", {}, note));
  element.classList.toggle("primary", primary);
  if (colour !== undefined) element.dataset.colour = colour;
  return element;
}

export function drawRules(element, rules) {
  redraw(element, rules, () => rules.flatMap(({ title, text }) => [make("dt", {}, title), make("dd", {}, text)]));
}

export const tone = (net) => ["lose", "push", "win"][net + 1];

export function drawOptions(select, people) {
  const chosen = select.value;
  redraw(select, people.map(({ player, name }) => [player, name]), () =>
    people.map(({ player, name }) => make("option", { value: player, selected: String(player) === chosen }, name)),
  );
  return people.find(({ player }) => String(player) === select.value);
}
