// The forms that a view describes: a title, a text, some fields, and buttons that send them.

import { drawButtons, make, redraw } from "./dom.js";

const drawn = new Map();

// A form keeps its element for as long as it is offered, and with it whatever has been typed.
export function drawForms(forms, urgentPlace, foldedPlace, send) {
  const keyOf = ({ id, urgent }) => `${id}-${urgent}`;
  const keys = forms.map(keyOf);
  for (const key of [...drawn.keys()].filter((key) => !keys.includes(key))) drawn.delete(key);
  for (const [place, urgent] of [[urgentPlace, true], [foldedPlace, false]]) {
    const here = forms.filter((form) => form.urgent === urgent);
    const elements = here.map((form) => drawn.get(keyOf(form)) ?? drawn.set(keyOf(form), sheet(urgent)).get(keyOf(form)));
    [...place.children].filter((child) => !elements.includes(child)).forEach((child) => child.remove());
    elements.forEach((element, index) => place.children[index] === element || place.insertBefore(element, place.children[index] ?? null));
    here.forEach((form, index) => fill(elements[index], form, send));
  }
}

function sheet(urgent) {
  const body = make("form", { noValidate: true, onsubmit: (event) => event.preventDefault() }, make("p"), make("div", { className: "fields" }), make("div", { className: "buttons" }));
  return make(urgent ? "section" : "details", { className: urgent ? "sheet after" : "sheet" }, make(urgent ? "h2" : "summary"), body);
}

function fill(element, { id, title, text, fields, buttons, stays_open: staysOpen }, send) {
  const [heading, body] = element.children;
  const [words, inputs, row] = body.children;
  element.dataset.form = id;
  redraw(heading, title, () => [title]);
  redraw(words, text, () => [text]);
  redraw(inputs, fields, () => fields.map((field) => input(id, field)));
  const specs = buttons.map(({ takes = [], message, ...look }) => ({ ...look, message: message && { message, takes } }));
  drawButtons(row, specs, ({ message, takes }) =>
    send(filledIn(message, fields.filter(({ name }) => takes.includes(name)), body), () => {
      if (!staysOpen) element.open = false;
      body.reset();
    }),
  );
}

function input(form, { name, label, value, options }) {
  const id = `${form}-${name}`;
  const control = options
    ? make("select", { id, name }, ...options.map(([each, text]) => make("option", { defaultSelected: each === value }, text)))
    : make("input", { id, name, defaultValue: value, autocomplete: "off", maxLength: 61 });
  return make("p", { className: "field" }, make("label", { htmlFor: id }, label), control);
}

// What is typed goes beside the command, for the table to read. What is chosen goes into it.
function filledIn(message, fields, body) {
  const filled = JSON.parse(JSON.stringify(message));
  for (const { name, options } of fields) {
    const control = body.elements.namedItem(name);
    const path = options ? ["command", ...name.split(".")] : [name];
    const holder = path.slice(0, -1).reduce((tree, step) => tree[step], filled);
    holder[path.at(-1)] = options ? options[control.selectedIndex][0] : control.value;
  }
  return filled;
}
