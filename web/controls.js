// Gamepads and the browser's Back, as pygame events: the other half of `ui/page.py`.
"use strict";

Object.assign(window.tavern, (() => {
  const ESCAPE = 27;
  // From a standard gamepad's buttons to SDL's.
  const BUTTONS = { 0: 0, 1: 1, 2: 2, 3: 3, 4: 9, 5: 10, 8: 4, 9: 6, 12: 11, 13: 12, 14: 13, 15: 14 };
  const SETTLE_MS = 500;

  const events = [];
  const pads = new Map(); // by index, what each last reported
  let level = 0; // how many entries of the history are the game's, up to this one
  let steppingUntil = 0; // while the page itself is going back
  let backPressed = false;

  function gamepads() {
    try {
      return [...navigator.getGamepads()].filter(Boolean);
    } catch {
      return []; // a frame on another site may not be allowed them
    }
  }

  function readPads() {
    const present = gamepads();
    for (const index of [...pads.keys()].filter((index) => !present.some((pad) => pad.index === index))) {
      pads.delete(index);
      events.push(["CONTROLLERDEVICEREMOVED", {}]);
    }
    for (const pad of present) {
      if (!pads.has(pad.index)) events.push(["CONTROLLERDEVICEADDED", { name: pad.id || "?" }]);
      const now = { down: pad.buttons.map((button) => button.pressed), stick: pad.axes.slice(0, 2) };
      const was = pads.get(pad.index) ?? now; // the press that wakes a gamepad does nothing else
      pads.set(pad.index, now);
      for (const [theirs, button] of Object.entries(BUTTONS)) {
        if (now.down[theirs] === was.down[theirs]) continue;
        events.push([now.down[theirs] ? "CONTROLLERBUTTONDOWN" : "CONTROLLERBUTTONUP", { button }]);
      }
      now.stick.forEach((tilt, axis) => {
        if (Math.round(8 * tilt) === Math.round(8 * was.stick[axis])) return;
        events.push(["CONTROLLERAXISMOTION", { axis, value: Math.round(32767 * tilt) }]);
      });
    }
  }

  // The history has an entry for each screen above the title, so Back leaves the site only from there.
  function followDepth(depth) {
    if (performance.now() < steppingUntil) return;
    try {
      for (; level < depth; level++) history.pushState({ level: level + 1 }, "");
    } catch {
      steppingUntil = performance.now() + SETTLE_MS; // Safari allows only so many in a while
    }
    if (level > depth) {
      steppingUntil = performance.now() + SETTLE_MS;
      history.go(depth - level);
    }
  }

  addEventListener("popstate", ({ state }) => {
    const before = level;
    level = state?.level ?? 0;
    if (performance.now() >= steppingUntil && level < before) backPressed = true;
    steppingUntil = 0;
  });

  return {
    events(depth) {
      if (backPressed) events.push(["KEYDOWN", { key: ESCAPE }]);
      else followDepth(depth);
      backPressed = false;
      readPads();
      return tavern.toPython(events.splice(0));
    },
    gamepads,
    startAgain: () => location.reload(),
    stopped: () => {}, // the door, where there is one, opens again
  };
})());
