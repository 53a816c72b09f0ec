// Which screen sounds what. The show has one speaker in a room; a phone is for its owner alone.

import { isUnlocked, load, play, soundOnSilent, unlock } from "./sounds.js";
import { askForTap, onTap, vibrate } from "./tap.js";

// From the name of a cue to the name of its sound.
/** @type {Record<string, string>} */
const SHOW = {
  pressed: "press",
  called_on: "press",
  false_start: "false_start",
  right: "right",
  wrong: "wrong",
  unsure: "surprise",
  confirmed: "right",
  time_up: "time_up",
  cat: "cat",
  auction: "auction",
  bid: "bid",
  all_in: "all_in",
  surprise: "surprise",
  round: "round",
  drum_roll: "drum_roll",
  victory: "victory",
};
/** @type {Record<string, { sound: string, pulses: number[] }>} */
export const PERSONAL = {
  your_move: { sound: "your_move", pulses: [60, 60, 60] },
  you_are_right: { sound: "right", pulses: [30, 50, 30, 50, 90] },
  you_are_wrong: { sound: "wrong", pulses: [300] },
  you_won: { sound: "victory", pulses: [80, 60, 80, 60, 80, 60, 400] },
};

// Lets the first picture be drawn before the sound card is woken and files are fetched.
const SETTLE_MS = 300;
// Even a page that may sound takes a moment to start.
const UNLOCK_MS = 700;

/**
 * @param {Cue[]} cues
 * @param {object} known
 */
export const lastCue = (cues, known) => cues.filter(({ name }) => name in known).pop();

/** @param {() => void} onChange */
export function wireMute(onChange) {
  const button = document.getElementById("mute");
  if (!button) return () => false;
  const isMuted = () => button.getAttribute("aria-checked") === "false";
  const key = `muted-${button.dataset.screen}`;
  try {
    button.setAttribute("aria-checked", String(localStorage.getItem(key) !== "true"));
  } catch {
    // With storage switched off, the switch lasts as long as the page.
  }
  button.addEventListener("click", () => {
    button.setAttribute("aria-checked", String(isMuted()));
    onChange();
    try {
      localStorage.setItem(key, String(isMuted()));
    } catch {
      // As above.
    }
  });
  return isMuted;
}

// A sound takes the place of the last one, so a quick host never piles them up.
/**
 * @param {RoomSocket} socket
 * @param {string[]} names
 * @param {() => boolean} isWanted
 */
export function openSpeaker(socket, names, isWanted) {
  const isMuted = wireMute(refresh);
  const isOn = () => isWanted() && !isMuted() && socket.status !== "closed";
  let tapped = false;
  let stop = () => {};

  function refresh() {
    if (isOn()) {
      unlock().then(ask);
      names.forEach(load);
      setTimeout(ask, UNLOCK_MS);
    } else {
      stop();
      soundOnSilent(false);
      ask();
    }
  }

  function ask() {
    askForTap("sounds", isOn() && !tapped && !isUnlocked());
  }

  /** @param {string} name */
  function sound(name) {
    stop();
    if (isOn()) stop = play(name);
  }

  onTap(() => {
    tapped = true;
    if (isOn() && !isUnlocked()) unlock();
    ask();
  });
  socket.on(["update", "status"], () => setTimeout(refresh, SETTLE_MS));

  return { isOn, sound };
}

// The cue comes ahead of the light, and a reopening has none, so this follows the light itself.
/**
 * @param {RoomSocket} socket
 * @param {{ isOn: () => boolean }} speaker
 */
function soundTheLight(socket, speaker) {
  /** @type {number} */
  let scheduledFor = null;
  let cancel = () => {};

  function update() {
    const light = document.querySelector("#open [data-show-from]");
    const now = socket.clock.read();
    const opensAt = light && !socket.clock.paused ? Number(light.dataset.showFrom) : null;
    if (now === null || opensAt === scheduledFor) return;
    scheduledFor = opensAt;
    cancel();
    if (opensAt !== null && speaker.isOn()) cancel = play("open", Math.max(opensAt - now, 0));
  }

  socket.on(["update", "clock"], update);
}

// `isMine` says whether this screen is the one with the speakers.
/**
 * @param {RoomSocket} socket
 * @param {{ isMine?: () => boolean }} [options]
 */
export function soundTheShow(socket, { isMine = () => true } = {}) {
  const speaker = openSpeaker(socket, [...new Set(["open", ...Object.values(SHOW)])], isMine);
  soundTheLight(socket, speaker);
  socket.on("update", ({ cues = [] }) => {
    const cue = lastCue(cues, SHOW);
    if (cue) speaker.sound(SHOW[cue.name]);
  });
}

/**
 * @param {RoomSocket} socket
 * @param {{ isSeated: () => boolean, isRemote: () => boolean }} player
 */
export function soundForPlayer(socket, { isSeated, isRemote }) {
  const names = Object.values(PERSONAL).map(({ sound }) => sound);
  const speaker = openSpeaker(socket, names, isSeated);
  socket.on("update", ({ cues = [] }) => {
    const cue = lastCue(cues, PERSONAL);
    const shown = isRemote() && lastCue(cues, SHOW);
    if (cue) {
      speaker.sound(PERSONAL[cue.name].sound);
      vibrate(PERSONAL[cue.name].pulses);
    } else if (shown) {
      speaker.sound(SHOW[shown.name]);
    }
  });
}
