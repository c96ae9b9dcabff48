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

  // SDL swallows every key. These stay the browser's.
  addEventListener("keydown", (event) => {
    const commanded = (event.ctrlKey || event.metaKey) && !event.altKey && event.keyCode !== 90; // but for Z
    const modifier = ["Control", "Meta", "Shift"].includes(event.key);
    const browsers = ["F5", "F12"].includes(event.key) || (event.altKey && event.key === "ArrowLeft");
    if (browsers || (commanded && !modifier)) event.stopImmediatePropagation();
  }, true);
})();
