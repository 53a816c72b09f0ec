import { stayAwake } from "./awake.js";
import { wireBuzzer } from "./buzzer.js";
import { wireControls } from "./controls.js";
import { saveDrafts } from "./drafts.js";
import { followEvening } from "./evening.js";
import { unlockClipsOnTap } from "./kept_clips.js";
import { talkToMiniGames } from "./mini_games.js";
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
followEvening(socket);
talkToMiniGames(socket);
soundForPlayer(socket, { isSeated, isRemote });
stayAwake(socket, { isPlaying: () => isSeated() && !document.getElementById("farewell") });

document.addEventListener("click", ({ target }) => {
  if (target.id === "keep-picture") import("./keepsake.js").then((one) => one.showKeepsake());
});

socket.on("update", ({ parts }) => {
  if ("stage" in parts) document.querySelector("#keepsake[open]")?.close();
});

// The tap that asks for the TV's picture comes before its script does.
unlockClipsOnTap();
let hasOwnTv = false;
socket.on("update", () => {
  if (location.hash === "#no-tv" && isSeated()) {
    history.replaceState(null, "", location.pathname + location.search);
    socket.ask({ type: "set_tv", has_tv: false });
  }
  if (hasOwnTv || !isRemote()) return;
  hasOwnTv = true;
  import("./own_tv.js").then(({ openOwnTv }) => openOwnTv(socket));
});
