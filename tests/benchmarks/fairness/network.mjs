// The way between a screen and the server, with its jitter and its stalls.

import { Chance } from "./chance.mjs";

const JITTER_SIGMA = 0.35;
const STALL_CHANCE = 0.08;
const SHORTEST_STALL_MS = 20;
const DOZES_AFTER_MS = 200;
const BEACON_MS = 102.4;

// One direction. As in TCP, nothing overtakes what has stalled.
class Line {
  constructor(usualMs, longestStallMs, seed, holdUpMs) {
    this.holdUpMs = holdUpMs;
    this.stallMs = [SHORTEST_STALL_MS, longestStallMs];
    this.usualMs = usualMs;
    this.chance = new Chance(seed);
    this.waiting = [];
  }

  carry(deliver) {
    const { chance, waiting } = this;
    const stallMs = chance.between(0, 1) < STALL_CHANCE ? chance.between(...this.stallMs) : 0;
    const delayMs = this.usualMs * Math.exp(chance.normal(0, JITTER_SIGMA)) + stallMs;
    const parcel = { deliver, isDue: false };
    waiting.push(parcel);
    setTimeout(
      () => {
        parcel.isDue = true;
        while (waiting[0]?.isDue) waiting.shift().deliver();
      },
      Math.ceil(delayMs + this.holdUpMs()),
    );
  }
}

// A phone's radio that dozes can send at any time, but hears only at its router's next beacon.
class Radio {
  usedAt = -Infinity;

  constructor(dozes, seed) {
    this.dozes = dozes;
    this.chance = new Chance(seed);
  }

  use(waitMs = 0) {
    this.usedAt = Math.max(this.usedAt, performance.now() + waitMs);
    return waitMs;
  }

  hear() {
    const isDozing = this.dozes && performance.now() - this.usedAt > DOZES_AFTER_MS;
    return this.use(isDozing ? this.chance.between(0, BEACON_MS) : 0);
  }
}

export function route({ seed, up_ms, down_ms, stall_ms, dozes }) {
  const radio = new Radio(dozes, `${seed}:radio`);
  return {
    up: new Line(up_ms, stall_ms, `${seed}:up`, () => radio.use()),
    down: new Line(down_ms, stall_ms, `${seed}:down`, () => radio.hear()),
  };
}

// A WebSocket class for a page, whose messages take this route. `dial` gives the far end.
export function socketOver({ up, down }, dial) {
  return class {
    static OPEN = WebSocket.OPEN;

    constructor(url) {
      this.far = dial(url);
      this.far.onopen = () => down.carry(() => this.onopen?.());
      this.far.onmessage = ({ data }) => down.carry(() => this.onmessage?.({ data }));
      this.far.onclose = () => this.close();
    }

    get readyState() {
      return this.far.readyState;
    }

    send(text) {
      up.carry(() => this.far.send(text));
    }

    close() {
      throw new Error("A screen lost its connection");
    }
  };
}
