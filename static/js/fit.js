// Shrinks the text of each [data-fit] box until it fits with its words whole. The box's CSS scales
// by --fit.

import { keepMarking, mark } from "./marks.js";
import { measure, watchBoxes } from "./measure.js";

const SMALLEST = 0.15;
const HALVINGS = 7;
// Latin, Greek and Cyrillic: other scripts may break anywhere.
const WORD = /[+−]?[\dA-Za-zÀ-ӿ]+/g;
// Anything longer is an address or a key, and a word that needs more shrinking is better broken.
const LONGEST_WORD = 24;
const MOST_SHRUNK_FOR_A_WORD = 0.4;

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

/** @param {HTMLElement} box */
function fitBox(box) {
  /**
   * @param {number} scale
   * @param {(box: HTMLElement) => boolean} fault
   */
  const has = (fault, scale) => {
    box.style.setProperty("--fit", String(scale));
    return fault(box);
  };
  /**
   * @param {(box: HTMLElement) => boolean} fault
   * @param {number} fits
   * @param {number} tooBig
   */
  const largestWithout = (fault, fits, tooBig) => {
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (fits + tooBig) / 2;
      if (has(fault, middle)) tooBig = middle;
      else fits = middle;
    }
    return fits;
  };
  let scale = has(overflows, 1) ? largestWithout(overflows, SMALLEST, 1) : 1;
  const least = scale * MOST_SHRUNK_FOR_A_WORD;
  if (has(breaksAWord, scale) && !has(breaksAWord, least)) {
    scale = largestWithout((one) => breaksAWord(one) || overflows(one), least, scale);
  }
  box.style.setProperty("--fit", String(scale));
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
 * What is new in `root` may take room from other boxes, which are then fitted too.
 * @param {ParentNode} root
 */
export function fit(root) {
  mark();
  fitWithin([root, ...measure()]);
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
