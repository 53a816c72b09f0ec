// Shrinks the text of each [data-fit] box until it fits with its words whole. The box's CSS scales
// by --fit.

import { keepMarking, mark } from "./marks.js";
import { measure, watchBoxes } from "./measure.js";

// Each size is this share of the one before, down to 0.15.
const STEP = 0.96;
const SMALLEST = 46;
// Latin, Greek and Cyrillic: other scripts may break anywhere.
const WORD = /[+−]?[\dA-Za-zÀ-ӿ]+/g;
// Anything longer is an address or a key, and a word that needs more shrinking is better broken.
const LONGEST_WORD = 24;
const MOST_STEPS_FOR_A_WORD = 22;

/** @type {WeakMap<HTMLElement, number>} */
const sizes = new WeakMap();
/** @type {Set<FontFace>} */
const awaitedFonts = new Set();

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/**
 * @param {Text} text
 * @param {number} start
 * @param {number} end
 */
function wraps(text, start, end) {
  const range = document.createRange();
  range.setStart(text, start);
  range.setEnd(text, end);
  const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
  return rest.some(({ top }) => top - first.top > first.height / 2);
}

/** @param {HTMLElement} box */
function breaksAWord(box) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = /** @type {Text} */ (walker.currentNode);
    const isOwn = text.data.trim() && text.parentElement.closest("[data-fit]") === box;
    if (!isOwn || !wraps(text, 0, text.length)) continue;
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      if (word.length <= LONGEST_WORD && wraps(text, index, index + word.length)) return true;
    }
  }
  return false;
}

/**
 * The first size that passes, or else the `last`. Each try lays the page out, which is slow on an
 * old TV, so it strides out from the `likely` one and then halves what is left.
 * @param {(size: number) => boolean} passes
 * @param {number} likely
 * @param {number} last
 */
function firstThat(passes, likely, last) {
  let [fails, found, size] = [-1, last, Math.min(likely, last - 1)];
  for (let stride = 1; found - fails > 1; stride *= 3) {
    if (passes(size)) [found, size] = [size, size - stride];
    else [fails, size] = [size, size + stride];
    if (size <= fails || size >= found) size = Math.floor((fails + found) / 2);
  }
  return found;
}

/** @param {HTMLElement} box */
function fitBox(box) {
  /** @param {number} size */
  const sized = (size) => {
    box.style.setProperty("--fit", String(STEP ** size));
    return box;
  };
  const fitting = firstThat((size) => !overflows(sized(size)), sizes.get(box) || 0, SMALLEST);
  const last = Math.min(fitting + MOST_STEPS_FOR_A_WORD, SMALLEST);
  /** @param {number} size */
  const isWhole = (size) => size >= fitting && !breaksAWord(sized(size)) && !overflows(box);
  const mends = breaksAWord(sized(fitting)) && isWhole(last);
  sizes.set(box, fitting);
  sized(mends ? firstThat(isWhole, fitting + 1, last) : fitting);
}

/** @param {ParentNode[]} roots */
function fitWithin(roots) {
  const boxes = new Set(roots.flatMap((root) => [...root.querySelectorAll("[data-fit]")]));
  for (const box of boxes) fitBox(/** @type {HTMLElement} */ (box));
}

// Safari never fires `loadingdone`, and its `fonts.ready` settles only once, so we ask each font.
// Asking loads none. One that fails has left the text as it was fitted.
function refitAsFontsArrive() {
  document.fonts.forEach((font) => {
    if (font.status === "loaded" || awaitedFonts.has(font)) return;
    awaitedFonts.add(font);
    font.loaded.then(fitPage, () => {});
  });
}

/**
 * What is new in `roots` may take room from other boxes, which are then fitted too.
 * @param {ParentNode[]} roots
 */
export function fit(...roots) {
  mark();
  fitWithin([...roots, ...measure()]);
  refitAsFontsArrive();
}

function fitPage() {
  fit(document);
}

export function keepFitting() {
  keepMarking();
  watchBoxes(() => fitWithin(measure()));
  addEventListener("resize", fitPage);
}
