// The loading screen. It gives way when the game first asks for the canvas's size.
// The loader gives no news while its runtime downloads, so the bar creeps on by itself.
"use strict";

(() => {
  const SLOW_MS = 15000, VERY_SLOW_MS = 60000, TICK_MS = 250;
  // Each with the bar's place, and the place that it creeps toward. Python names them, and sends no words.
  const STAGES = {
    opening: ["Opening the tavern…", 5, 70],
    unpacking: ["Brushing the felt…", 70, 85],
    pouring: ["Pouring the ale…", 85, 95],
    fetching: ["Fetching the dice…", 90, 100],
  };
  const SLOW = "The connection is slow. Still loading…";
  const STUMBLED = "Something did not arrive. Still loading, but you can try again.";
  const FAILED = "The game's Python runtime could not be loaded. Check your connection and try again.";
  const NEEDED = /\.(apk|whl|wasm|data)$/;
  const STOPPED = "The game has stopped. Your save is safe.";

  const byId = (id) => document.getElementById(id);
  let loading = null; // the stage, when it began, and whether anything went wrong in it
  let tapped = false, started = false, playing = false, failed = false;

  function show(news, ...shown) {
    if (byId("news").textContent !== news) byId("news").textContent = news;
    for (const id of ["loaded", "start", "retry"]) byId(id).hidden = !shown.includes(id);
  }

  function tick() {
    if (!loading || !byId("retry")) return;
    const [news, from, toward] = STAGES[loading.stage], waited = Date.now() - loading.since;
    byId("loaded").value = from + (toward - from) * waited / (waited + SLOW_MS);
    if (loading.stumbled) show(STUMBLED, "loaded", "retry");
    else show(waited < SLOW_MS ? news : SLOW, "loaded", waited >= VERY_SLOW_MS && "retry");
  }

  function progress(stage) {
    if (failed) return;
    loading = { stage, since: Date.now(), stumbled: false };
    tick();
  }

  function stumble() {
    if (loading) loading.stumbled = true;
  }

  function fail(cause = FAILED) {
    if (failed || playing) return;
    [failed, loading] = [true, null];
    show(cause, "retry");
  }

  // The loader keeps quiet about a download that fails, and waits for ever or goes on without it.
  function watch(address, download) {
    const file = String(address).replace(/[?#].*/s, "").split("/").pop();
    const lost = (why) => (NEEDED.test(file) ? fail(`${file} could not be downloaded: ${why}.`) : stumble());
    download
      .then((response) => (response.ok ? response.clone().blob() : lost(`the server answered ${response.status}`)))
      .catch(() => lost("the connection failed, or something blocked it"));
  }

  const { fetch } = window;
  window.fetch = (request, options) => {
    const download = fetch(request, options);
    if (!playing) watch(request.url ?? request, download);
    return download;
  };

  function warnOfForgetting() {
    byId("forgets").hidden = !tavern.forgets();
    byId("stays").hidden = tavern.names() === "[]";
    byId("own-page").href = location.href;
  }

  function ready() {
    [failed, loading] = [false, null];
    show("", "start");
    byId("start").focus();
  }

  // Starting takes the page's whole attention, so the tap is answered first, and passed on once that is seen.
  function answerTap(event) {
    if (event.target.id !== "start" || started) return;
    event.stopImmediatePropagation();
    if (tapped) return;
    tapped = true;
    progress("fetching");
    requestAnimationFrame(() => setTimeout(() => {
      started = true;
      byId("start").click();
    }));
  }

  function pressByGamepad() {
    const button = ["start", "retry"].map(byId).find((each) => each && !each.hidden);
    if (button && !byId("door").hidden && tavern.gamepads().some((pad) => pad.buttons[0]?.pressed)) button.click();
  }

  function stopped() {
    byId("door").hidden = false;
    loading = null;
    show(STOPPED, "retry");
  }

  const measure = tavern.view;
  function view() {
    if (!playing) {
      [playing, loading] = [true, null];
      byId("door").hidden = true;
      byId("canvas").focus();
    }
    return measure();
  }

  addEventListener("click", answerTap, true);
  addEventListener("DOMContentLoaded", warnOfForgetting);
  setInterval(tick, TICK_MS);
  setInterval(pressByGamepad, 50);
  progress("opening");
  Object.assign(tavern, { fail, progress, ready, started: () => started, stopped, stumble, view });
})();
