// Shows each cue that has a <template data-cue> on the page, for as long as its CSS animation.

const LONGEST_MS = 4000;
const MOST_AT_ONCE = 40;

export function showCues(socket) {
  const layer = document.getElementById("flashes");

  let shownScene = null;

  socket.on("update", ({ scene, cues = [] }) => {
    // A stamp belongs to the scene that it came with.
    if (scene !== shownScene) layer.querySelectorAll(".stamp").forEach((stamp) => stamp.remove());
    shownScene = scene;
    for (const cue of cues) {
      const template = document.querySelector(`template[data-cue="${cue.name}"]`);
      if (!template || layer.childElementCount >= MOST_AT_ONCE) continue;
      const flash = template.content.firstElementChild.cloneNode(true);
      for (const place of flash.querySelectorAll("[data-text]")) {
        place.textContent = cue[place.dataset.text];
      }
      flash.style.setProperty("--chance", Math.random());
      flash.addEventListener("animationend", () => flash.remove());
      setTimeout(() => flash.remove(), LONGEST_MS);
      layer.append(flash);
    }
  });
}
