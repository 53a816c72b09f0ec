// Plays the stage's sound and video as the room says, and tells the room how loading goes.
// A clip keeps its own place; the room's is used only for a page that opens in the middle of one.

import { takeOver } from "./kept_clips.js";
import { hasCompleted } from "./mini_games.js";
import { askForTap } from "./tap.js";

const CLIPS = ".stage .media audio, .stage .media video";
const MEDIA = `.stage .media img, ${CLIPS}`;
const AWAITED = `${MEDIA}, .stage .options img`;
const WORST_FIRST = ["failed", "blocked", "loading", "ended", "ready"];
const PAGE_EVENTS = [
  "load",
  "loadeddata",
  "error",
  "timeupdate",
  "ended",
  "change",
  "click",
  "keydown",
];
const SOON_ENOUGH_MS = 1000;
// Nobody waits for the end of a whole song. The engine's beats.py has the same limit.
const LONGEST_AWAITED_S = 120;

/**
 * @param {HTMLImageElement | HTMLMediaElement} element
 * @returns {string}
 */
function loadState(element) {
  if (element instanceof HTMLImageElement) {
    return !element.complete ? "loading" : element.naturalWidth ? "ready" : "failed";
  }
  if (element.error) return "failed";
  if (element.readyState < HTMLMediaElement.HAVE_CURRENT_DATA && !element.played.length) {
    return "loading";
  }
  // A browser that lacks the picture's codec plays the sound and reports no error.
  return element instanceof HTMLVideoElement && !element.videoWidth ? "failed" : "ready";
}

// `isMine` says whether this screen is the one with the speakers.
/**
 * @param {RoomSocket} socket
 * @param {object} [options]
 * @param {() => boolean} [options.isMine]
 * @param {() => object} [options.progress]
 * @param {boolean} [options.reports]
 * @param {(media: { loading: boolean, clip: string }) => void} [options.onChange]
 */
export function playMedia(
  socket,
  { isMine = () => true, progress = () => ({}), reports = true, onChange = () => {} } = {},
) {
  const takes = new WeakMap();
  let blocked = false;
  let reported = "";

  /**
   * @param {HTMLMediaElement} clip
   * @param {DOMStringMap} playback
   */
  function cue(clip, playback) {
    const take = `${clip.src} ${playback.take}`;
    if (takes.get(clip) === take) return true;
    const now = socket.clock.read();
    if (now === null) return false;
    const position = Number(playback.played) + (playback.since ? now - Number(playback.since) : 0);
    const start = "playOn" in clip.dataset ? Number(playback.heard) : 0;
    const missed = position < SOON_ENOUGH_MS && playback.since ? 0 : position;
    clip.currentTime = (start + missed) / 1000;
    takes.set(clip, take);
    return true;
  }

  /** @param {HTMLMediaElement} clip */
  function isOver(clip) {
    const lengthMs = Number(clip.dataset.length);
    return clip.ended || clip.error || (lengthMs && clip.currentTime * 1000 >= lengthMs);
  }

  /** @param {HTMLMediaElement} clip */
  function play(clip) {
    /** @param {boolean} refused */
    const settle = (refused) => {
      blocked = refused;
      report();
    };
    clip.play().then(
      () => settle(false),
      (error) => settle(error.name === "NotAllowedError"),
    );
  }

  function update() {
    for (const clip of takeOver([...document.querySelectorAll(CLIPS)])) takes.delete(clip);
    const { dataset: playback } = document.getElementById("playback") || {};
    const running =
      playback && playback.since && !socket.clock.paused && socket.status === "online";
    for (const clip of document.querySelectorAll(CLIPS)) {
      // If it comes back to this screen, it goes on from the room's place.
      if (!isMine()) takes.delete(clip);
      const cued = playback && isMine() && cue(clip, playback);
      if (!cued || !running || isOver(clip)) clip.pause();
      else if (clip.paused) play(clip);
    }
    report();
  }

  /**
   * @param {HTMLMediaElement} clip
   * @returns {string}
   */
  function soundOf(clip) {
    const lengthS = Number(clip.dataset.length) / 1000 || clip.duration;
    if (blocked || clip.error || lengthS > LONGEST_AWAITED_S) return "silent";
    return isOver(clip) ? "ended" : "playing";
  }

  /** @param {HTMLImageElement | HTMLMediaElement} element */
  function isOnItsWay(element) {
    // An iPhone fetches no clip that it may not play.
    return loadState(element) === "loading" && !(blocked && element instanceof HTMLMediaElement);
  }

  function report() {
    const states = [...document.querySelectorAll(MEDIA)].map(loadState);
    const clips = [...document.querySelectorAll(CLIPS)];
    if (!clips.length) blocked = false;
    if (blocked) states.push("blocked");
    const pages = [...document.querySelectorAll(".stage .media iframe")];
    const over = [...clips.map(isOver), ...pages.map(hasCompleted)];
    if (over.length && over.every(Boolean)) states.push("ended");
    const state = WORST_FIRST.find((one) => states.includes(one));
    askForTap("clip", blocked);
    const sounds = clips.map(soundOf);
    onChange({
      loading: [...document.querySelectorAll(AWAITED)].some(isOnItsWay),
      clip: ["playing", "silent", "ended"].find((one) => sounds.includes(one)) || "silent",
    });

    const message = { type: "media", state: state || "none", ...progress() };
    if (reports && JSON.stringify(message) !== reported && socket.tell(message)) {
      reported = JSON.stringify(message);
    }
  }

  socket.on("open", () => (reported = ""));
  socket.on(["update", "clock", "status"], update);
  for (const name of PAGE_EVENTS) document.addEventListener(name, update, { capture: true });
  update();
}
