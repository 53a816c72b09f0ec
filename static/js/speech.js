// Reads the stage aloud in a game with no host, if this browser has a voice for its language.

const NEVER_STARTED_MS = 3000;

/** @param {string} language */
const baseOf = (language) => language.toLowerCase().split(/[-_]/)[0];

// A voice of the device's own comes first, since a party may have no internet.
/**
 * @param {string} text
 * @param {string} language
 */
function voiceFor(text, language) {
  const wanted = baseOf(language) || (/\p{Script=Cyrillic}/u.test(text) ? "ru" : "en");
  const voices = speechSynthesis.getVoices().filter(({ lang }) => baseOf(lang) === wanted);
  return voices.find((voice) => voice.localService) || voices[0];
}

// Some voices fall silent in the middle of a long utterance.
/** @param {string} text */
const sentences = (text) => text.replace(/([.!?…])\s+(?=\p{Lu})/gu, "$1\n").split("\n");

// `isMine` says whether this screen is the one with the speakers.
// `onChange` hears whether the voice is "playing", has "ended" or is "silent".
/**
 * @param {RoomSocket} socket
 * @param {{ isMine: () => boolean, onChange: (voice: string) => void }} options
 */
export function readAloud(socket, { isMine, onChange }) {
  if (!window.speechSynthesis) return;
  /** @type {string} */
  let begun = null;
  // Kept here also because Chromium drops the events of an utterance that nothing refers to.
  /** @type {SpeechSynthesisUtterance[]} */
  let queue = [];
  // Some voices take the words and never make a sound. The game waits for such a one only once.
  /** @type {number} */
  let unansweredSince = null;

  /**
   * @param {string} text
   * @param {SpeechSynthesisVoice} voice
   */
  function utter(text, voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    /** @param {string} state */
    const tell = (state) => {
      if (!queue.includes(utterance)) return;
      unansweredSince = null;
      onChange(state);
    };
    utterance.onstart = () => tell("playing");
    utterance.onend = () => tell(utterance === queue[queue.length - 1] ? "ended" : "playing");
    utterance.onerror = () => tell("silent");
    return Object.assign(utterance, { voice, lang: voice.lang });
  }

  function update() {
    const muted = document.querySelector("#mute[aria-checked=false]");
    const silent = muted || !isMine() || socket.clock.paused || socket.status !== "online";
    const speech = silent ? null : document.getElementById("speech");
    const line = speech && speech.children.length ? speech.dataset.line : null;
    if (line === begun) return;
    queue = [];
    if (begun !== null) speechSynthesis.cancel();
    begun = null;
    const voice = line !== null && voiceFor(speech.textContent, speech.dataset.language);
    if (!voice) return onChange("silent");
    begun = line;
    if (unansweredSince === null) unansweredSince = performance.now();
    onChange(performance.now() - unansweredSince > NEVER_STARTED_MS ? "silent" : "playing");
    const texts = [...speech.children].flatMap((one) => sentences(one.textContent));
    queue = texts.map((text) => utter(text, voice));
    for (const utterance of queue) speechSynthesis.speak(utterance);
  }

  socket.on(["update", "status"], update);
  document.addEventListener("click", update);
  if ("onvoiceschanged" in speechSynthesis) speechSynthesis.onvoiceschanged = update;
  addEventListener("pagehide", () => begun !== null && speechSynthesis.cancel());
  update();
}
