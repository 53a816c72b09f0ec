import { stayAwake } from "./awake.js";
import { wireBuzzer } from "./buzzer.js";
import { wireControls } from "./controls.js";
import { saveDrafts } from "./drafts.js";
import { openScreen } from "./screen.js";
import { keepSeat } from "./seat.js";
import { soundForPlayer } from "./speaker.js";

const isSeated = () => document.getElementById("me") !== null;

const socket = openScreen();
keepSeat(socket);
wireControls(socket);
wireBuzzer(socket);
saveDrafts(socket);
soundForPlayer(socket, { isSeated });
stayAwake(socket, { isPlaying: () => isSeated() && !document.getElementById("farewell") });
