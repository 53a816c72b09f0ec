// The TV's picture on the screen of a player who cannot see it. Other phones never load this.

import { presentStage } from "./beats.js";
import { showCues } from "./cues.js";
import { fit } from "./fit.js";

/** @param {HTMLElement} link */
const loaded = (link) =>
  new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });

/** @param {RoomSocket} socket */
export async function openOwnTv(socket) {
  const tv = document.getElementById("own-tv");
  const styles = document.getElementById("own-tv-styles").content.cloneNode(true);
  const arrivals = [...styles.querySelectorAll("link")].map(loaded);
  document.head.append(styles);
  await Promise.all(arrivals);

  function update() {
    const hidden = !tv.querySelector(".stage > *");
    if (tv.hidden === hidden) return;
    tv.hidden = hidden;
    fit(document);
  }

  socket.on("update", update);
  update();
  // What is in the hand decides how much room the picture gets, and the other way round.
  new ResizeObserver(() => fit(document)).observe(tv.querySelector(".stage"));
  showCues(socket);
  presentStage(socket, { reports: false });
}
