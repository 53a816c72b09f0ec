// Shows a game's big moments. The server keeps each ready in a template, and a cue brings it on.
// Cues are never sent twice, so a reload or a reconnect replays nothing.

import { flourish } from "../flourishes.js";
import { measure } from "../measure.js";

const STAY_MS = 3000;
const FINALE_STAY_MS = 4500;
const LEAVE_MS = 250;
// The last move is seen and heard first: the line is struck through, or the kitten goes off.
const FINALE_WAIT_MS = 1800;
const FINALE = ["victory", "you_won", "draw"];

/** @param {Cue} cue */
const isFinale = ({ name }) => FINALE.includes(name);

/** @param {Cue} cue */
export function sceneFor({ name }) {
  const ready = document.querySelector("template#scenes");
  return ready && ready.content.querySelector(`[data-scene="${name}"]`);
}

/**
 * Hands on each update's cues, and those of the game's end a moment later.
 * @param {RoomSocket} socket
 * @param {(cues: Cue[]) => void} handle
 */
export function onCues(socket, handle) {
  socket.on("update", ({ cues = [] }) => {
    const now = cues.filter((cue) => cue.name !== "reaction" && !isFinale(cue));
    if (now.length) handle(now);
    if (cues.some(isFinale)) setTimeout(handle, FINALE_WAIT_MS, cues.filter(isFinale));
  });
}

/**
 * A scene that is `whole` covers the game, and any other stands aside from it. On the TV the styles
 * say where that is; a phone names the two boxes in `places`.
 * @param {RoomSocket} socket
 * @param {{ whole: string, aside: string }} [places]
 */
export function showScenes(socket, places) {
  /** @type {PageElement} */
  let shown = null;

  function place() {
    if (!shown) return;
    if (places) {
      const box = document.querySelector(shown.matches(".whole") ? places.whole : places.aside);
      const { left, top, width, height } = box.getBoundingClientRect();
      for (const [side, px] of Object.entries({ left, top, width, height })) {
        shown.style.setProperty(side, `${px}px`);
      }
      shown.hidden = !width;
    }
    measure();
  }

  function stepAside() {
    if (shown) shown.classList.remove("whole");
    place();
  }

  function clear() {
    if (shown) shown.remove();
    shown = null;
  }

  /**
   * @param {Cue} cue
   * @param {boolean} isMyMove
   */
  function show(cue, isMyMove) {
    clear();
    const scene = sceneFor(cue).cloneNode(true);
    shown = document.querySelector(".live").appendChild(scene);
    if (isMyMove) scene.classList.remove("whole");
    place();
    flourish();
    const stayMs = isFinale(cue) ? FINALE_STAY_MS : STAY_MS;
    setTimeout(() => scene.classList.add("leaving"), stayMs);
    setTimeout(() => shown === scene && clear(), stayMs + LEAVE_MS);
    scene.addEventListener("click", clear);
  }

  onCues(socket, (cues) => {
    const cue = cues.filter(sceneFor).pop();
    const isMyMove = cues.some(({ name }) => name === "your_move");
    if (cue) show(cue, isMyMove);
    else stepAside();
  });
  socket.on("update", () => (document.querySelector("#scenes") ? place() : clear()));
  socket.on("status", clear);
  addEventListener("resize", place);
  addEventListener("keydown", clear);
}
