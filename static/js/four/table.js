// A table's fragments are the same for every viewer, so the viewer's payout comes over HTTP.

import { wireColumnKeys } from "./columns.js";
import { leaveFullScreen, wireFullScreen } from "./full_screen.js";

const RETRY_MS = 3000;

let ending = null;

async function fetchEnding(address) {
  try {
    const response = await fetch(address);
    if (response.ok) return await response.text();
  } catch {
    // The room's own notice says that the connection is down.
  }
  setTimeout(() => {
    ending = null;
    refresh();
  }, RETRY_MS);
  return null;
}

// Each update of the stage wipes what was put into it.
async function refresh() {
  if (!document.getElementById("full-screen")) leaveFullScreen();
  const place = document.getElementById("four-after");
  if (!place) {
    ending = null;
    return;
  }
  const html = await (ending ??= fetchEnding(place.dataset.address));
  if (html === null || place.hasAttribute("data-filled")) return;
  place.toggleAttribute("data-filled");
  place.innerHTML = html;
}

const stage = document.querySelector(".table-stage");
if (stage) {
  new MutationObserver(refresh).observe(stage, { subtree: true, childList: true });
  wireColumnKeys();
  wireFullScreen();
}
