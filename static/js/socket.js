// The connection to a room. It mends itself, and queues nothing while it is down.
// Events: "open", "status", and one for each type of message from the server. An update is first
// announced as "arriving", and a ping as "clock", which it has set anew.

import { Clock } from "./clock.js";

const SILENCE_MS = 5000;
const RETRY_MS = [100, 500, 1000, 1500];
const TRIES_BEFORE_FAILED = 3;
// A page that is out of sight draws no frames.
const LONGEST_HOLD_MS = 100;

export class RoomSocket extends EventTarget {
  /** @param {string} path */
  constructor(path) {
    super();
    this.clock = new Clock();
    /** @type {ConnectionStatus} */
    this.status = "connecting";
    this.scene = -1;

    /** @type {WebSocket} */
    this.socket = null;
    this.timer = 0;
    this.tries = 0;
    this.heardAt = 0;
    this.everOnline = false;
    /** @type {Map<string, (reply: Reply) => void>} */
    this.awaited = new Map();
    /** @type {Record<string, string>} */
    this.fragments = {};
    /** @type {ServerMessage[]} */
    this.held = null;
    this.idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.sent = 0;

    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    for (const name of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(name, () => this.wake());
    }
    this.connect();
  }

  /**
   * @template {keyof SocketEvents} Name
   * @param {Name | Name[]} types
   * @param {(detail: SocketEvents[Name]) => void} listener
   */
  on(types, listener) {
    for (const type of Array.isArray(types) ? types : [types]) {
      this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
    }
  }

  // Resolves with the server's reply, or with { type: "lost" }.
  /**
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  ask(command) {
    const id = `${this.idPrefix}-${++this.sent}`;
    return new Promise((resolve) => {
      if (this.tell({ ...command, id })) this.awaited.set(id, resolve);
      else resolve({ type: "lost" });
    });
  }

  /** @param {Command} action */
  move(action, fields = {}) {
    return this.ask({ type: "move", scene: this.scene, action, ...fields });
  }

  // Resolves with whether the connection mended itself within a few seconds.
  comesBack() {
    return new Promise((resolve) => {
      this.addEventListener("update", () => resolve(true), { once: true });
      setTimeout(() => resolve(false), SILENCE_MS);
    });
  }

  /** @param {Command} message */
  tell(message) {
    if (!this.socket || this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  // As if the server had closed the connection for good, with this refusal's text.
  /** @param {Reply} refusal */
  giveUp(refusal) {
    this.receive({ ...refusal, type: "closed" });
  }

  // Messages wait until the page has been drawn as it is now.
  holdForAFrame() {
    if (this.held || document.hidden) return;
    this.held = [];
    const goOn = () => {
      const waiting = this.held || [];
      this.held = null;
      for (const message of waiting) this.receive(message);
    };
    requestAnimationFrame(() => setTimeout(goOn));
    setTimeout(goOn, LONGEST_HOLD_MS);
  }

  /** @private */
  connect() {
    this.release();
    this.socket = new WebSocket(this.url);
    this.socket.onopen = () => this.emit("open");
    this.socket.onmessage = (event) => this.arrive(JSON.parse(event.data));
    this.socket.onclose = () => this.retry();
    this.clock.reset();
    this.expectMore();
  }

  // A socket can die without a close event, so silence counts as one.
  /** @private */
  expectMore() {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry({ waited: true }), SILENCE_MS);
  }

  // Until the first update the page is blank, so one long wait is as bad as several refusals.
  /** @private */
  retry({ waited = false } = {}) {
    this.release();
    if (this.everOnline) this.setStatus("offline");
    else if (waited || this.tries + 1 >= TRIES_BEFORE_FAILED) this.setStatus("failed");
    const pause = RETRY_MS[Math.min(this.tries++, RETRY_MS.length - 1)];
    this.timer = setTimeout(() => this.connect(), pause * (0.75 + Math.random() / 2));
  }

  // Timers stand still in a sleeping phone, so on waking it looks at the calendar instead.
  /** @private */
  wake() {
    if (this.status === "closed" || document.hidden) return;
    if (!this.socket) this.connect();
    else if (Date.now() - this.heardAt > SILENCE_MS) this.retry();
  }

  /** @private */
  release() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    for (const resolve of this.awaited.values()) resolve({ type: "lost" });
    this.awaited.clear();
    this.held = null;
  }

  /**
   * @private
   * @param {ServerMessage} message
   */
  arrive(message) {
    if (message.type === "ping") {
      const at = performance.now();
      this.tell({ type: "pong", n: message.n, sent: null });
      this.clock.sample(message, at);
    } else if (message.type === "update") {
      this.applyEdits(message);
      this.clock.origin = message.origin;
      this.clock.stoppedAt = message.stopped_at;
      this.emit("arriving", message);
    }
    if (this.held) this.held.push(message);
    else this.receive(message);
  }

  /**
   * @private
   * @param {ServerMessage} message
   */
  receive(message) {
    this.expectMore();
    switch (message.type) {
      case "ping":
        this.emit("clock");
        break;
      case "update":
        this.scene = message.scene;
        this.everOnline = true;
        this.tries = 0;
        this.setStatus("online");
        break;
      case "done":
      case "refused":
        if (this.awaited.has(message.id)) this.awaited.get(message.id)(message);
        this.awaited.delete(message.id);
        break;
      case "reconnect":
        this.retry();
        break;
      case "closed":
        this.release();
        this.setStatus("closed");
        break;
    }
    this.emit(message.type, message);
  }

  // Listeners get every changed fragment whole. The server counts in code points.
  /**
   * @private
   * @param {Update} update
   */
  applyEdits({ parts, edits = {} }) {
    for (const [slot, [start, middle, end]] of Object.entries(edits)) {
      const old = [...this.fragments[slot]];
      parts[slot] = old.slice(0, start).join("") + middle + old.slice(old.length - end).join("");
    }
    Object.assign(this.fragments, parts);
  }

  /**
   * @private
   * @param {ConnectionStatus} status
   */
  setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.emit("status", status);
  }

  /**
   * @private
   * @param {keyof SocketEvents} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
