import { stayAwake } from "../awake.js";
import { wireControls } from "../controls.js";
import { keepSeat } from "../seat.js";
import { wireChat } from "./chat.js";
import { showScenes } from "./scenes.js";
import { soundTheTable } from "./sound.js";
import { openTable } from "./table.js";

const WEEK_SECONDS = 7 * 24 * 60 * 60;
const TABLES_KEPT = 20;

const isHere = () => document.getElementById("me") !== null;
const hasNoTv = () => document.querySelector("#me[data-has-tv]") === null;

// Once, so that a name can be rubbed out and another typed.
let nickname = document.querySelector("meta[name=nickname]").content;
function offerNickname() {
  const field = document.querySelector("#name-form #name");
  if (!field || !nickname) return;
  field.value ||= nickname;
  field.dataset.edited = "";
  nickname = "";
}

// Other pages then offer the way back to this game, even if it begins while the phone is away.
function rememberTable() {
  const isSeated = isHere() && !document.querySelector("#me .mate");
  if (!isSeated || !location.pathname.startsWith("/join/")) return;
  const { code } = document.querySelector("[data-code]").dataset;
  try {
    const token = sessionStorage.getItem(`seat:${code}`);
    const kept = document.cookie.match(/(?:^|; )table=([^;]+)/)?.[1].split("~") ?? [];
    if (!token || kept.includes(`${code}.${token}`)) return;
    const tables = [`${code}.${token}`, ...kept].slice(0, TABLES_KEPT).join("~");
    const secure = location.protocol === "https:" ? "; secure" : "";
    document.cookie = `table=${tables}; path=/; max-age=${WEEK_SECONDS}; samesite=lax${secure}`;
  } catch {
    // With storage switched off, the address is the only way back.
  }
}

const socket = openTable();
socket.on("update", rememberTable);
socket.on("update", offerNickname);
keepSeat(socket);
wireControls(socket);
wireChat(socket);
showScenes(socket, { whole: ".table-stage", aside: ".table-me" });
soundTheTable(socket, { isOn: isHere, isLoud: hasNoTv });
stayAwake(socket, { isPlaying: isHere });
