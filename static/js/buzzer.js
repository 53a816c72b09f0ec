// The phone's buzzer. It lights on the synced clock, and reports the time from light to finger.

import { vibrate } from "./tap.js";

// A guess that was being typed when its field went away may run on for a few keys.
const TYPING_GAP_MS = 700;

/** @param {RoomSocket} socket */
export function wireBuzzer(socket) {
  /** @type {string} */
  let opening = null;
  /** @type {number} */
  let litAt = null;
  let pressed = false;
  let unanswered = false;
  let timer = 0;
  let typingUntil = 0;

  const find = () => document.getElementById("buzzer");

  function update() {
    clearTimeout(timer);
    const button = find();
    if (button?.dataset.opening !== opening) {
      [opening, litAt, pressed] = [button?.dataset.opening, null, false];
    }
    if (!button) return;

    const now = socket.clock.read() ?? -Infinity;
    const opensAt = Number(button.dataset.opensAt ?? Infinity);
    const lockedUntil = Number(button.dataset.lockedUntil ?? -Infinity);
    const locked = now < lockedUntil;
    if (litAt === null && now >= opensAt && !socket.clock.paused) {
      litAt = performance.now();
      if (!locked) vibrate(40);
    }
    const state = stateOf(button, locked);
    if (state === "locked" && button.dataset.state !== "locked") vibrate([120, 60, 120]);
    button.dataset.state = state;

    const next = Math.min(...[opensAt, lockedUntil].filter((moment) => moment > now));
    if (Number.isFinite(next - now) && !socket.clock.paused) timer = setTimeout(update, next - now);
  }

  /**
   * @param {PageElement} button
   * @param {boolean} locked
   */
  function stateOf(button, locked) {
    if (socket.status !== "online") return "offline";
    if (button.dataset.taken !== undefined) return "taken";
    if (locked) return "locked";
    if (pressed) return "pressed";
    return litAt === null ? "wait" : "go";
  }

  /** @param {number} moment */
  async function press(moment) {
    const state = find().dataset.state;
    const action = { type: "press", opening: Number(opening) };
    if (state === "go" && moment >= litAt) {
      await pressLit({ ...action, lit_ms: moment - litAt });
    } else if (["wait", "taken", "go"].includes(state) && !unanswered) {
      // Its owner may be following the TV, ahead of this phone. The server will tell.
      unanswered = true;
      await socket.move({ ...action, at: socket.clock.read(moment) });
      unanswered = false;
    }
  }

  /** @param {Command} action */
  async function pressLit(action) {
    pressed = true;
    update();
    const reply = await socket.move(action);
    if (reply.type !== "done" && Number(opening) === action.opening) {
      pressed = false;
      update();
    }
  }

  /** @param {PageEvent} event */
  const onBuzzer = (event) => event.target.closest?.("#buzzer");

  document.addEventListener("pointerdown", (event) => {
    if (onBuzzer(event)) press(event.timeStamp);
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.id === "guess-field" || event.timeStamp < typingUntil;
    if (isTyping && event.key?.trim().length === 1) typingUntil = event.timeStamp + TYPING_GAP_MS;
    const free = !isTyping && (event.target === document.body || onBuzzer(event));
    if (!find() || !free || !["Space", "Enter"].includes(event.code)) return;
    event.preventDefault();
    if (!event.repeat) press(event.timeStamp);
  });
  // Safari zooms on a double tap and selects on a long one, whatever the CSS says.
  /** @param {PageEvent} event */
  const block = (event) => onBuzzer(event) && event.cancelable && event.preventDefault();
  document.addEventListener("touchstart", block, { passive: false });
  document.addEventListener("contextmenu", block);
  socket.on(["update", "clock", "status"], update);
}
