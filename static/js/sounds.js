// The short sounds that scripts/sounds makes. Nothing is fetched until a screen asks for it.

// A sound that comes later than this would seem to be about something else.
const STALE_MS = 600;
const SILENCE = 0.01;

/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
/** @type {AudioContext} */
let context = null;
let isResting = false;

// An iPhone takes Web Audio for ambient sound, which its ring switch silences, unless it is told
// otherwise. Playback also stops the phone's own music, so a muted page gives it up.
/** @param {boolean} wanted */
export function soundOnSilent(wanted) {
  const type = wanted ? "playback" : "auto";
  if ("audioSession" in navigator && navigator.audioSession.type !== type)
    navigator.audioSession.type = type;
}

// Resolves once the browser lets this page sound, which may take a tap.
export async function unlock() {
  soundOnSilent(true);
  if (!context) context = new AudioContext();
  if (!isUnlocked()) await context.resume();
}

export const soundCard = () => context;

export const isUnlocked = () => context !== null && (isResting || context.state === "running");

// An open sound card drains a battery even in silence. Once unlocked, it needs no tap to wake.
export function rest() {
  if (!isUnlocked()) return;
  isResting = true;
  context.suspend();
}

function wake() {
  const woken = isResting && context.resume();
  isResting = false;
  return woken || unlock();
}

/** @param {string} name */
async function fetchSound(name) {
  try {
    const address = new URL(`../sounds/${name}.mp3`, import.meta.url);
    const response = await fetch(address, { priority: "low" });
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch {
    buffers.delete(name);
    return null;
  }
}

/** @param {string} name */
export function load(name) {
  if (!buffers.has(name)) buffers.set(name, fetchSound(name));
  return buffers.get(name);
}

/** @param {string} name */
export const forget = (name) => buffers.delete(name);

// An MP3 begins with some 50 ms of its encoder's silence, and only some browsers drop it.
/** @param {AudioBuffer} buffer */
function onset(buffer) {
  const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
  return Math.max(first, 0) / buffer.sampleRate;
}

// In Firefox, asking for this while the sound card is at work can freeze the page for good.
export const latency = () => ("mozInnerScreenX" in window ? 0 : context.outputLatency || 0);

// Plays `inMs` from now, on the sound card's clock. Returns a function that cuts it short.
/** @param {string} name */
export function play(name, inMs = 0) {
  const due = performance.now() + inMs;
  let isCut = false;
  let fadeOut = () => {};

  Promise.all([wake(), load(name)]).then(([, buffer]) => {
    const waitMs = due - performance.now();
    if (isCut || !buffer || waitMs < -STALE_MS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    const volume = new GainNode(context);
    source.connect(volume).connect(context.destination);
    const wait = waitMs / 1000 - latency();
    source.start(context.currentTime + Math.max(wait, 0), onset(buffer));
    fadeOut = () => volume.gain.setTargetAtTime(0, context.currentTime, 0.02);
  });
  return () => {
    isCut = true;
    fadeOut();
  };
}
