// The host's page holds only the start of a long list of players, so the room does the searching.

const FIELD = "#find-player";

/** @param {RoomSocket} socket */
export function wirePlayerSearch(socket) {
  const ask = () => {
    const field = document.querySelector(FIELD);
    if (field) socket.tell({ type: "find", text: field.value });
  };
  document.addEventListener("input", ({ target }) => target.matches(FIELD) && ask());
  socket.on("open", ask);
}
