// The buzzer's light on the TV. An old TV takes half a second to lay a scene out, so the light is
// set going first, as an animation, which the browser runs even while the page is busy.

import { paint } from "./paint.js";

/** @type {KeyframeAnimationOptions} */
const AT_ONCE = { duration: 1000, easing: "step-start", fill: "forwards" };

/** @param {RoomSocket} socket */
export function keepLight(socket) {
  const light = document.getElementById("light");
  /** @type {Animation} */
  let lighting = null;
  // On the server's own clock, since an undo or a pause moves the game's.
  /** @type {number} */
  let setFor = null;

  // Returns whether it has set the light going.
  function follow() {
    const mood = document.getElementById("mood");
    const litAt = mood && !socket.clock.paused && mood.dataset.litAt;
    const now = socket.clock.read();
    if (litAt && now === null) return false;
    const wanted = litAt ? socket.clock.origin + Number(litAt) : null;
    if (wanted === setFor) return false;
    setFor = wanted;
    if (lighting) lighting.cancel();
    if (!litAt) return false;
    lighting = light.animate({ opacity: [0, 1] }, AT_ONCE);
    lighting.startTime = performance.now() + Number(litAt) - now;
    return true;
  }

  socket.on("arriving", ({ parts }) => {
    paint({ mood: parts.mood }, { whole: false });
    if (follow()) socket.holdForAFrame();
  });
  socket.on(["update", "clock"], follow);
}
