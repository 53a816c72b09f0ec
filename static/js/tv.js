import { stayAwake } from "./awake.js";
import { presentStage } from "./beats.js";
import { showCues } from "./cues.js";
import { unlockClipsOnTap } from "./kept_clips.js";
import { talkToMiniGames } from "./mini_games.js";
import { wirePlayerKeys } from "./player_keys.js";
import { preloadMedia } from "./preload.js";
import { openScreen } from "./screen.js";
import { soundTheShow } from "./speaker.js";

const socket = openScreen();
showCues(socket);
unlockClipsOnTap();
presentStage(socket, { progress: preloadMedia(socket) });
talkToMiniGames(socket);
soundTheShow(socket);
stayAwake(socket);
wirePlayerKeys(socket);
