// Shows each cue that has a <template data-cue> on the page, for as long as its CSS animation.

const LONGEST_MS = 4000;
// Under reduced motion there is no animation to end.
const STILL_MS = 1500;
const MOST_AT_ONCE = 40;

const layer = document.getElementById("flashes");

// A game that marks its seats with data-sender has each reaction start from its sender's.
/**
 * @param {PageElement} element
 * @param {Cue} cue
 */
function placeOverSender(element, { name, seat }) {
  const sender = name === "reaction" && document.querySelector(`[data-sender="${seat}"]`);
  const box = sender && sender.getBoundingClientRect();
  if (!box || !box.width) return;
  element.dataset.overSender = "";
  element.style.setProperty("--x", `${box.left + box.width / 2}px`);
  element.style.setProperty("--y", `${box.top + box.height / 2}px`);
}

/** @param {Cue} cue */
function flash(cue) {
  const template = document.querySelector(`template[data-cue="${cue.name}"]`);
  const model = template && template.content.firstElementChild;
  if (!model || layer.childElementCount >= MOST_AT_ONCE) return;
  const element = model.cloneNode(true);
  for (const place of element.querySelectorAll("[data-text]")) {
    place.textContent = String(cue[place.dataset.text] || "");
  }
  element.style.setProperty("--chance", String(Math.random()));
  placeOverSender(element, cue);
  element.addEventListener("animationend", () => element.remove());
  layer.append(element);
  const isStill = getComputedStyle(element).animationName === "none";
  setTimeout(() => element.remove(), isStill ? STILL_MS : LONGEST_MS);
}

/** @param {RoomSocket} socket */
export function showCues(socket) {
  /** @type {number} */
  let shownScene = null;

  socket.on("update", ({ scene, cues = [] }) => {
    // A stamp belongs to the scene that it came with.
    if (scene !== shownScene) for (const stamp of layer.querySelectorAll(".stamp")) stamp.remove();
    shownScene = scene;
    cues.forEach(flash);
  });
}
