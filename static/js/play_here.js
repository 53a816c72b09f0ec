// "Play on this device" opens a player's tab. With no TV, that tab must show and sound the game.

// Returns whether that tab has taken over from this one.
export function wirePlayHere() {
  let opened = false;
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-play-here]");
    if (!link) return;
    opened = !document.querySelector("[data-has-tv]");
    link.hash = opened ? "no-tv" : "";
  });
  return () => opened;
}
