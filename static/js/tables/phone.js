import { stayAwake } from "../awake.js";
import { wireControls } from "../controls.js";
import { keepSeat } from "../seat.js";
import { wireChat } from "./chat.js";
import { soundTheTable } from "./sound.js";
import { openTable } from "./table.js";

const isHere = () => document.getElementById("me") !== null;
const hasNoTv = () => document.querySelector("#me[data-has-board]") === null;

// Once, so that a name can be rubbed out and another typed.
let nickname = document.querySelector("meta[name=nickname]").content;
function offerNickname() {
  const field = document.querySelector("#name-form #name");
  if (!field || !nickname) return;
  field.value ||= nickname;
  field.dataset.edited = "";
  nickname = "";
}

const socket = openTable();
socket.on("update", offerNickname);
keepSeat(socket);
wireControls(socket);
wireChat(socket);
soundTheTable(socket, { isOn: isHere, isLoud: hasNoTv });
stayAwake(socket, { isPlaying: isHere });
