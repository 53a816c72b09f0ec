// With no host, tells the room whether this screen is still loading, reading out or playing the stage.

import { playMedia } from "./media.js";
import { readAloud } from "./speech.js";

// Plays the stage's media and reads it aloud. `isMine` says whether this screen has the speakers.
// The document's "voice" event tells the music when to make way.
/**
 * @param {RoomSocket} socket
 * @param {{ isMine?: () => boolean, progress?: () => object, reports?: boolean }} [options]
 */
export function presentStage(socket, options = {}) {
  const { isMine = () => true } = options;
  let media = { loading: false, clip: "silent" };
  let voice = "silent";
  let reported = "";

  function report() {
    const speech = document.getElementById("speech");
    if (!speech || !speech.dataset.beat || !isMine() || socket.clock.paused) return;
    const { beat, withClip } = speech.dataset;
    const sound = withClip && voice !== "playing" ? media.clip : voice;
    const message = { type: "beat", beat: Number(beat), loading: media.loading, sound };
    if (JSON.stringify(message) !== reported && socket.tell(message)) {
      reported = JSON.stringify(message);
    }
  }

  // The clip and the voice must both have seen an update before either speaks for the new beat.
  const reportSoon = () => setTimeout(report);

  socket.on("open", () => (reported = ""));
  playMedia(socket, {
    ...options,
    onChange(latest) {
      media = latest;
      reportSoon();
    },
  });
  readAloud(socket, {
    isMine,
    onChange(latest) {
      voice = latest;
      document.dispatchEvent(new CustomEvent("voice", { detail: voice }));
      reportSoon();
    },
  });
}
