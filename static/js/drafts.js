// Saves an answer or a bet as it is typed, for teammates, "Don't wait" and a reload to find.

const GAP_MS = 200;

export function saveDrafts(socket) {
  let timer = 0;
  let timing = "";

  function save() {
    timer = 0;
    const field = document.querySelector("[data-draft][data-edited]");
    if (field) socket.move({ type: field.dataset.draft || "draft", text: field.value });
  }

  function saveSoon() {
    timer ||= setTimeout(save, GAP_MS);
  }

  document.addEventListener("input", saveSoon);
  socket.on("status", saveSoon);
  // A pause refuses drafts, and an undo may take one back.
  socket.on("update", ({ scene, origin }) => {
    if (timing !== `${scene} ${origin}`) {
      saveSoon();
      document.querySelector("[data-against-time]")?.focus();
    }
    timing = `${scene} ${origin}`;
  });
}
