// The page's half of the game: the canvas's size, fullscreen, the chat and rare letters.
// Python reaches it as `platform.window.tavern`, and only ASCII strings and numbers cross over.
"use strict";

window.tavern = (() => {
  const MOST_PIXELS = 1.4e6; // Python draws every one of them, three times slower than on a desktop
  let reply = null;

  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const toPython = (value) => JSON.stringify(value).replace(/[^ -~]/g, escaped);

  function bytesOf(base64) {
    const text = atob(base64), bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  function pen({ size, width = 1, height = 1 }) {
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    context.font = `bold ${size}px sans-serif`;
    return context;
  }

  return {
    bytesOf,
    toPython,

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

    // The other half of `chat/transport.py`.
    post(url, body) {
      reply = null;
      const headers = { "Content-Type": "application/json" }, signal = AbortSignal.timeout(15000);
      fetch(url, { method: "POST", headers, body, signal, redirect: "error", referrerPolicy: "no-referrer" })
        .then(async (response) => [response.status, Object.fromEntries(response.headers), await response.text()])
        .catch(() => [0, {}, ""])
        .then((answer) => (reply = answer));
    },

    reply: () => toPython(reply),

    // For letters that the game's fonts lack: RGBA, white on clear, with the baseline at `ascent`.
    measure: (order) => Math.ceil(pen(JSON.parse(order)).measureText(JSON.parse(order).text).width),
    letter(json) {
      const order = JSON.parse(json), context = pen(order);
      context.fillStyle = "white";
      context.fillText(order.text, 0, order.ascent);
      const pixels = context.getImageData(0, 0, order.width, order.height).data;
      return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
    },
  };
})();
