// Keeps pygbag's loader from the things that it gets wrong. This has to run before it.
"use strict";

(() => {
  // It takes the address as Python's command line, where a query can stop it or load code from elsewhere.
  try {
    history.replaceState(null, "", location.href.replace(/[?#].*/s, ""));
  } catch {
    if (location.search || location.hash) location.replace(location.href.replace(/[?#].*/s, ""));
  }

  // It answers every error on the page with a modal alert. They still reach the console.
  for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (event) => {
      event.stopImmediatePropagation();
      window.tavern?.stumble?.();
    });
  }

  // Music that the browser refuses stays silent, and is tried again at the next tap.
  const { play, pause } = HTMLMediaElement.prototype;
  const refused = new Set();
  HTMLMediaElement.prototype.play = function () {
    refused.delete(this);
    return play.call(this).catch((error) => void (error.name === "NotAllowedError" && refused.add(this)));
  };
  HTMLMediaElement.prototype.pause = function () {
    refused.delete(this);
    pause.call(this);
  };
  for (const kind of ["pointerup", "touchend", "keydown"]) {
    addEventListener(kind, () => [...refused].forEach((media) => media.play()), true);
  }

  // SDL swallows every key. These stay the browser's.
  addEventListener("keydown", (event) => {
    const commanded = (event.ctrlKey || event.metaKey) && !event.altKey && event.keyCode !== 90; // but for Z
    const modifier = ["Control", "Meta", "Shift"].includes(event.key);
    const browsers = ["F5", "F12"].includes(event.key) || (event.altKey && event.key === "ArrowLeft");
    if (browsers || (commanded && !modifier)) event.stopImmediatePropagation();
  }, true);
})();
