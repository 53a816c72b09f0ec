// Which screen sounds what. The show has one speaker in a room; a phone is for its owner alone.

import { isUnlocked, load, play, rest, soundOnSilent, unlock } from "./sounds.js";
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
  daily_double: "daily_double",
  bid: "bid",
  all_in: "all_in",
  surprise: "surprise",
  round: "round",
  final: "final",
  drum_roll: "drum_roll",
  victory: "ceremony",
};
// These come with a verdict, and are heard after it.
const CALL_OUTS = ["new_leader", "streak"];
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
const CALL_OUT_GAP_MS = 700;
// Longer than any sound, with its wait.
const REST_AFTER_MS = 10_000;
const JOINED_GAP_MS = 400;
// The podium's first step rises this long after the `victory` cue.
const THIRD_PLACE_MS = 400;

const suspenseMs = () =>
  1000 * parseFloat(getComputedStyle(document.body).getPropertyValue("--suspense"));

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
  /** @type {(() => void)[]} */
  const sounding = [];

  function stop() {
    for (const cut of sounding.splice(0)) cut();
  }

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
  function add(name, inMs = 0) {
    if (isOn()) sounding.push(play(name, inMs));
  }

  /** @param {string} name */
  function sound(name, inMs = 0) {
    stop();
    add(name, inMs);
  }

  onTap(() => {
    tapped = true;
    if (isOn() && !isUnlocked()) unlock();
    ask();
  });
  socket.on(["update", "status"], () => setTimeout(refresh, SETTLE_MS));

  return { isOn, sound, add, stop };
}

/** @typedef {ReturnType<typeof openSpeaker>} Speaker */

/**
 * @param {Speaker} speaker
 * @param {Cue[]} cues
 */
function soundCues(speaker, cues) {
  const cue = lastCue(cues, SHOW);
  if (cue) speaker.sound(SHOW[cue.name], cue.name === "victory" ? THIRD_PLACE_MS : 0);
  if (cue && cue.name === "victory") return;
  const called = CALL_OUTS.filter((one) => cues.some(({ name }) => name === one));
  for (const [place, name] of called.entries()) speaker.add(name, (place + 1) * CALL_OUT_GAP_MS);
}

/**
 * @param {RoomSocket} socket
 * @param {Speaker} speaker
 */
function soundArrivals(socket, speaker) {
  let quietUntil = 0;
  socket.on("update", ({ cues = [] }) => {
    const hasLanded = cues.some(({ name }) => name === "joined");
    if (!hasLanded || !document.getElementById("welcome") || performance.now() < quietUntil) return;
    quietUntil = performance.now() + JOINED_GAP_MS;
    speaker.sound("joined");
  });
}

// An undo may take the results back while the drum still rolls.
/**
 * @param {RoomSocket} socket
 * @param {() => void} callOff
 */
function onResultsGone(socket, callOff) {
  let wereShown = false;
  socket.on("update", () => {
    const areShown = document.querySelector("#results, #farewell") !== null;
    if (wereShown && !areShown) callOff();
    wereShown = areShown;
  });
}

// The cue comes ahead of the light, and a reopening has none, so this follows the light itself.
/**
 * @param {RoomSocket} socket
 * @param {Speaker} speaker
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
  const names = new Set(["open", "joined", ...Object.values(SHOW), ...CALL_OUTS]);
  const speaker = openSpeaker(socket, [...names], isMine);
  soundTheLight(socket, speaker);
  soundArrivals(socket, speaker);
  onResultsGone(socket, speaker.stop);
  socket.on("update", ({ cues = [] }) => soundCues(speaker, cues));

  // Phones share this file, so the music is in another, which is fetched after the cues.
  const startMusic = () =>
    import("./music.js").then(
      ({ playMusic }) => playMusic(socket, isMine),
      () => {},
    );
  socket.addEventListener("update", () => setTimeout(startMusic, UNLOCK_MS), { once: true });
}

/**
 * @param {RoomSocket} socket
 * @param {{ isSeated: () => boolean, isRemote: () => boolean }} player
 */
export function soundForPlayer(socket, { isSeated, isRemote }) {
  const names = Object.values(PERSONAL).map(({ sound }) => sound);
  const speaker = openSpeaker(socket, names, isSeated);
  let resting = 0;
  const restSoon = () => {
    clearTimeout(resting);
    resting = setTimeout(rest, REST_AFTER_MS);
  };
  onTap(restSoon);
  let cheering = 0;
  onResultsGone(socket, () => {
    speaker.stop();
    clearTimeout(cheering);
  });
  socket.on("update", ({ cues = [] }) => {
    if (!resting || isRemote() || lastCue(cues, PERSONAL)) restSoon();
    const cue = lastCue(cues, PERSONAL);
    // The winner learns it with the room, and a phone that stands in for the TV keeps its drum roll.
    const hasWon = Boolean(cue) && cue.name === "you_won";
    if (isRemote() && (!cue || hasWon)) soundCues(speaker, cues);
    else if (cue) speaker.sound(PERSONAL[cue.name].sound, hasWon ? suspenseMs() : 0);
    if (hasWon) cheering = setTimeout(vibrate, suspenseMs(), PERSONAL.you_won.pulses);
    else if (cue) vibrate(PERSONAL[cue.name].pulses);
  });
}
