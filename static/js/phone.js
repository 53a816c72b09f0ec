import { wireBuzzer } from "./buzzer.js";
import { wireControls } from "./controls.js";
import { saveDrafts } from "./drafts.js";
import { openScreen } from "./screen.js";
import { keepSeat } from "./seat.js";

const socket = openScreen();
keepSeat(socket);
wireControls(socket);
wireBuzzer(socket);
saveDrafts(socket);
