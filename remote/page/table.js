// What everyone sees: the house's roll, each player's row, and the rules.

import { hand, houseDie } from "./dice.js";
import { $, drawRules, make, redraw, say, tone } from "./dom.js";

export function drawTable(view, before) {
  document.title = `${view.party} · Tavern Dice`;
  say("party", view.party);
  say("title", view.title);
  say("status", view.status);
  say("count", view.count ? `${view.count}` : "");
  say("bank", view.bank);
  say("credit", view.credit);
  document.body.dataset.game = view.game;
  $("poster").style.backgroundImage = `url(${view.game}.webp)`;
  const shared = view.panels.length ? null : view.house;
  redraw($("shared-house"), [shared, view.round], () => [houseDie(shared, Boolean(before) && before.round !== view.round)]);
  drawRules($("rules"), view.rules);
  drawStory(view);
  redraw($("players"), view.players.map(({ player }) => player), () => view.players.map(row));
  view.players.forEach((player, index) => {
    const was = before?.players.find((each) => each.player === player.player);
    drawPlayer($("players").children[index], player, Boolean(was) && before.round === view.round && player.throws > was.throws);
  });
}

function drawStory({ place, contest, tales, last_round: lastRound }) {
  const card = ({ title, text }) => make("p", {}, make("strong", {}, title), ` ${text}`);
  redraw($("place"), place, () => (place ? [face(place.portrait), place.text] : []));
  redraw($("contest"), contest, () => (contest ? [card(contest)] : []));
  redraw($("tales"), tales, () => tales.map(card));
  $("as-text").hidden = !lastRound;
  if ($("last-round").value !== lastRound) $("last-round").value = lastRound;
}

const face = (portrait) => make("img", { src: `face-${portrait}.webp`, alt: "", className: "face" });

// The sentences for a screen reader: what has changed at the table since the last view.
export function tableNews(view, before) {
  const own = view.master ? undefined : view.panels[0]?.player;
  const told = (player) => {
    const hands = player.hands.map(({ dice, text }) => `${dice.map(({ face }) => face).join(" and ")}. ${text}`);
    return [...hands, player.result].filter(Boolean).join(". ");
  };
  const changes = view.players.flatMap((player) => {
    const was = before?.players.find((each) => each.player === player.player);
    if (!was || player.player === own) return [];
    if (told(player) && told(player) !== told(was)) return [`${player.name}: ${told(player)}`];
    return player.state === was.state || player.result !== was.result ? [] : [`${player.name}: ${player.state}`];
  });
  const tales = view.tales.filter(({ text }) => !before?.tales.some((told) => told.text === text));
  return [...changes, ...tales.map(({ title, text }) => `${title}. ${text}`), view.status === before?.status ? "" : view.status];
}

export function drawHistory(lines) {
  redraw($("history"), lines, () =>
    lines.map(({ round, what, change, purse }) => make("tr", {}, ...[`${round}`, what, change, purse].map((text) => make("td", {}, text)))),
  );
}

function row() {
  return make("li", {}, make("div", { className: "who" }), make("div", { className: "lie" }), make("div", { className: "figures" }), make("p", { className: "says after" }));
}

function drawPlayer(element, player, thrown) {
  const { name, presence, state, secret, house, hands, cup, colour, purse, result, net, portrait, says, tags } = player;
  const [who, lie, figures, speech] = element.children;
  element.dataset.colour = colour;
  redraw(who, [name, presence, state, secret, portrait, tags], () => [
    portrait && face(portrait),
    make("p", {}, make("strong", {}, name), presence && make("small", {}, ` ${presence}`)),
    make("p", { className: "after" }, state),
    tags && make("p", { className: "tags after" }, tags),
    secret && make("p", { className: "secret" }, secret),
  ]);
  redraw(speech, says, () => [says && `“${says}”`]);
  redraw(lie, [house, hands, cup, colour], () => [
    houseDie(house, false),
    cup && make("img", { src: "dice-cup.png", alt: "Under the cup", className: "cup" }),
    ...hands.map((each) => hand(each, colour, () => thrown)),
  ]);
  redraw(figures, [purse, result], () => [
    make("p", { className: thrown ? "late" : "after" }, make("strong", {}, purse)),
    result && make("p", { className: `${thrown ? "late" : "after"} ${tone(net)}` }, result),
  ]);
}
