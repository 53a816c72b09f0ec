// A game names its sounds in <template data-cue data-sound>.

import { lastCue, openSpeaker, PERSONAL } from "../speaker.js";
import { vibrate } from "../tap.js";
import { onCues, sceneFor } from "./scenes.js";

const templates = [...document.querySelectorAll("template[data-sound]")];
const SHARED = Object.fromEntries(templates.map(({ dataset }) => [dataset.cue, dataset.sound]));

// A scene knows how its moment turned out, and may have another sound for that.
/** @param {Cue} cue */
function soundOf(cue) {
  const scene = sceneFor(cue);
  return (scene && scene.dataset.sound) || SHARED[cue.name];
}

// `isLoud` says whether this screen sounds what the whole table hears.
/**
 * @param {RoomSocket} socket
 * @param {{ isOn?: () => boolean, isLoud?: () => boolean }} [options]
 */
export function soundTheTable(socket, { isOn = () => true, isLoud = () => true } = {}) {
  const speaker = openSpeaker(socket, [...new Set([...Object.values(SHARED), "your_move"])], isOn);
  onCues(socket, (cues) => {
    const shared = isLoud() && lastCue(cues, SHARED);
    const personal = lastCue(cues, PERSONAL);
    const own = personal && PERSONAL[personal.name];
    if (own) vibrate(own.pulses);
    if (shared) speaker.sound(soundOf(shared));
    else if (own) speaker.sound(own.sound);
  });
}
