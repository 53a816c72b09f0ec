import { showCues } from "./cues.js";
import { playMedia } from "./media.js";
import { preloadMedia } from "./preload.js";
import { openScreen } from "./screen.js";

const socket = openScreen();
showCues(socket);
playMedia(socket, { progress: preloadMedia(socket) });
