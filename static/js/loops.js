// Plays one piece of music: a loop that scripts/sounds makes, or a host's own file in its place.
// Each function here fades the piece in, and returns a function that fades it out.

import { forget, latency, load, soundCard } from "./sounds.js";

// One lap of each loop, in seconds.
/** @type {Record<string, number>} */
export const LAPS = { lobby: 53.76, thinking: 38.4, final: 48, podium: 46.08 };
// Where in its file a loop's ending strikes the last chord.
/** @type {Record<string, number>} */
const LAST_CHORDS = { final: 53 };

// Browsers differ in how much of an MP3 encoder's silence they drop. So a file starts with its
// loop's last second, and the seam lies in the middle of that, where a shift changes nothing.
const FIRST_BAR_S = 1;
const SEAM_S = 0.5;

// A host's file is converted to a clip's loudness, −16 LUFS, and our loops are 9.4 dB under that.
const FILE_LEVEL = 10 ** (-9.4 / 20);

const FADE_S = 0.5;
const LAST_FADE_S = 1.5;
// The room moves on at about the moment of the last chord, which should ring on.
const RINGS_ON_MS = 400;

// Where each loop or file stopped, in seconds. It goes on from there.
/** @type {Map<string, number>} */
const places = new Map();

/**
 * `startsAt` and `endsAt` are moments of `performance.now()`.
 * @typedef {{ startsAt?: number, endsAt?: number }} Timing
 */

// On the sound card's clock.
/** @param {number} moment */
const cardTime = (moment) =>
  soundCard().currentTime + Math.max((moment - performance.now()) / 1000 - latency(), 0);

/**
 * @param {GainNode} fader
 * @param {number} level
 */
function fade({ gain }, level, at = soundCard().currentTime, seconds = FADE_S) {
  gain.setTargetAtTime(level, at, seconds / 5);
}

// Returns its timer.
/**
 * @param {GainNode} fader
 * @param {number} endsAt
 */
function fadeOutBy(fader, endsAt) {
  const inMs = endsAt - performance.now() - LAST_FADE_S * 1000;
  return setTimeout(() => fade(fader, 0, soundCard().currentTime, LAST_FADE_S), inMs);
}

/**
 * @param {string} name
 * @param {AudioNode} output
 * @param {Timing} timing
 */
export function playLoop(name, output, { startsAt = 0, endsAt = null }) {
  const context = soundCard();
  const lap = LAPS[name];
  const hasEnding = endsAt !== null && name in LAST_CHORDS;
  /** @param {number} place */
  const withinLap = (place) => SEAM_S + ((((place - SEAM_S) % lap) + lap) % lap);
  let isStopped = false;
  let fadeOut = () => {};

  /** @param {AudioBuffer} buffer */
  function start(buffer) {
    const at = cardTime(startsAt);
    const fromTheTop = startsAt > performance.now() || !places.has(name);
    const resumed = fromTheTop ? FIRST_BAR_S : places.get(name);
    const wanted = hasEnding ? LAST_CHORDS[name] - (cardTime(endsAt) - at) : resumed;
    const loop = !hasEnding || wanted < SEAM_S;
    const place = loop ? withinLap(wanted) : wanted;
    const [loopStart, loopEnd] = [SEAM_S, SEAM_S + lap];
    const source = new AudioBufferSourceNode(context, { buffer, loop, loopStart, loopEnd });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(output);
    source.onended = () => fader.disconnect();
    source.start(at, place);
    fade(fader, 1, at, place === FIRST_BAR_S ? FADE_S / 10 : FADE_S);

    // Early in its last lap a loop is let go, and runs on into its ending.
    const letGo = () => (source.loop = false);
    if (hasEnding && loop) setTimeout(letGo, endsAt - performance.now() - lap * 1000);
    if (endsAt !== null && !hasEnding) fadeOutBy(fader, endsAt);

    fadeOut = () => {
      places.set(name, place + Math.max(context.currentTime - at, 0));
      if (hasEnding && performance.now() > endsAt - RINGS_ON_MS) return;
      fade(fader, 0);
      source.stop(context.currentTime < at ? 0 : context.currentTime + FADE_S * 1.5);
    };
  }

  // Decoded, a loop takes some 10 MB. Only `thinking` comes back often enough to be kept.
  for (const other of Object.keys(LAPS)) {
    if (other !== name && other !== "thinking") forget(`music/${other}`);
  }
  load(`music/${name}`).then((buffer) => {
    if (buffer && !isStopped && (endsAt === null || endsAt > performance.now())) start(buffer);
  });
  return () => {
    isStopped = true;
    fadeOut();
  };
}

/** @typedef {{ audio: HTMLAudioElement, fader?: GainNode, emptying?: number }} Deck */

// The same elements all evening, for the reason that kept_clips.js gives.
/** @type {Record<string, Deck>} */
const decks = Object.fromEntries(Object.keys(LAPS).map((name) => [name, { audio: new Audio() }]));
/** @type {Deck} */
let turning = null;

// A refusal lasts until the next tap. Any other failure is an "error" event too.
/** @param {Deck} deck */
const spin = ({ audio }) => audio.play().catch(() => {});

// Call this within a tap.
export function unlockFiles() {
  for (const { audio } of Object.values(decks)) if (!audio.src) audio.load();
  if (turning && turning.audio.paused) spin(turning);
}

// A file may be minutes long, so it is streamed.
/**
 * @param {string} name
 * @param {AudioNode} output
 * @param {Timing & { address: string, onError: () => void }} options
 */
export function playFile(name, output, { address, onError, startsAt = 0, endsAt = null }) {
  const deck = decks[name];
  const { audio } = deck;
  if (!deck.fader) {
    // An iPhone ignores an element's own volume.
    deck.fader = new GainNode(soundCard(), { gain: 0 });
    soundCard().createMediaElementSource(audio).connect(deck.fader).connect(output);
  }
  if (startsAt > performance.now()) places.delete(address);

  function start() {
    if (endsAt !== null && endsAt <= performance.now()) return;
    clearTimeout(deck.emptying);
    if (audio.getAttribute("src") !== address) {
      Object.assign(audio, { src: address, loop: true, currentTime: places.get(address) || 0 });
    }
    // On an iPad, the video that keeps the screen on may pause it.
    Object.assign(audio, { onerror: onError, onpause: () => spin(deck) });
    turning = deck;
    spin(deck);
    fade(deck.fader, FILE_LEVEL);
    if (endsAt !== null) timer = fadeOutBy(deck.fader, endsAt);
  }

  // Even a paused element holds one of the few connections that a browser opens to a server.
  function empty() {
    audio.removeAttribute("src");
    audio.load();
  }

  let timer = setTimeout(start, startsAt - performance.now());
  return () => {
    clearTimeout(timer);
    if (turning !== deck) return;
    turning = null;
    Object.assign(audio, { onerror: null, onpause: null });
    places.set(address, audio.currentTime);
    fade(deck.fader, 0);
    deck.emptying = setTimeout(empty, FADE_S * 1500);
  };
}
