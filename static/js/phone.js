import { stayAwake } from "./awake.js";
import { wireBuzzer } from "./buzzer.js";
import { wireControls } from "./controls.js";
import { saveDrafts } from "./drafts.js";
import { openScreen } from "./screen.js";
import { keepSeat } from "./seat.js";
import { soundForPlayer } from "./speaker.js";

const isSeated = () => document.getElementById("me") !== null;
const isRemote = () => document.querySelector("#tv-switch[aria-pressed=true]") !== null;

const socket = openScreen();
keepSeat(socket);
wireControls(socket);
wireBuzzer(socket);
saveDrafts(socket);
soundForPlayer(socket, { isSeated, isRemote });
stayAwake(socket, { isPlaying: () => isSeated() && !document.getElementById("farewell") });

let ownTv = null;
socket.on("update", () => {
  if (location.hash === "#no-tv" && isSeated()) {
    history.replaceState(null, "", location.pathname + location.search);
    socket.ask({ type: "set_tv", has_tv: false });
  }
  if (isRemote()) ownTv ??= import("./own_tv.js").then(({ openOwnTv }) => openOwnTv(socket));
});
