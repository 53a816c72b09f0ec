import { stayAwake } from "../awake.js";
import { wireControls } from "../controls.js";
import { keepSeat } from "../seat.js";
import { wireChat } from "./chat.js";
import { soundTheTable } from "./sound.js";
import { openTable } from "./table.js";

const isHere = () => document.getElementById("me") !== null;
const hasNoTv = () => document.querySelector("#me[data-has-board]") === null;

const socket = openTable();
keepSeat(socket);
wireControls(socket);
wireChat(socket);
soundTheTable(socket, { isOn: isHere, isLoud: hasNoTv });
stayAwake(socket, { isPlaying: isHere });
