// "Your evening" on the host's screen. Its forms speak for themselves; this adds the files.

import { sendConfirmed } from "./controls.js";
import { explain } from "./toast.js";
import { follow, uploadFile } from "./upload.js";

const panel = document.getElementById("evening-panel");
const progress = document.getElementById("evening-progress");
const error = document.getElementById("evening-error");

// Sending fills the first half of the bar, and converting the second.
/** @param {PageElement} input */
async function convertedFile(input) {
  const [chosen] = input.files;
  const kind = input.dataset.upload;
  input.value = "";
  /** @type {(start: number) => (done: number) => void} */
  const from = (start) => (done) => progress.setAttribute("value", String(start + done / 2));
  const id = await uploadFile(chosen, { purpose: "media", convert: false, onProgress: from(0) });
  return follow(`/editor/uploads/${id}/evening/${kind}`, from(0.5));
}

/**
 * @param {RoomSocket} socket
 * @param {PageElement} input
 */
async function addFile(socket, input) {
  const { loop } = input.dataset;
  const { file, name } = await convertedFile(input);
  const command = loop
    ? { type: "set_music", loop, file, name }
    : { type: "set_evening", logo: file };
  // A phone's page sleeps while its owner looks through their photos.
  const reply = await sendConfirmed(socket, () => socket.ask(command));
  explain(reply, error);
}

/** @param {RoomSocket} socket */
export function wireEveningPanel(socket) {
  let adding = 0;
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-opens-evening]")) return;
    error.textContent = "";
    panel.showModal();
  });

  panel.addEventListener("change", async ({ target }) => {
    if (!target.matches("[data-upload]") || !target.files.length) return;
    error.textContent = "";
    adding += 1;
    progress.hidden = false;
    await addFile(socket, target).catch((failure) => (error.textContent = failure.message));
    adding -= 1;
    progress.hidden = adding === 0;
    if (error.textContent && !panel.open) panel.showModal();
  });

  panel.addEventListener(
    "submit",
    ({ target }) => target.matches("[data-closes]") && panel.close(),
  );

  // The host's keys would run the game behind the dialog.
  for (const name of ["keydown", "keyup"]) {
    panel.addEventListener(name, (event) => event.stopPropagation());
  }
}
