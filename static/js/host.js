import { stayAwake } from "./awake.js";
import { presentStage } from "./beats.js";
import { ignoreDoubleClicks, wireControls } from "./controls.js";
import { sendDraftsOnDontWait } from "./drafts.js";
import { followEvening } from "./evening.js";
import { wireEveningPanel } from "./evening_panel.js";
import { unlockClipsOnTap } from "./kept_clips.js";
import { wireKeys } from "./keys.js";
import { talkToMiniGames } from "./mini_games.js";
import { wirePlayHere } from "./play_here.js";
import { wirePlayerKeys } from "./player_keys.js";
import { wirePlayerSearch } from "./player_search.js";
import { openScreen } from "./screen.js";
import { soundTheShow } from "./speaker.js";

const isHandedOver = wirePlayHere();
const isMine = () =>
  !(document.querySelector("[data-has-tv]") || isHandedOver()) ||
  document.querySelector("#play-here:checked") !== null;
// Only a screen that judges has the answers' key.
const role = () => (document.querySelector("#controls .key") ? "showman" : "viewer");

const socket = openScreen();
wireControls(socket);
sendDraftsOnDontWait(socket);
unlockClipsOnTap();
presentStage(socket, { isMine });
talkToMiniGames(socket, { role, isMine });
soundTheShow(socket, { isMine });
stayAwake(socket);
ignoreDoubleClicks();
wireKeys(socket);
wirePlayerKeys(socket);
wirePlayerSearch(socket);
followEvening(socket);
wireEveningPanel(socket);
