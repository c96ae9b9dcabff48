// The loading screen. It gives way when the game first asks for the canvas's size.
"use strict";

(() => {
  const PATIENCE_MS = 60000;
  const byId = (id) => document.getElementById(id);
  let playing = false;
  let watchdog = setTimeout(fail, PATIENCE_MS);

  function show(news, shown) {
    byId("news").textContent = news;
    for (const id of ["loaded", "start", "retry"]) byId(id).hidden = id !== shown;
  }

  function fail() {
    clearTimeout(watchdog);
    if (playing) return;
    show("The game's Python runtime could not be loaded. Check your connection and try again.", "retry");
  }

  function progress(percent, news) {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, PATIENCE_MS);
    byId("loaded").value = percent;
    show(news, "loaded");
  }

  function ready() {
    clearTimeout(watchdog);
    show("", "start");
    byId("start").focus();
  }

  const measure = tavern.view;
  function view() {
    if (!playing) {
      playing = true;
      byId("door").hidden = true;
      byId("canvas").focus();
    }
    return measure();
  }

  Object.assign(tavern, { fail, progress, ready, view });
})();
