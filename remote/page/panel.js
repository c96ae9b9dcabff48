// One player's own part of the page: their dice, their bet and their choices.

import { die, hand, houseDie, onFlick, tumbleTime } from "./dice.js";
import { $, drawButtons, drawOptions, drawRules, make, redraw, say, tone } from "./dom.js";

// New buttons ignore a tap for this long, so that a double tap never makes a choice that was not seen.
const GUARD = 350;

function coin() {
  const element = make("i", { className: "coin" });
  element.style.setProperty("--x", `${(Math.random() - 0.5) * 18}rem`);
  element.style.setProperty("--y", `${-3 - Math.random() * 10}rem`);
  element.style.animationDelay = `${Math.random() * 0.35}s`;
  return element;
}

export class Panel {
  #panel = null;
  #round = null;
  #suggestedFor = null;
  #rolling = null;

  constructor(send) {
    this.send = send;
    $("bet").onsubmit = (event) => {
      event.preventDefault();
      send({ ...this.#panel.bet.bet, amount: $("amount").value });
    };
    $("sit-out").onclick = () => send(this.#panel.bet.sit_out);
    $("amount").oninput = () => this.#labelBet();
    $("amount").onfocus = () => $("amount").select();
    $("payee").onchange = () => this.#drawPayments();
    $("pay").onsubmit = (event) => event.preventDefault();
    $("adjust").onsubmit = (event) => {
      event.preventDefault();
      send({ ...this.#panel.adjust, amount: $("new-purse").value }, () => $("adjust").reset());
    };
    onFlick($("felt"), () => {
      const action = this.#panel.actions.find(({ flick }) => flick);
      if (action) send(action.message);
    });
  }

  // Returns the sentences for a screen reader.
  draw(panel, view) {
    const before = this.#panel?.player === panel.player ? this.#panel : null;
    const newRound = Boolean(before) && view.round > this.#round;
    const thrown = Boolean(before) && panel.throws > (newRound ? 0 : before.throws);
    const houseRolled = Boolean(before && panel.house) && (newRound || panel.house.roll > (before.house?.roll ?? 0));
    const focused = $("playing").contains(document.activeElement) ? document.activeElement : null;
    [this.#panel, this.#round] = [panel, view.round];

    $("own").dataset.colour = $("playing").dataset.colour = panel.colour;
    for (const id of ["name", "pays", "skill", "news", "instruction"]) say(id, panel[id]);
    drawRules($("own-rules"), panel.rules);
    this.#drawEnding(panel.ending, view.round, Boolean(before));
    const turned = this.#drawFelt(panel, view, before, thrown, houseRolled);
    this.#drawBet(panel.bet, view);
    const changed = drawButtons($("actions"), panel.actions, this.send);
    this.#drawSleights(panel);
    this.#drawPayments();
    if (thrown || houseRolled || turned) this.#holdResults();
    if (!document.body.classList.contains("rolling")) say("purse", panel.purse);
    if (changed || Boolean(before?.bet) !== Boolean(panel.bet)) this.#guard();
    if (focused && !(focused.isConnected && focused.offsetParent)) $("prompt").focus({ preventScroll: true });
    return this.#news(panel, before, houseRolled);
  }

  forget() {
    this.#panel = null;
  }

  #drawFelt(panel, view, before, thrown, houseRolled) {
    const { hands, in_hand: inHand, colour, cup, strip } = panel;
    const house = panel.house ?? view.house;
    const faceWas = (index, slot) => before?.hands[index]?.dice[slot]?.face;
    const touched = (index, slot) => Boolean(before?.cup) && before.throws === panel.throws && hands[index].dice[slot].face !== faceWas(index, slot);
    const turned = hands.some(({ dice }, index) => dice.some((_, slot) => touched(index, slot)));
    redraw($("house"), [house, view.round], () => [houseDie(house, houseRolled)]);
    redraw($("hands"), [hands, inHand, colour, house?.text], () => [
      ...hands.map((each, index) =>
        make("div", { className: each.spent && inHand.length ? "thrown small" : "thrown" },
          hand(each, colour, (slot) => thrown || touched(index, slot)),
          make("p", { className: "after" }, each.text))),
      house?.text && make("p", { className: "ambush after" }, house.text),
      inHand.length > 0 && make("div", { className: "in-hand after" }, ...inHand.map((sides) => die({ sides }, colour))),
    ]);
    $("hands").dataset.dice = hands.length > 2 || inHand.length > 4 ? "many" : hands.length > 1 || inHand.length > 2 ? "some" : "few";
    $("felt").classList.toggle("ready", panel.actions.some(({ flick }) => flick));
    $("felt").classList.toggle("cupped", cup);
    $("felt").classList.toggle("bare", !house && !hands.length);
    $("strip").hidden = !strip.length;
    $("strip").className = houseRolled ? "late" : "";
    redraw($("strip"), strip, () =>
      strip.map(({ total, result, mark, says }) =>
        make("li", { className: result }, total, make("span", { className: "unseen" }, ` ${says} `), make("small", { ariaHidden: result !== "win" }, mark))),
    );
    const others = view.players.filter(({ player, brief }) => brief && player !== panel.player && !strip.length);
    redraw($("glance"), others.map(({ name, brief }) => [name, brief]), () =>
      others.map(({ name, brief, net, colour: seat }) => {
        const chip = make("li", {}, make("span", {}, name), make("strong", { className: tone(net) }, brief));
        chip.dataset.colour = seat;
        return chip;
      }),
    );
    return turned;
  }

  #drawEnding(ending, round, live) {
    redraw($("ending"), [ending, ending && round], () => {
      if (!ending) return [];
      const coins = live && ending.net > 0 ? Array.from({ length: ending.big ? 28 : 9 }, coin) : [];
      const words = make("p", {}, make("strong", {}, ending.title), make("small", {}, ` ${ending.text}`));
      return [make("img", { src: ending.picture, alt: "" }), words, ...coins];
    });
    $("ending").className = ending ? `${tone(ending.net)}${ending.big ? " big" : ""}` : "";
  }

  #drawBet(bet, view) {
    $("bet").hidden = !bet;
    if (!bet) return;
    const occasion = JSON.stringify([this.#panel.player, view.title, bet.suggestion]);
    if (occasion !== this.#suggestedFor) $("amount").value = bet.suggestion;
    this.#suggestedFor = occasion;
    say("limits", bet.hint);
    $("place-bet").classList.toggle("primary", !bet.answered);
    redraw($("shares"), bet.shares, () =>
      bet.shares.map(({ label, amount }) => make("button", { type: "button", onclick: () => this.#setAmount(amount) }, label)),
    );
    this.#labelBet();
  }

  #setAmount(amount) {
    $("amount").value = amount;
    this.#labelBet();
  }

  #labelBet() {
    say("place-bet", `Bet ${$("amount").value.trim().slice(0, 12)}`.trim());
  }

  #drawSleights({ sleights, colour }) {
    redraw($("sleights"), sleights.map(({ die: shown, label }) => [shown, label]), () =>
      sleights.map(({ die: shown, label }) => {
        const group = make("div", { className: "touches" }, die(shown, colour), make("div", { className: "buttons" }));
        group.setAttribute("role", "group");
        group.setAttribute("aria-label", label);
        return group;
      }),
    );
    sleights.forEach(({ buttons }, index) => drawButtons($("sleights").children[index].lastChild, buttons, this.send));
  }

  #drawPayments() {
    const { debts, payees } = this.#panel.pay;
    const paid = () => {
      $("sum").value = $("note").value = "";
      $("gold").open = false;
      $("prompt").focus();
    };
    redraw($("debts"), debts, () => debts.map((text) => make("li", {}, text)));
    drawButtons($("payments"), drawOptions($("payee"), payees)?.buttons ?? [], (message) =>
      this.send({ ...message, amount: $("sum").value, note: $("note").value }, paid),
    );
  }

  // Nothing gives a result away while the dice tumble.
  #holdResults() {
    clearTimeout(this.#rolling);
    document.body.classList.add("rolling");
    if ($("felt").getBoundingClientRect().top < 0 && !document.activeElement.matches("input, select")) scrollTo(0, 0);
    this.#rolling = setTimeout(() => {
      document.body.classList.remove("rolling");
      if (this.#panel) say("purse", this.#panel.purse);
    }, tumbleTime());
  }

  #guard() {
    $("playing").classList.add("guarded");
    setTimeout(() => $("playing").classList.remove("guarded"), GUARD);
  }

  #news(panel, before, houseRolled) {
    const lie = ({ hands }) => hands.map(({ dice, text }) => `${dice.map(({ face }) => face).join(" and ")}. ${text}`).join(". ");
    const changed = (read) => (before && read(before) === read(panel) ? "" : read(panel));
    return [
      changed(lie),
      houseRolled ? [panel.house.label, panel.house.text].filter(Boolean).join(". ") : "",
      changed(({ ending }) => (ending ? ending.title : "")),
      changed(({ news }) => news),
      changed(({ purse }) => `You have ${purse}`),
      changed(({ instruction }) => instruction),
    ];
  }
}
