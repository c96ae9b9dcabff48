// The page's half of the game: the canvas's size, fullscreen, storage and downloads.
// Python reaches it as `platform.window.tavern`, and only strings and numbers cross over.
"use strict";

window.tavern = (() => {
  const PREFIX = "tavern-dice/";
  const MOST_PIXELS = 1.4e6; // Python draws every one of them, three times slower than on a desktop

  // Storage throws in private browsing and when it is full.
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  return {
    // Asked for every frame, so the canvas follows the window's size and orientation.
    view() {
      const width = Math.max(1, innerWidth), height = Math.max(1, innerHeight);
      const density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
      const size = [width, height].map((side) => Math.ceil(side * density));
      return JSON.stringify([...size, density, Boolean(document.fullscreenElement)]);
    },

    // False where the browser has no fullscreen for pages, as on an iPhone.
    toggleFullscreen() {
      if (!document.fullscreenEnabled) return false;
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => {});
      return true;
    },

    names() {
      const ours = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
      return JSON.stringify(ours.map((key) => key.slice(PREFIX.length)));
    },
    read: (name) => JSON.stringify(attempt(() => localStorage.getItem(PREFIX + name), null)),
    write: (name, text) => attempt(() => (localStorage.setItem(PREFIX + name, text), true), false),
    remove: (name) => attempt(() => localStorage.removeItem(PREFIX + name)),

    download(name, base64) {
      const link = document.createElement("a");
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      link.href = URL.createObjectURL(new Blob([bytes]));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    },
  };
})();
