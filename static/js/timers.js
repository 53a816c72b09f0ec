// Whatever follows the game clock without a word from the server:
// [data-show-from] and [data-show-until] come and go, [data-timer-until] runs down,
// and [data-seconds-until] counts. It sleeps between changes, and leaves a timer's run to CSS.
// In calm mode, and on a phone's battery, a timer moves once a second.

import { fit } from "./fit.js";
import { isCalm } from "./flourishes.js";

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

/**
 * @param {PageElement} timer
 * @param {number} left
 * @param {number} runMs
 */
function runDown(timer, left, runMs) {
  timer.style.setProperty("--run", "0s");
  timer.style.setProperty("--left", String(left));
  // Reading the style makes it the start of the transition.
  if (!runMs || !getComputedStyle(timer, "::before").transform) return;
  timer.style.setProperty("--run", `${runMs}ms`);
  timer.style.setProperty("--left", "0");
}

/** @param {Pick<RoomSocket, "clock" | "on">} socket */
export function runTimers(socket) {
  const isPhone = document.documentElement.classList.contains("phone-screen");
  let alarm = 0;

  function update() {
    clearTimeout(alarm);
    const now = socket.clock.read();
    if (now === null) return;
    const changes = [Infinity];
    /** @param {number} until */
    const nextSecond = (until) => Math.min(now + ((until - now) % 1000 || 1000), until);

    for (const element of document.querySelectorAll("[data-show-from], [data-show-until]")) {
      const from = Number(element.dataset.showFrom || -Infinity);
      const until = Number(element.dataset.showUntil || Infinity);
      const hidden = now < from || now >= until;
      if (element.hidden !== hidden) {
        element.hidden = hidden;
        fit(element.closest("[data-slot]"));
      }
      changes.push(from, until);
    }

    for (const timer of document.querySelectorAll("[data-timer-until]")) {
      const [from, until] = [Number(timer.dataset.timerFrom), Number(timer.dataset.timerUntil)];
      const left = Math.min(Math.max((until - now) / (until - from), 0), 1);
      const glides = !(isCalm() || isPhone || socket.clock.paused) && from <= now;
      runDown(timer, left, glides ? Math.max(until - now, 0) : 0);
      if (!glides) changes.push(from, nextSecond(until));
    }

    for (const counter of document.querySelectorAll("[data-seconds-until]")) {
      const until = Number(counter.dataset.secondsUntil);
      const left = Math.max(Math.ceil((until - now) / 1000), 0);
      if (counter.textContent !== String(left)) counter.textContent = String(left);
      counter.toggleAttribute("data-over", left === 0);
      changes.push(nextSecond(until));
    }

    const next = Math.min(...changes.filter((moment) => moment > now));
    if (next < Infinity && !socket.clock.paused) {
      alarm = setTimeout(update, next - socket.clock.read());
    }
  }

  socket.on("update", noteClock);
  socket.on("update", update);
  socket.on("clock", update);
}
