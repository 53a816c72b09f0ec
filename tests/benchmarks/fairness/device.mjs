// Runs the page's own modules as a browser would, on a clock and a route of the device's own.
// Out here `performance.now()` is the machine's clock, which the modules never see.

import { readFileSync } from "node:fs";
import { createContext, SourceTextModule } from "node:vm";
import { route, socketOver } from "./network.mjs";

const SCRIPTS = new URL("../../../static/js/", import.meta.url);
const FRAME_MS = 17;

export class Device {
  constructor(plan, host, dial) {
    this.plan = plan;
    this.elements = {};
    this.modules = new Map();
    this.document = Object.assign(new EventTarget(), {
      getElementById: (id) => this.elements[id] ?? null,
      querySelectorAll: () => [],
    });
    this.window = createContext({
      document: this.document,
      performance: { now: () => this.ownTime(performance.now()) },
      WebSocket: socketOver(route(plan), dial),
      location: { protocol: "http:", host },
      navigator: {},
      addEventListener() {},
      requestAnimationFrame: (draw) => setTimeout(draw, FRAME_MS),
      ...{ setTimeout, clearTimeout, crypto, EventTarget, CustomEvent },
    });
  }

  ownTime(machineTime) {
    const { offset_ms, rate, tick_ms } = this.plan;
    return Math.floor((machineTime * rate + offset_ms) / tick_ms) * tick_ms;
  }

  machineTime(ownTime) {
    return (ownTime - this.plan.offset_ms) / this.plan.rate;
  }

  async connect(path) {
    const { RoomSocket } = await this.load("./socket.js");
    this.socket = new RoomSocket(path);
  }

  async load(name) {
    const module = this.module(name);
    await module.link((imported) => this.module(imported));
    await module.evaluate();
    return module.namespace;
  }

  module(name) {
    if (!this.modules.has(name)) {
      const source = readFileSync(new URL(name, SCRIPTS), "utf8");
      this.modules.set(name, new SourceTextModule(source, { context: this.window }));
    }
    return this.modules.get(name);
  }

  // In place of drawing a fragment: one of its elements, with that element's data attributes.
  draw(id, html) {
    const tag = html.match(new RegExp(`<[^<]*\\sid="${id}"[^>]*>`))?.[0];
    const attributes = [...(tag ?? "").matchAll(/\sdata-([\w-]+)(?:="([^"]*)")?/g)];
    const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    const dataset = attributes.map(([, name, value]) => [camelCase(name), value ?? ""]);
    this.elements[id] = tag && { dataset: Object.fromEntries(dataset) };
    return this.elements[id];
  }
}
