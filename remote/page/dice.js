// Dice, from sheets that the game's own renderer has drawn.

import { make } from "./dom.js";

export const tumbleTime = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1000);

// These squares of a tumble show a die tilted in the hand. They count back from its first face.
const HELD = [-10, -7, -4, -1];

// A die with no face is one that has yet to be thrown.
export function die({ sides, face }, colour, tumbling = false) {
  const element = make("span", { className: "die" });
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", face ? `${face}` : `a d${sides} to throw`);
  element.classList.toggle("held", !face);
  element.classList.toggle("tumbling", tumbling);
  element.style.backgroundImage = `url(d${sides}-${colour}.webp)`;
  element.style.setProperty("--face", face ?? HELD[Math.floor(Math.random() * HELD.length)]);
  element.style.setProperty("--stray", (Math.random() * 2 - 1).toFixed(2));
  return element;
}

export function houseDie(house, tumbling) {
  if (!house) return null;
  const picture = die(house, "house", tumbling);
  picture.setAttribute("aria-hidden", "true");
  return make("span", { className: "house" }, picture, make("strong", { className: tumbling ? "late" : "" }, house.label));
}

// `tumbles` says which of the hand's dice have just been thrown.
export function hand({ dice, total, result, spent }, colour, tumbles) {
  const faces = dice.map((each, slot) => die(each, colour, tumbles(slot)));
  const late = dice.some((_, slot) => tumbles(slot));
  const tag = make("strong", { className: `total ${result}${late ? " late" : ""}` }, make("span", { className: "unseen" }, "total "), `${total}`);
  return make("span", { className: spent ? "hand spent" : "hand" }, ...faces, tag);
}

// Calls `thrown` when a finger or a pointer flicks across the element.
export function onFlick(element, thrown) {
  const REACH = 30;
  let start = null;
  element.addEventListener("pointerdown", (event) => {
    if (!element.classList.contains("ready")) return;
    start = event;
    element.setPointerCapture(event.pointerId);
    element.classList.add("shaking");
  });
  element.addEventListener("pointermove", (event) => {
    if (start) move(event.clientX - start.clientX, event.clientY - start.clientY);
  });
  element.addEventListener("pointerup", (event) => {
    const reach = start ? Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) : 0;
    const onDice = start?.target.classList.contains("held");
    letGo();
    if (reach > REACH || onDice) thrown();
  });
  element.addEventListener("pointercancel", letGo);

  function move(x, y) {
    const within = (distance) => `${Math.max(-60, Math.min(60, distance))}px`;
    element.style.setProperty("--drag", `${within(x)} ${within(y)}`);
  }

  function letGo() {
    start = null;
    move(0, 0);
    element.classList.remove("shaking");
  }
}
