// The line to the table. It comes back by itself, and needs nothing that plain HTTP withholds.

const PROTOCOL = "tavern-dice";
const RETRIES = [300, 700, 1500, 3000];
const PATIENCE = 6000;
const NO_LINK = "This link is incomplete. Scan the code again, or ask the game master for it.";
const LOST = "Cut off from the table. Trying again…";

export class Connection {
  #socket = null;
  #timer = null;
  #failures = 0;
  #ending = null;
  #key = null;
  #link = location.hash.slice(1);

  constructor(onMessage, onCutOff) {
    this.onMessage = onMessage;
    this.onCutOff = onCutOff;
    // A phone that has slept may hold a socket that is dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#lost());
    addEventListener("hashchange", () => location.reload());
    addEventListener("storage", (event) => event.key === this.#storedAs && this.open());
    this.open();
  }

  open() {
    this.#drop();
    if (!/^[\w-]{1,64}$/.test(this.#link)) return this.onCutOff(NO_LINK, false);
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = (this.#socket = new WebSocket(address, [PROTOCOL, this.#link, this.#seatKey() ?? "none"]));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#expectAnswer();
  }

  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  #hear(message) {
    clearTimeout(this.#timer);
    if (message.type === "end") {
      this.#ending = message;
      return this.#lost();
    }
    [this.#ending, this.#failures] = [null, 0];
    if (message.type === "seat") this.#keepSeat(message.key);
    else this.onMessage(message);
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), PATIENCE);
  }

  #lost() {
    this.#drop();
    this.onCutOff(this.#ending?.text ?? LOST, this.#ending?.retry !== false);
    if (this.#ending?.retry === false) return;
    this.#timer = setTimeout(() => this.open(), RETRIES[Math.min(this.#failures++, RETRIES.length - 1)]);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  get #storedAs() {
    return `tavern-dice/seat/${this.#link}`;
  }

  // A browser that blocks storage keeps the seat for as long as the page is open.
  #seatKey() {
    try {
      return localStorage.getItem(this.#storedAs) ?? this.#key;
    } catch {
      return this.#key;
    }
  }

  #keepSeat(key) {
    this.#key = key;
    try {
      localStorage.setItem(this.#storedAs, key);
    } catch {
      // #seatKey falls back on the key in memory.
    }
  }
}
