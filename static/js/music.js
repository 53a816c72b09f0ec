// Chooses the music from what the page holds: see docs/code/sound.md. Phones never load this.

import { LAPS, playFile, playLoop, unlockFiles } from "./loops.js";
import { hasCompleted } from "./mini_games.js";
import { isUnlocked, soundCard, unlock } from "./sounds.js";
import { onTap } from "./tap.js";

const DEFAULT_VOLUME = 60;
const UNDER_A_VOICE = 0.3;
const EASING_S = 0.1;
// From the `victory` cue to the end of the fanfare.
const CEREMONY_MS = 7200;
const PAGE_EVENTS = ["play", "pause", "ended", "error", "click"];

/** @param {string} id */
function dataOf(id) {
  const element = document.getElementById(id);
  return element && element.dataset;
}

// A clip that is about to start counts, or the music would sound for a moment before it.
function isClipOn() {
  const clips = [...document.querySelectorAll(".stage .media audio, .stage .media video")];
  const games = [...document.querySelectorAll(".stage .media iframe, .mini-game iframe")];
  return (
    clips.some((clip) => !clip.error && !(clip.paused && clip.played.length)) ||
    !games.every(hasCompleted)
  );
}

// `isMine` says whether this screen has the speakers, and counts only where the room does not say.
/**
 * @param {RoomSocket} socket
 * @param {() => boolean} isMine
 */
export function playMusic(socket, isMine) {
  /** @type {GainNode} */
  let output = null;
  let level = 0;
  let playing = "null";
  let stop = () => {};
  let isSpeaking = false;
  let ceremonyUntil = 0;
  /** @type {Set<string>} */
  const unplayable = new Set();

  // From 0 to 1.
  function volume() {
    const evening = dataOf("evening");
    const isHere = evening ? "playsMusic" in evening : isMine();
    if (!isHere || document.querySelector("#mute[aria-checked=false]")) return 0;
    return Number((evening && evening.volume) || DEFAULT_VOLUME) / 100;
  }

  function choose() {
    if (!volume() || socket.status !== "online" || !isUnlocked()) return null;
    const isInterval = dataOf("interval") !== null;
    if (!isInterval && (socket.clock.paused || isClipOn())) return null;
    const { loop, until } = isInterval ? { loop: "lobby", until: "" } : dataOf("mood") || {};
    if (!(loop in LAPS) || (until && socket.clock.read() === null)) return null;
    const address = (dataOf("evening") || {})[loop];
    return { loop, until, address: unplayable.has(address) ? "" : address };
  }

  /** @param {{ loop: string, until: string, address: string }} piece */
  function start({ loop, until, address }) {
    const startsAt = loop === "podium" ? ceremonyUntil : 0;
    const endsAt = until ? performance.now() + Number(until) - socket.clock.read() : null;
    if (!address) return playLoop(loop, output, { startsAt, endsAt });
    const onError = () => {
      unplayable.add(address);
      update();
    };
    return playFile(loop, output, { address, onError, startsAt, endsAt });
  }

  function switchOn() {
    unlock();
    output = new GainNode(soundCard(), { gain: 0 });
    output.connect(soundCard().destination);
    soundCard().addEventListener("statechange", update);
  }

  function update() {
    if (!output && !volume()) return;
    if (!output) switchOn();
    const wanted = volume() * (isSpeaking ? UNDER_A_VOICE : 1);
    if (wanted !== level) output.gain.setTargetAtTime(wanted, soundCard().currentTime, EASING_S);
    level = wanted;
    const piece = choose();
    if (JSON.stringify(piece) === playing) return;
    playing = JSON.stringify(piece);
    stop();
    stop = piece ? start(piece) : () => {};
  }

  socket.on("update", ({ cues = [] }) => {
    const isOver = cues.some(({ name }) => name === "victory");
    if (isOver) ceremonyUntil = performance.now() + CEREMONY_MS;
    update();
  });
  socket.on("clock", update);
  // The update that ends a lost connection is not painted yet when "online" is announced.
  socket.on("status", (status) => status !== "online" && update());
  document.addEventListener("voice", (event) => {
    isSpeaking = /** @type {CustomEvent} */ (event).detail === "playing";
    update();
  });
  // A moment later, so that the mute switch has moved.
  for (const name of PAGE_EVENTS) {
    document.addEventListener(name, () => setTimeout(update), { capture: true });
  }
  onTap(() => {
    if (volume() && !isUnlocked()) unlock();
    unlockFiles();
  });
  update();
}
