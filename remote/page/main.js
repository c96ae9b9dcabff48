// Shows each view that the table sends, and sends back what the player presses. It holds no rule of any game.

import { Connection } from "./connection.js";
import { $, drawButtons, drawOptions, make, say } from "./dom.js";
import { drawForms } from "./forms.js";
import { Panel } from "./panel.js";
import { drawHistory, drawTable, tableNews } from "./table.js";

const NOTICE_TIME = 7000;
const SPOKEN_LINES = 12;
const CORRECTED = "The game master has corrected something.";
const SEAT_FREED = "The seat is free again.";
const HISTORY = { type: "history" };

let view = null;
let awaited = []; // For each message that has yet to be answered, what to do if it succeeds.
let noticeTimer = null;
let historyOf = null;

const panel = new Panel(send);
const connection = new Connection(hear, cutOff);

$("acting-for").onchange = () => view && draw(view, view);
$("past").ontoggle = askForHistory;
$("last-round").onfocus = () => $("last-round").select();
$("notice").onclick = () => notify("");

function send(message, then = () => {}) {
  if (awaited.some(Boolean)) return;
  notify("");
  const command = message.command && { ...message.command, id: newId() };
  if (connection.send(command ? { ...message, command } : message)) awaited.push(then);
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function askForHistory() {
  const wanted = view && $("past").open && !$("past").hidden ? JSON.stringify([view.players, view.revision]) : null;
  if (wanted && wanted !== historyOf && !awaited.includes(null) && connection.send(HISTORY)) awaited.push(null);
  else if (wanted) return;
  historyOf = wanted;
}

function hear(message) {
  if (message.type === "view") {
    const before = view;
    draw((view = message), before);
  } else if (message.type === "notice") {
    notify(message.text);
  } else if (message.type === "history") {
    awaited.shift();
    drawHistory(message.lines);
    askForHistory();
  } else {
    const then = awaited.shift();
    if (message.text) notify(message.text);
    if (!message.refused) then?.();
  }
}

// The last view stays to be read, without its buttons, unless the link itself has ended.
function cutOff(reason, mayReturn) {
  [view, awaited, historyOf] = [null, [], null];
  panel.forget();
  say("cut-off", reason);
  $("cut-off").hidden = false;
  document.body.classList.add("cut-off");
  if (!mayReturn) $("table").hidden = $("own").hidden = true;
}

function draw(view, before) {
  const own = view.master ? drawOptions($("acting-for"), view.panels) : view.panels[0];
  const leave = own?.free ?? view.leave;
  const shown = { "cut-off": false, table: true, joining: view.seats.length, mastering: view.master, adjusting: view.master, seat: leave };
  for (const [id, visible] of Object.entries({ ...shown, playing: own, own, gold: own, past: own })) $(id).hidden = !visible;
  document.body.classList.remove("cut-off");

  drawButtons($("seats"), view.seats, send);
  drawButtons($("powers"), view.master?.buttons ?? [], send);
  drawButtons($("leaving"), leave ? [{ label: `Free ${own.name}'s seat`, message: leave, primary: false }] : [], send);
  say("warning", view.master?.warning ?? "");
  drawForms([...(view.master?.forms ?? []), ...(own?.forms ?? [])], $("urgent"), $("forms"), send);
  drawTable(view, before);
  const news = own ? panel.draw(own, view) : [];
  if (!own) panel.forget();

  if (before?.seats.length && own) {
    notify("");
    $("prompt").focus();
  }
  if (before?.leave && !view.leave) notify(SEAT_FREED);
  if (before && before.game !== view.game) notify(`The game is now ${view.game_name}.`);
  else if (before && before.corrections !== view.corrections && !view.master) notify(CORRECTED);
  speak([...news, ...tableNews(view, before)].filter(Boolean));
  askForHistory();
}

// A log, so that one player's news never takes the place of another's before it has been read out.
function speak(sentences) {
  if (!sentences.length) return;
  $("spoken").append(make("p", {}, sentences.map((each) => each.replace(/[.!?…]?$/, (end) => end || ".")).join(" ")));
  if ($("spoken").children.length > SPOKEN_LINES) $("spoken").firstChild.remove();
}

function notify(text) {
  clearTimeout(noticeTimer);
  say("notice", text);
  noticeTimer = text && setTimeout(() => say("notice", ""), NOTICE_TIME);
}
