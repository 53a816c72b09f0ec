// A phone and a TV with the real page's scripts. Each calls `onLight` with the machine's time.

import { Device } from "./device.mjs";

export class Phone extends Device {
  state = null;
  answers = false;

  async start(code, name) {
    const { wireBuzzer } = await this.load("./buzzer.js");
    await this.connect(`/ws/join/${code}`);
    this.socket.on("open", () => this.socket.tell({ type: "join", name }));
    this.socket.on("update", ({ parts }) => "stage" in parts && this.drawStage(parts.stage));
    wireBuzzer(this.socket);
  }

  drawStage(html) {
    this.answers = html.includes('id="your-answer"');
    const button = this.draw("buzzer", html);
    if (!button) {
      this.state = null;
      return;
    }
    Object.defineProperty(button.dataset, "state", {
      get: () => this.state,
      set: (state) => {
        if (state === "go") this.onLight(performance.now());
        this.state = state;
      },
    });
  }

  touch(at) {
    const target = { closest: () => this.elements.buzzer };
    const event = Object.defineProperties(new Event("pointerdown"), {
      target: { value: target },
      timeStamp: { value: this.ownTime(at) },
    });
    this.document.dispatchEvent(event);
  }

  stamp(at) {
    const opening = Number(this.elements.buzzer?.dataset.opening);
    if (!opening) return;
    this.socket.move({ type: "press", opening, at: this.socket.clock.read(this.ownTime(at)) });
  }
}

export class Tv extends Device {
  async start(code) {
    const { keepLight } = await this.load("./light.js");
    await this.connect(`/ws/board/${code}`);
    const startAt = (time) => this.onLight(Math.max(this.machineTime(time), performance.now()));
    this.elements.light = {
      animate: () => Object.defineProperty({ cancel() {} }, "startTime", { set: startAt }),
    };
    this.socket.on("arriving", ({ parts }) => "mood" in parts && this.draw("mood", parts.mood));
    keepLight(this.socket);
  }
}
