// Shows each view that the table sends, and sends back what the player presses. It holds no rule of any game.

import { Connection } from "./connection.js";
import { $, drawButtons, drawOptions, say } from "./dom.js";
import { Panel } from "./panel.js";
import { drawHistory, drawTable, tableNews } from "./table.js";

const NOTICE_TIME = 7000;
const CORRECTED = "The game master has changed the table.";
const SEAT_FREED = "The seat is free again.";
const HISTORY = { type: "history" };

let view = null;
let awaited = []; // For each message that has yet to be answered, what to do if it succeeds.
let noticeTimer = null;
let historyOf = null;

const panel = new Panel(send);
const connection = new Connection(hear, cutOff);

$("acting-for").onchange = () => draw(view, view);
$("past").ontoggle = askForHistory;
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
  const wanted = $("past").open && !$("past").hidden ? JSON.stringify([view.players, view.revision]) : null;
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

function cutOff(reason) {
  [view, awaited, historyOf] = [null, [], null];
  panel.forget();
  say("cut-off", reason);
  $("cut-off").hidden = false;
  $("table").hidden = $("own").hidden = true;
}

function draw(view, before) {
  const own = view.master ? drawOptions($("acting-for"), view.panels) : view.panels[0];
  const leave = own?.free ?? view.leave;
  const shown = { "cut-off": false, table: true, joining: view.seats.length, mastering: view.master, adjusting: view.master, seat: leave };
  for (const [id, visible] of Object.entries({ ...shown, playing: own, own, gold: own, past: own })) $(id).hidden = !visible;

  drawButtons($("seats"), view.seats, send);
  drawButtons($("powers"), view.master?.buttons ?? [], send);
  drawButtons($("leaving"), leave ? [{ label: `Free ${own.name}'s seat`, message: leave, primary: false }] : [], send);
  say("warning", view.master?.warning ?? "");
  drawTable(view, before);
  const news = own ? panel.draw(own, view) : [];
  if (!own) panel.forget();

  if (before?.seats.length && own) {
    notify("");
    $("prompt").focus();
  }
  if (before?.leave && !view.leave) notify(SEAT_FREED);
  if (before && before.revision !== view.revision && !view.master) notify(CORRECTED);
  const spoken = [...news, ...tableNews(view, before)].filter(Boolean);
  if (spoken.length) say("spoken", spoken.map((sentence) => sentence.replace(/[.!?…]?$/, (end) => end || ".")).join(" "));
  askForHistory();
}

function notify(text) {
  clearTimeout(noticeTimer);
  say("notice", text);
  noticeTimer = text && setTimeout(() => say("notice", ""), NOTICE_TIME);
}
