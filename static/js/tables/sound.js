// A game names its sounds in <template data-cue data-sound>.

import { openSpeaker, PERSONAL } from "../speaker.js";
import { vibrate } from "../tap.js";

const templates = [...document.querySelectorAll("template[data-sound]")];
const SHARED = new Map(templates.map(({ dataset }) => [dataset.cue, dataset.sound]));

// `isLoud` says whether this screen sounds what the whole table hears.
export function soundTheTable(socket, { isOn = () => true, isLoud = () => true } = {}) {
  const speaker = openSpeaker(socket, [...new Set([...SHARED.values(), "your_move"])], isOn);
  socket.on("update", ({ cues = [] }) => {
    const shared = isLoud() && cues.findLast(({ name }) => SHARED.has(name));
    const own = PERSONAL[cues.findLast(({ name }) => name in PERSONAL)?.name];
    if (own) vibrate(own.pulses);
    if (shared) speaker.sound(SHARED.get(shared.name));
    else if (own) speaker.sound(own.sound);
  });
}
