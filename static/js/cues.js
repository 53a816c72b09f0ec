// Shows each cue that has a <template data-cue> on the page, for as long as its CSS animation.

const LONGEST_MS = 4000;
// Under reduced motion there is no animation to end.
const STILL_MS = 1500;
const MOST_AT_ONCE = 40;

const layer = document.getElementById("flashes");

export function flash(cue) {
  const template = document.querySelector(`template[data-cue="${cue.name}"]`);
  if (!template?.content.firstElementChild || layer.childElementCount >= MOST_AT_ONCE) return;
  const element = template.content.firstElementChild.cloneNode(true);
  for (const place of element.querySelectorAll("[data-text]")) {
    place.textContent = cue[place.dataset.text];
  }
  element.style.setProperty("--chance", Math.random());
  element.addEventListener("animationend", () => element.remove());
  layer.append(element);
  setTimeout(() => element.remove(), element.getAnimations().length ? LONGEST_MS : STILL_MS);
}

export function showCues(socket) {
  let shownScene = null;

  socket.on("update", ({ scene, cues = [] }) => {
    // A stamp belongs to the scene that it came with.
    if (scene !== shownScene) layer.querySelectorAll(".stamp").forEach((stamp) => stamp.remove());
    shownScene = scene;
    cues.forEach(flash);
  });
}
