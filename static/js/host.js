import { ignoreDoubleClicks, wireControls } from "./controls.js";
import { wireKeys } from "./keys.js";
import { playMedia } from "./media.js";
import { openScreen } from "./screen.js";

const socket = openScreen();
wireControls(socket);
playMedia(socket, {
  isMine: () =>
    !document.querySelector("[data-has-board]") || document.querySelector("#play-here:checked"),
});
ignoreDoubleClicks();
wireKeys();
