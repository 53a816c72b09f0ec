// Reordering by drag, or by Alt and an arrow key. [data-sorts] holds the things that move.

import { changeInPlace, report } from "./page.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} thing
 * @param {HTMLElement} list
 * @param {number} index
 */
async function move(thing, list, index) {
  const { parent, skipped = "0" } = list.dataset;
  const place = { parent, index: String(Number(skipped) + index) };
  report(await changeInPlace(thing.dataset.moves, place));
}

function makeSortable() {
  for (const list of document.querySelectorAll("[data-sorts]")) {
    if (Sortable.get(list)) continue;
    Sortable.create(list, {
      group: list.dataset.sorts,
      handle: list.dataset.sorts === "theme" ? ".theme-tile" : undefined,
      animation: 120,
      delay: 200,
      delayOnTouchOnly: true,
      onEnd: ({ item, from, to, oldIndex, newIndex }) => {
        if (from !== to || oldIndex !== newIndex) move(item, to, newIndex);
      },
    });
  }
}

// Up and down take a question to the next theme; everything else moves along its own list.
/**
 * @param {PageElement} thing
 * @param {string} key
 * @returns {[list: HTMLElement, index: number]}
 */
function destination(thing, key) {
  const list = thing.parentElement.closest("[data-sorts]");
  const index = [...list.children].indexOf(thing);
  if (list.dataset.sorts === "question" && ["ArrowUp", "ArrowDown"].includes(key)) {
    const lists = [...document.querySelectorAll("[data-sorts=question]")];
    return [lists[lists.indexOf(list) + STEPS[key]], index];
  }
  return [list.children[index + STEPS[key]] ? list : null, index + STEPS[key]];
}

export function wireReordering() {
  makeSortable();
  document.addEventListener("workspace", makeSortable);

  document.addEventListener("keydown", async (event) => {
    const { target } = event;
    const typing = target.matches("input, textarea, select");
    const thing = target.closest("[data-moves]");
    if (!event.altKey || !(event.key in STEPS) || typing || !thing) return;
    event.preventDefault();
    const [list, index] = destination(thing, event.key);
    if (!list) return;
    await move(thing, list, index);
    document.getElementById(target.id)?.focus();
  });
}
