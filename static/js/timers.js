// Whatever follows the game clock without a word from the server:
// [data-show-from] and [data-show-until] come and go, [data-timer-until] runs down,
// and [data-seconds-until] counts. With reduced motion a timer moves once a second.

import { fit } from "./fit.js";

/** @type {{ from: string, at: number }} */
let cameUp = null;

// A reply is timed from the moment when this screen got the clock, however slow its network.
export function sinceClockCameUp() {
  return cameUp && performance.now() - cameUp.at;
}

function noteClock() {
  const clock = document.getElementById("time-left");
  if (!clock) cameUp = null;
  else if (!cameUp || cameUp.from !== clock.dataset.timerFrom) {
    cameUp = { from: clock.dataset.timerFrom, at: performance.now() };
  }
}

/** @param {Pick<RoomSocket, "clock" | "on">} socket */
export function runTimers(socket) {
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  let frame = 0;
  let step = 0;

  function update() {
    cancelAnimationFrame(frame);
    clearTimeout(step);
    const now = socket.clock.read();
    if (now === null) return;
    let pending = false;
    let stepMs = Infinity;

    for (const element of document.querySelectorAll("[data-show-from], [data-show-until]")) {
      const from = Number(element.dataset.showFrom || -Infinity);
      const until = Number(element.dataset.showUntil || Infinity);
      const hidden = now < from || now >= until;
      if (element.hidden !== hidden) {
        element.hidden = hidden;
        fit(element.closest("[data-slot]"));
      }
      if (now < from || (now < until && until !== Infinity)) pending = true;
    }

    for (const timer of document.querySelectorAll("[data-timer-until]")) {
      const [from, until] = [Number(timer.dataset.timerFrom), Number(timer.dataset.timerUntil)];
      const left = Math.min(Math.max((until - now) / (until - from), 0), 1);
      timer.style.setProperty("--left", String(left));
      if (now >= until) continue;
      if (still.matches) stepMs = Math.min(stepMs, (until - now) % 1000 || 1000);
      else pending = true;
    }

    for (const counter of document.querySelectorAll("[data-seconds-until]")) {
      const left = Math.max(Math.ceil((Number(counter.dataset.secondsUntil) - now) / 1000), 0);
      if (counter.textContent !== String(left)) counter.textContent = String(left);
      counter.toggleAttribute("data-over", left === 0);
    }

    if (socket.clock.paused) return;
    if (pending) frame = requestAnimationFrame(update);
    else if (stepMs < Infinity) step = setTimeout(update, stepMs);
  }

  socket.on("update", noteClock);
  socket.on("update", update);
  socket.on("clock", update);
}
