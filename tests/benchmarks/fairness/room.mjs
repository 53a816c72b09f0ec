// A room of the real server. Its host sits at the laptop, with no network in between.

import { Device } from "./device.mjs";
import { Phone, Tv } from "./screens.mjs";
import { until } from "./waiting.mjs";

const [THEMES, PRICES] = [6, 5];
const LAPTOP = { seed: "laptop", up_ms: 0, down_ms: 0, offset_ms: 0, rate: 1, tick_ms: 0.1 };

export class Room {
  constructor({ host, cookie, code, buzz_mode, phones, tv }) {
    const dial = (url) => new WebSocket(url);
    Object.assign(this, { code, settings: { buzz_mode, answer_reveal_ms: 0 }, played: 0 });
    this.phones = phones.map((plan) => new Phone(plan, host, dial));
    this.tv = new Tv(tv, host, dial);
    this.laptop = new Device(LAPTOP, host, dial);
    const headers = { Cookie: cookie, Origin: `http://${host}` };
    this.laptop.window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url, { headers });
      }
    };
  }

  get phase() {
    return this.laptop.socket.fragments.controls?.match(/data-phase="(\w+)/)[1];
  }

  async gather() {
    await this.laptop.connect(`/ws/host/${this.code}`);
    await this.tv.start(this.code);
    for (const [number, phone] of this.phones.entries()) {
      await phone.start(this.code, `Player ${number}`);
      await until(() => phone.socket.fragments.me);
    }
    await until(() => this.phase === "Lobby");
    await this.move({ type: "configure", settings: this.settings });
  }

  async ask() {
    while (this.phase !== "Picking") {
      await this.step(this.phase === "Answering" ? { type: "judge", correct: true } : undefined);
    }
    const cell = this.played++;
    const [theme, index] = [Math.floor(cell / PRICES) % THEMES, cell % PRICES];
    await this.step({ type: "open_cell", theme, index });
    await until(() => this.phones.every((phone) => phone.state === "wait"));
  }

  open() {
    return this.move({ type: "next" });
  }

  async winner() {
    await until(() => this.phase === "Answering" && this.phones.some((phone) => phone.answers));
    return this.phones.findIndex((phone) => phone.answers);
  }

  async step(action = { type: "next" }) {
    const before = this.phase;
    await this.move(action);
    await until(() => this.phase !== before);
  }

  async move(action) {
    const reply = await this.laptop.socket.move(action);
    if (reply.type !== "done") throw new Error(`${action.type}: ${JSON.stringify(reply)}`);
  }
}
