// Runs before a real page's scripts. It gives the page a clock of its own, and keeps the machine's.

((plan) => {
  const trueNow = performance.now.bind(performance);
  const machineTime = () => performance.timeOrigin + trueNow();
  const ownTime = (time) => Math.floor((time * plan.rate) / plan.tick_ms) * plan.tick_ms;
  const trueStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  // The TV hands its light to the browser, which goes by the true clock.
  if (!location.pathname.startsWith("/board")) {
    performance.now = () => ownTime(trueNow());
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return ownTime(trueStamp.call(this));
      },
    });
  }

  // The page keeps its socket to itself, but announces each message from it.
  let socket;
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === "update") socket = this;
    return dispatchEvent.call(this, event);
  };

  const nextFrame = () => new Promise(requestAnimationFrame);
  const sleepUntil = (at) => new Promise((resolve) => setTimeout(resolve, at - machineTime()));

  function buzzerTurnsGreen() {
    const buzzer = document.getElementById("buzzer");
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (buzzer.dataset.state !== "go") return;
        observer.disconnect();
        resolve(machineTime());
      });
      observer.observe(buzzer, { attributeFilter: ["data-state"] });
    });
  }

  async function phoneLights() {
    const set = await buzzerTurnsGreen();
    await nextFrame();
    return { set, drawn: machineTime() };
  }

  async function tvLights() {
    const light = document.getElementById("light");
    while (getComputedStyle(light).opacity === "0") await nextFrame();
    return { drawn: machineTime() };
  }

  async function touchAt(moment) {
    await sleepUntil(moment);
    const event = new PointerEvent("pointerdown", { bubbles: true });
    const at = machineTime();
    const buzzer = document.getElementById("buzzer");
    if (buzzer && plan.stamps) {
      const opening = Number(buzzer.dataset.opening);
      socket.move({ type: "press", opening, at: socket.clock.read(event.timeStamp) });
    } else {
      buzzer?.dispatchEvent(event);
    }
    return at;
  }

  window.race = {
    watch() {
      this.light = document.getElementById("buzzer") ? phoneLights() : tvLights();
    },
    touchAt(moment) {
      this.finger = touchAt(moment);
    },
    touchAfterLight(reactionMs) {
      this.finger = this.light.then(({ drawn }) => touchAt(drawn + reactionMs));
    },
  };
})(window.plan);
