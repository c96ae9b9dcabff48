// The saves, and which tab owns them: the other half of `saves/storage/browser.py`. A tab in the background
// runs no frames, so it is the page that hands the saves over, and that retries a write on closing.
"use strict";

Object.assign(window.tavern, (() => {
  const PREFIX = "tavern-dice/";
  const LOCK = "tavern-dice.owner"; // a Web Lock, and a note in storage that names the tab that has it
  const MESSAGES = "tavern-dice.messages";
  const PROBE = "tavern-dice.probe";
  const ANSWER_MS = 400; // for the owner to answer, and for what it wrote to reach this tab
  const RETRY_MS = 3000;

  const me = `${Date.now()}-${Math.random()}`;
  const unwritten = new Map(); // by name, the latest order for each file that storage refused
  let holder = "unknown"; // as in `saves/storage/lock.py`
  let announced = "other";
  let asking = false, taking = false, answered = false;
  let predecessor = null; // the name that stays in the note, if storage refuses ours
  let unlock = () => {};

  // Storage throws in private browsing and when it is full.
  function attempt(action, otherwise) {
    try {
      return action();
    } catch {
      return otherwise;
    }
  }

  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const note = () => attempt(() => localStorage.getItem(LOCK), null);
  const get = (name) => localStorage.getItem(PREFIX + name);
  const set = (name, text) => localStorage.setItem(PREFIX + name, text);
  const { toPython } = window.tavern;

  // Files

  function change(action) {
    if (!ours()) return "not_ours";
    try {
      action();
      return "done";
    } catch (error) {
      return error.name === "QuotaExceededError" ? "full" : "denied";
    }
  }

  function write(order) {
    const { name, text, copies, backup } = order;
    const answer = change(() => {
      for (const [copy, source] of Object.entries(copies)) {
        if (get(source) !== null && get(copy) === null) set(copy, get(source));
      }
      const previous = get(name);
      set(name, text);
      if (backup && previous && previous !== text) attempt(() => set(backup, previous));
    });
    if (answer === "full" || answer === "denied") unwritten.set(name, { order, over: attempt(() => get(name)) });
    else unwritten.delete(name);
    return answer;
  }

  function writeTogether(texts) {
    const before = Object.keys(texts).map((name) => [name, get(name)]);
    try {
      for (const [name, text] of Object.entries(texts)) set(name, text);
    } catch (error) {
      for (const [name] of before) localStorage.removeItem(PREFIX + name); // first, to make room
      for (const [name, text] of before) if (text !== null) set(name, text);
      throw error;
    }
    for (const [name] of before) unwritten.delete(name);
  }

  function retry() {
    if (!unwritten.size) return;
    for (const [name, { order, over }] of [...unwritten]) {
      if (attempt(() => get(name)) === over) write(order); // never over what it has not seen
    }
    if (!unwritten.size) announced = "other";
  }

  function used(keys) {
    return keys.reduce((sum, key) => sum + key.length + localStorage.getItem(key).length, 0);
  }

  // Browsers differ in what they allow and none will say, so it is tried.
  function fits(letters) {
    localStorage.setItem(PROBE, "x".repeat(letters));
    localStorage.removeItem(PROBE);
    return true;
  }

  function free(most) {
    if (attempt(() => fits(most))) return most;
    let found = 0;
    for (let step = most >> 1; step > most / 64; step >>= 1) if (attempt(() => fits(found + step))) found += step;
    return found;
  }

  function usage() {
    const keys = Object.keys(localStorage), own = used(keys.filter((key) => key.startsWith(PREFIX)));
    return [own, used(keys) - own];
  }

  // WebKit keeps the storage of a frame from another site only until the browser quits.
  function forgets() {
    const strangers = [...(location.ancestorOrigins ?? [])].filter((origin) => origin !== location.origin);
    return navigator.vendor.startsWith("Apple") && strangers.length > 0;
  }

  // The lock

  const send = attempt(() => {
    const channel = new BroadcastChannel(MESSAGES);
    channel.onmessage = (event) => hear(event.data);
    return (message) => channel.postMessage(message);
  }) ?? (() => {
    addEventListener("storage", ({ key, newValue }) => key === MESSAGES && newValue && hear(newValue));
    return (message) => attempt(() => {
      localStorage.setItem(MESSAGES, message);
      localStorage.removeItem(MESSAGES);
    });
  })();

  function hear(message) {
    if (!ours()) {
      if (message !== "other" && message !== "unsaved") return;
      answered = true;
      holder = message;
    } else if (message === "taken") {
      release();
    } else if (message === "who" || message === "please") {
      retry();
      if (message === "please" && announced !== "unsaved" && !unwritten.size) release();
      else send(announced);
    }
  }

  // The note tells a tab that was hung or frozen, before any event can, that it has been displaced.
  function ours() {
    if (holder === "us" && ![me, predecessor, null].includes(note())) release();
    return holder === "us";
  }

  function webLock(options) {
    return new Promise((settle, fail) => {
      let current = null;
      const hold = (lock) => {
        settle(Boolean(lock));
        return lock && new Promise((free) => (unlock = current = free));
      };
      navigator.locks.request(LOCK, options, hold).catch((error) => {
        if (current === null) fail(error);
        else if (current === unlock) release(); // stolen
      });
    });
  }

  // Without Web Locks, as on a page that is not served over HTTPS, the lock is free if nobody answers.
  async function nobodyAnswers() {
    answered = false;
    send("who");
    await pause(ANSWER_MS);
    return !answered;
  }

  async function take(steal) {
    if (taking || holder === "us") return;
    taking = true;
    const options = steal ? { steal: true } : { ifAvailable: true };
    const won = await webLock(options).catch(() => steal || nobodyAnswers());
    if (won) {
      send("taken");
      if (asking) await pause(ANSWER_MS);
      attempt(() => localStorage.setItem(LOCK, me));
      [holder, announced, asking, predecessor] = ["us", "other", false, note()];
    } else if (holder === "unknown") {
      holder = "other";
    }
    taking = false;
  }

  async function ask() {
    if (asking) return;
    asking = true;
    while (asking) {
      if (!taking) send("please");
      await pause(ANSWER_MS / 4);
      if (asking) await take(false);
    }
  }

  // The player's last word, so it outlasts an attempt that is under way.
  async function seize() {
    while (asking && taking) await pause(0);
    if (asking) take(true);
  }

  function release() {
    unlock();
    unwritten.clear();
    [holder, asking] = ["other", false];
  }

  setInterval(retry, RETRY_MS);
  document.addEventListener("visibilitychange", retry); // a phone may end a hidden tab unannounced
  addEventListener("pagehide", () => (retry(), release()));
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return {
    names() {
      const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
      return toPython(keys.map((key) => key.slice(PREFIX.length)));
    },
    read: (name) => toPython(attempt(() => get(JSON.parse(name)), null)),
    write: (order) => write(JSON.parse(order)),
    writeTogether: (texts) => change(() => writeTogether(JSON.parse(texts))),
    remove(file) {
      const name = JSON.parse(file);
      unwritten.delete(name);
      return change(() => localStorage.removeItem(PREFIX + name));
    },
    usage: () => toPython(attempt(usage, [0, 0])),
    free,
    forgets,
    persist: () => void navigator.storage?.persist?.().catch(() => {}),

    claim: () => void take(false),
    ask: () => void ask(),
    seize: () => void seize(),
    holder: () => (ours(), holder),
    announce: (state) => void (announced = state),
    release,
  };
})());
