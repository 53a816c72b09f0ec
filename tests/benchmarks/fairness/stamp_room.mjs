// A model of the usual alternative. A screen lights when it hears, a phone stamps its press with
// the synced clock, and the earliest stamp wins. The routes and the clock code are the same as ours.

import { setTimeout as sleep } from "node:timers/promises";
import { Device } from "./device.mjs";
import { until } from "./waiting.mjs";

// As in ours, it waits at least this long for rivals, or for the slowest round trip.
const WAIT_FOR_RIVALS_MS = 150;
const [FIRST_PINGS, FIRST_PING_GAP_MS, PING_GAP_MS] = [10, 150, 2000];
const READING_MS = 500;

// The server's end of one socket.
class Connection {
  readyState = WebSocket.OPEN;
  lastPong = {};

  constructor(onPress) {
    this.onPress = onPress;
  }

  async beat() {
    for (let n = 1; ; n++) {
      this.tell({ type: "ping", n, now: performance.now(), ...this.lastPong });
      await sleep(n < FIRST_PINGS ? FIRST_PING_GAP_MS : PING_GAP_MS);
    }
  }

  tell(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  send(text) {
    const { type, n, at } = JSON.parse(text);
    if (type === "pong") this.lastPong = { pong: n, pong_at: performance.now() };
    else this.onPress(at);
  }
}

class Screen extends Device {
  constructor(plan, onPress) {
    const connection = new Connection(onPress);
    super(plan, "", () => connection);
    this.connection = connection;
  }

  async start() {
    await this.connect("");
    this.socket.on("update", () => this.onLight(performance.now()));
    this.socket.clock.origin = 0;
    this.connection.beat();
  }

  touch(at) {
    this.socket.tell({ type: "press", at: this.socket.clock.read(this.ownTime(at)) });
  }
}

export class StampRoom {
  constructor({ phones, tv }) {
    this.phones = phones.map((plan, seat) => new Screen(plan, (at) => this.take(seat, at)));
    this.waitMs = Math.max(WAIT_FOR_RIVALS_MS, ...phones.map((one) => one.up_ms + one.down_ms));
    this.tv = new Screen(tv);
    this.screens = [this.tv, ...this.phones];
  }

  async gather() {
    for (const screen of this.screens) await screen.start();
  }

  ask() {
    return sleep(READING_MS);
  }

  open() {
    Object.assign(this, { openedAt: performance.now(), presses: [], won: null });
    const update = { type: "update", origin: 0, stopped_at: null, parts: {} };
    for (const screen of this.screens) screen.connection.tell(update);
  }

  take(seat, at) {
    if (at < this.openedAt) return;
    this.presses.push({ seat, at });
    if (this.presses.length > 1) return;
    setTimeout(() => {
      this.won = this.presses.toSorted((one, other) => one.at - other.at)[0].seat;
    }, this.waitMs);
  }

  async winner() {
    await until(() => this.won !== null);
    return this.won;
  }
}
