// What the host's page, the TV and the phone have in common.

import { fit, keepFitting } from "./fit.js";
import { flourish } from "./flourishes.js";
import { paint } from "./paint.js";
import { RoomSocket } from "./socket.js";
import { keepSpotsPlaced, placeSpots } from "./spots.js";
import { guardTapsAround, guardTapsOnUnfolding } from "./stray_taps.js";
import { runTimers } from "./timers.js";
import { keepUncovering } from "./uncovering.js";

export function openScreen() {
  const { socket: path, game: ours } = document.querySelector("[data-socket]").dataset;
  const socket = new RoomSocket(path + location.search);
  let whole = true;
  let movingOn = false;

  socket.on("open", () => (whole = true));
  socket.on("status", (status) => (document.documentElement.dataset.connection = status));
  socket.on("closed", ({ text }) => (document.getElementById("closed-reason").textContent = text));
  socket.on("update", ({ parts, game, scene }) => {
    // The room has moved on to another game, which has a page of its own.
    if (game && ours && game !== ours) movingOn = true;
    if (movingOn) return game && location.reload();
    guardTapsAround(() => fit(...paint(parts, { whole })), scene);
    placeSpots();
    flourish();
    whole = false;
  });

  guardTapsOnUnfolding();
  keepFitting();
  keepSpotsPlaced();
  runTimers(socket);
  socket.on(["update", "clock"], keepUncovering(socket.clock));
  return socket;
}
