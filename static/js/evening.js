// What the host's own evening needs of a live screen's script.

/** @param {number} seconds */
const written = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// The game clock stands still in an interval, so this follows the server's own.
/** @param {RoomSocket} socket */
function countIntervalDown(socket) {
  let timer = 0;

  function show() {
    clearTimeout(timer);
    if (socket.clock.offset === null) return;
    const now = performance.now() + socket.clock.offset;
    for (const counter of document.querySelectorAll("[data-interval-until]")) {
      const leftMs = Math.max(Number(counter.dataset.intervalUntil) - now, 0);
      const text = written(Math.ceil(leftMs / 1000));
      if (counter.textContent !== text) counter.textContent = text;
      counter.toggleAttribute("data-over", leftMs === 0);
      clearTimeout(timer);
      if (leftMs) timer = setTimeout(show, leftMs % 1000 || 1000);
    }
  }

  socket.on(["update", "clock"], show);
}

function tintBrowser() {
  const ground = getComputedStyle(document.documentElement).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]").content = ground.trim();
}

/** @param {RoomSocket} socket */
export function followEvening(socket) {
  countIntervalDown(socket);
  socket.on("update", ({ parts }) => parts.evening && tintBrowser());
}
