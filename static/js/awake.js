// Keeps the screen on. Plain HTTP has no Wake Lock, so there NoSleep.js plays a tiny video.

import { askForTap, onTap } from "./tap.js";

const NO_SLEEP = new URL("../vendor/nosleep-0.12.0/NoSleep.min.js", import.meta.url);
const SETTLE_MS = 300;
const SLOWLY = 0.125;

/**
 * @typedef {object} Keeper
 * @property {() => boolean} isHeld
 * @property {() => boolean} mustWait
 * @property {() => Promise<unknown>} take
 * @property {() => unknown} release
 */

function wakeLock() {
  /** @type {WakeLockSentinel} */
  let lock = null;
  return {
    isHeld: () => lock !== null && lock.released === false,
    mustWait: () => false,
    take: async () => (lock = await navigator.wakeLock.request("screen")),
    release: () => lock.release(),
  };
}

/** @param {() => void} onEnded */
function tinyVideo(onEnded) {
  /** @type {NoSleep} */
  let noSleep = null;
  const script = Object.assign(document.createElement("script"), { src: NO_SLEEP });
  /** @type {Promise<void>} */
  const loaded = new Promise((resolve, reject) => {
    script.onload = () => {
      noSleep = new NoSleep();
      // NoSleep rewinds to a random place, from which the video can reach its end and stop.
      // `loop` is no cure: WebKit lets the screen sleep over an element that has it.
      noSleep.noSleepVideo.onended = onEnded;
      // It lasts a second, and rewinding it is most of what an idle phone does.
      Object.assign(noSleep.noSleepVideo, { defaultPlaybackRate: SLOWLY, playbackRate: SLOWLY });
      resolve();
    };
    script.onerror = reject;
  });
  document.head.append(script);
  return {
    // A phone pauses the video when the page is hidden, and NoSleep does not notice.
    isHeld: () => noSleep !== null && !noSleep.noSleepVideo.paused,
    // On an iPhone or iPad, a video with a sound track pauses the other clips when it starts.
    mustWait: () => [...document.querySelectorAll("audio, video")].some(({ paused }) => !paused),
    // Safari plays it only from within the tap itself.
    take: () => (noSleep ? noSleep.enable() : loaded.then(() => noSleep.enable())),
    release: () => noSleep.disable(),
  };
}

/**
 * @param {RoomSocket} socket
 * @param {{ isPlaying?: () => boolean }} [options]
 */
export function stayAwake(socket, { isPlaying = () => true } = {}) {
  /** @type {Keeper} */
  let keeper = null;
  let taking = false;
  let tapped = false;

  async function update() {
    if (taking) return;
    if (!isPlaying() || document.hidden || socket.status === "closed") {
      if (keeper && keeper.isHeld()) keeper.release();
      askForTap("awake", false);
      return;
    }
    if (!keeper) keeper = "wakeLock" in navigator ? wakeLock() : tinyVideo(update);
    if (keeper.isHeld() || keeper.mustWait()) return;
    taking = true;
    try {
      await keeper.take();
      askForTap("awake", false);
    } catch (error) {
      // A battery saver refuses in the same way, and no tap will change its mind.
      askForTap("awake", error.name === "NotAllowedError" && !tapped);
    }
    taking = false;
  }

  onTap(() => {
    tapped = true;
    askForTap("awake", false);
    if (keeper) update();
  });
  document.addEventListener("visibilitychange", () => {
    tapped = false;
    update();
  });
  const updateSoon = () => setTimeout(update, SETTLE_MS);
  document.addEventListener("pause", updateSoon, { capture: true });
  socket.on(["update", "status"], updateSoon);
}
