// The keyboard's focus, and gamepads and the browser's Back as pygame events: the other half of `ui/page.py`.
"use strict";

Object.assign(window.tavern, (() => {
  const ESCAPE = 27;
  // From a standard gamepad's buttons to SDL's.
  const BUTTONS = { 0: 0, 1: 1, 2: 2, 3: 3, 4: 9, 5: 10, 8: 4, 9: 6, 12: 11, 13: 12, 14: 13, 15: 14 };

  const events = [];
  const pads = new Map(); // by index, what each last reported
  let level = 0; // how many entries of the history are the game's, up to this one
  let heading = null; // the level that the page itself is going back to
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
      events.push(["CONTROLLERDEVICEREMOVED", { instance_id: index }]);
    }
    present.forEach(readPad);
  }

  // Without the standard mapping, nothing says which button is which.
  function readPad(pad) {
    const send = (kind, facts) => events.push([kind, { instance_id: pad.index, ...facts }]);
    const mapped = pad.mapping === "standard";
    if (!pads.has(pad.index)) send("CONTROLLERDEVICEADDED", { name: pad.id || "?", mapped });
    const now = { down: pad.buttons.map((button) => button.pressed), stick: pad.axes.slice(0, 2) };
    const was = pads.get(pad.index) ?? now; // the press that wakes a gamepad does nothing else
    pads.set(pad.index, now);
    if (!mapped) return;
    for (const [theirs, button] of Object.entries(BUTTONS)) {
      if (now.down[theirs] === was.down[theirs]) continue;
      send(now.down[theirs] ? "CONTROLLERBUTTONDOWN" : "CONTROLLERBUTTONUP", { button });
    }
    now.stick.forEach((tilt, axis) => {
      if (Math.round(8 * tilt) === Math.round(8 * was.stick[axis])) return;
      send("CONTROLLERAXISMOTION", { axis, value: Math.round(32767 * tilt) });
    });
  }

  // The history has an entry for each screen above the title, so Back leaves the site only from there.
  function followDepth(depth) {
    if (heading !== null) return;
    if (level > depth) {
      heading = depth;
      history.go(depth - level);
    }
    try {
      for (; level < depth; level++) history.pushState({ level: level + 1 }, "");
    } catch {
      // Safari allows only so many in a while. The next frame tries again.
    }
  }

  addEventListener("popstate", ({ state }) => {
    const expected = heading ?? level;
    [level, heading] = [state?.level ?? 0, null];
    if (level < expected) backPressed = true;
  });

  // SDL cancels a press, and with it the focus that would take the keyboard back from the site around a frame.
  addEventListener("pointerdown", ({ target }) => target.id === "canvas" && (focus(), target.focus()), true);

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
