// The host's keys. Each clicks the button that carries its name in `data-key`.
// They go by position (`event.code`), so the keyboard's language does not matter.

import { SENDERS } from "./controls.js";
import { SETTLE_MS } from "./stray_taps.js";

/** @type {Record<string, string>} */
const KEYS = {
  Space: "next",
  Enter: "next",
  NumpadEnter: "next",
  Equal: "right",
  NumpadAdd: "right",
  Minus: "wrong",
  NumpadSubtract: "wrong",
  KeyP: "pause",
  KeyS: "standings",
};

/** @param {KeyboardEvent} event */
function nameOf(event) {
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return event.code === "KeyZ" && !event.shiftKey ? "undo" : undefined;
  }
  return KEYS[event.code];
}

/** @param {PageEvent<KeyboardEvent>} event */
function belongsToTarget({ code, target }) {
  if (target.matches("input[type=checkbox]")) return code === "Space" && usingKeyboard;
  if (target.matches("[role=switch]") && code === "Space") return usingKeyboard;
  if (target.matches("input, textarea, select")) return true;
  return code.endsWith("Enter") && target.matches("button, a, summary");
}

let usingKeyboard = false;
/** @type {{ name: string, at: number }} */
let last = null;
let hasActed = false;

// The second half of a double press must not skip or judge what the first has only just shown.
/**
 * @param {string} name
 * @param {number} at
 */
function press(name, at) {
  const button = document.querySelector(`[data-key="${name}"]`);
  const isDouble = last && at - last.at < SETTLE_MS;
  if (!button || (isDouble && button.matches("[data-unhurried]"))) return;
  last = { name, at };
  button.click();
}

// When a timer moves on just before the host does, their Space is such a second half too.
/** @param {RoomSocket} socket */
function countTimersAsPresses(socket) {
  /** @type {number} */
  let shown = null;
  socket.on("update", ({ scene }) => {
    if (scene === shown) return;
    const isReplaced = document.querySelector('[data-key="next"][data-fresh]');
    if (isReplaced && !hasActed) last = { name: "next", at: performance.now() };
    [shown, hasActed] = [scene, false];
  });
}

/** @param {RoomSocket} socket */
export function wireKeys(socket) {
  countTimersAsPresses(socket);
  document.addEventListener("click", ({ target }) => {
    hasActed ||= target.closest(SENDERS) !== null;
  });
  document.addEventListener("pointerdown", () => ([usingKeyboard, last] = [false, null]));

  document.addEventListener("keydown", (event) => {
    usingKeyboard ||= event.code === "Tab";
    const name = nameOf(event);
    if (name !== last?.name) last = null;
    if (!name || belongsToTarget(event)) return;
    event.preventDefault();
    if (!event.repeat) press(name, event.timeStamp);
  });

  // Firefox clicks a focused button when Space comes up, whatever was done with it going down.
  document.addEventListener("keyup", (event) => {
    if (event.code === "Space" && !belongsToTarget(event)) event.preventDefault();
  });
}
