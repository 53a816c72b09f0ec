// Talks to the pages in a question's frames as SIGame does: see docs/code/formats.md.
// A frame on the stage is only watched. One with data-verdict-move is being played.

const FRAMES = ".stage .media iframe, .mini-game iframe";
const VERDICTS = ["answer-right", "answer-wrong"];

/**
 * What a loaded page has been told, and a verdict that the room has yet to take.
 * @typedef {{ volume?: number, playing?: boolean, answering?: boolean, take?: string,
 *   answered?: boolean, completed?: boolean, verdict?: string }} Talk
 */

/** @type {WeakMap<Element, Talk>} */
const talks = new WeakMap();

/** @param {Element} frame */
export const hasCompleted = (frame) => talks.has(frame) && Boolean(talks.get(frame).completed);

const frames = () => [...document.querySelectorAll(FRAMES)];

// A teammate follows the captain's prompt in a disabled fieldset.
/** @param {PageElement} frame */
const isPlayed = (frame) => Boolean(frame.dataset.verdictMove) && !frame.closest(":disabled");

/**
 * @param {PageElement} frame
 * @param {string} action
 */
function tell(frame, action, fields = {}) {
  // A sandboxed page has no origin to name.
  frame.contentWindow.postMessage({ type: "si:media-control", action, ...fields }, "*");
}

/**
 * @param {PageElement} frame
 * @param {string} role
 */
function greet(frame, role) {
  const owner = frame.dataset.player ? frame : document.getElementById("me");
  if (!owner) return tell(frame, "hello", { name: "", role });
  const { player, score } = owner.dataset;
  tell(frame, "hello", { name: player, role: "player", sum: Number(score) });
}

/** @param {PageElement} frame */
function restart(frame) {
  talks.delete(frame);
  frame.setAttribute("src", frame.getAttribute("src"));
}

// Keys that go into a frame never reach this page, so only a player's own game may keep the focus.
function takeFocusBack() {
  const frame = document.activeElement;
  if (frames().includes(frame) && !(isPlayed(frame) && document.getElementById("me"))) {
    frame.blur();
    window.focus();
  }
}

// `isMine` says whether this screen is the one with the speakers.
/**
 * @param {RoomSocket} socket
 * @param {{ role?: () => string, isMine?: () => boolean }} [options]
 */
export function talkToMiniGames(socket, { role = () => "viewer", isMine = () => true } = {}) {
  /** @param {PageElement} frame */
  function wanted(frame) {
    const awake = !socket.clock.paused && socket.status === "online" && !document.hidden;
    if (!frame.closest(".stage")) {
      const muted = document.querySelector("#mute[aria-checked=false]");
      return { volume: muted ? 0 : 1, playing: awake, take: "" };
    }
    const { dataset = {} } = document.getElementById("playback") || {};
    const heard = isMine() && !document.querySelector(".mini-game iframe");
    const playing = awake && Boolean(dataset.since);
    return { volume: heard ? 1 : 0, playing, take: dataset.take };
  }

  /**
   * @param {PageElement} frame
   * @param {Talk} talk
   */
  function keepUp(frame, talk) {
    const [{ volume, playing, take }, answering] = [wanted(frame), isPlayed(frame)];
    // The host has asked for it from the start, or has undone the end of a turn.
    const isReplayed = "take" in talk && take !== talk.take;
    if (isReplayed || (answering && talk.answered)) return restart(frame);
    if (volume !== talk.volume) tell(frame, "set-volume", { volume });
    if (playing !== talk.playing && !talk.completed) tell(frame, playing ? "play" : "pause");
    if (answering && !talk.answering) {
      if (document.getElementById("me")) frame.focus();
      tell(frame, "answer");
    } else if (talk.answering && !answering) {
      tell(frame, "answer-end");
      talk.answered = true;
    }
    Object.assign(talk, { volume, playing, answering, take });
  }

  // A verdict that meets a pause or a lost connection is sent again with the next update.
  function sendVerdicts() {
    for (const frame of frames().filter(isPlayed)) {
      const { verdict } = talks.get(frame) || {};
      if (!verdict || socket.clock.paused) continue;
      const owner = frame.closest("[data-for-seat]");
      const action = { type: frame.dataset.verdictMove, text: `si:${verdict}` };
      socket.move(action, owner ? { seat: Number(owner.dataset.forSeat) } : {});
    }
  }

  function update() {
    for (const frame of frames()) if (talks.has(frame)) keepUp(frame, talks.get(frame));
  }

  /** @param {PageEvent} event */
  function onLoad({ target: frame }) {
    if (!frames().includes(frame)) return;
    talks.set(frame, {});
    greet(frame, role());
    update();
  }

  /** @param {MessageEvent} message */
  function onMessage({ source, data }) {
    const frame = frames().find((one) => one.contentWindow === source);
    if (!frame || !data || data.type !== "si:media-event") return;
    if (data.event === "hello") greet(frame, role());
    const talk = talks.get(frame);
    if (!talk) return;
    if (data.event === "completed") {
      talk.completed = true;
      frame.dispatchEvent(new Event("ended"));
    } else if (VERDICTS.includes(data.event) && talk.answering && !talk.verdict) {
      talk.verdict = data.event;
      sendVerdicts();
    }
  }

  document.addEventListener("load", onLoad, { capture: true });
  addEventListener("message", onMessage);
  addEventListener("blur", () => setTimeout(takeFocusBack));
  for (const name of ["visibilitychange", "change", "click"]) {
    document.addEventListener(name, update);
  }
  socket.on(["update", "status"], update);
  socket.on("update", sendVerdicts);
}
