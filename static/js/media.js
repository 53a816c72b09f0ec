// Plays the stage's sound and video on the TV, one clip after another.
// A pause or a player's answer stops it, and it goes on from the same place.

export function playMedia(socket) {
  const askForTap = document.getElementById("tap-for-sound");

  function update() {
    const clips = [...document.querySelectorAll(".stage :is(audio, video)")];
    const stopped = socket.clock.paused || document.querySelector("[data-stops-media]");
    const current = stopped ? null : clips.find((clip) => !clip.ended && !clip.error);
    for (const clip of clips) {
      if (clip !== current) clip.pause();
    }
    askForTap.hidden = true;
    current?.play().catch((error) => (askForTap.hidden = error.name !== "NotAllowedError"));
  }

  socket.on("update", update);
  for (const name of ["ended", "error", "click", "keydown"]) {
    document.addEventListener(name, update, { capture: true });
  }
}
