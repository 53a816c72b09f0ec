// Moves that need to know where things stood: a question grows out of its cell, points fly to
// their score, and rows slide to their new places. The page is right before any of them starts.

import { FLIGHT_MS, isCalm } from "./flourishes.js";

const GROW_MS = 450;
// The spotlight may still be on its way in.
const TAKE_OFF_MS = 300;
const SLIDE_MS = 600;
// Long enough to see where everyone stood.
const TABLE_WAITS_MS = 1100;
const SPRING = "cubic-bezier(0.2, 0.9, 0.3, 1)";

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/**
 * The transform that puts an element's box where another is.
 * @param {DOMRect} own
 * @param {DOMRect} other
 */
function onto(own, other) {
  const x = other.left + other.width / 2 - own.left - own.width / 2;
  const y = other.top + other.height / 2 - own.top - own.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/**
 * A copy that nothing finds or reads out, in the place of the original or of its `frame`.
 * @param {Element} original
 * @param {Element} frame
 */
function ghostOf(original, frame = original) {
  const ghost = /** @type {HTMLElement} */ (original.cloneNode(true));
  for (const part of [ghost, ...ghost.querySelectorAll("*")]) {
    for (const name of ["id", "data-fit", "data-flies-to"]) part.removeAttribute(name);
  }
  ghost.setAttribute("aria-hidden", "true");
  const { left, top, width, height } = boxOf(frame);
  const { fontSize } = getComputedStyle(original);
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, fontSize });
  Object.assign(ghost.style, { width: `${width}px`, height: `${height}px` });
  return ghost;
}

/** @param {Element} stage */
function noteBoard(stage) {
  const board = stage.querySelector("#board");
  if (!board) return null;
  const ghost = ghostOf(board, stage);
  ghost.classList.add("ghost-board");
  ghost.style.setProperty("--unit", getComputedStyle(board).getPropertyValue("--unit"));
  return ghost;
}

/**
 * @param {Element} scene
 * @param {HTMLElement} ghost
 * @param {string} cell
 */
function grow(scene, ghost, cell) {
  scene.parentElement.after(ghost);
  const source = ghost.querySelector(`[data-cell="${cell}"]`);
  if (!source) return ghost.remove();
  const [from, to] = [boxOf(source), boxOf(scene.parentElement)];
  const small = `${onto(to, from)} scale(${from.width / to.width}, ${from.height / to.height})`;
  const timing = { duration: GROW_MS, easing: "cubic-bezier(0.5, 0, 0.2, 1)" };
  scene.animate({ transform: [small, "none"], opacity: [1, 1] }, timing);
  ghost.animate({ opacity: [1, 1, 0] }, GROW_MS).onfinish = () => ghost.remove();
}

/** @param {Element} scene */
function deal(scene) {
  const transform = ["translateX(70%) rotate(5deg)", "none"];
  scene.animate({ transform }, { duration: GROW_MS, easing: SPRING });
}

/** @param {Element} stage */
function growQuestions(stage) {
  /** @type {HTMLElement} */
  let board = null;
  /** @type {string} */
  let played;

  return () => {
    const mood = document.getElementById("mood");
    const cell = (mood && mood.dataset.playsCell) || "";
    const question = stage.querySelector("#question");
    if (question && cell && played !== undefined && cell !== played && !isCalm()) {
      if (board) grow(question, board, cell);
      else deal(question);
    }
    [board, played] = [noteBoard(stage), cell];
  };
}

function flyPoints() {
  for (const points of document.querySelectorAll("[data-flies-to]")) {
    const score = document.getElementById(points.dataset.fliesTo);
    if (!score) continue;
    const ghost = document.getElementById("flashes").appendChild(ghostOf(points));
    const there = onto(boxOf(ghost), boxOf(score));
    const transform = ["scale(1)", "scale(1.5)", `${there} scale(0.7)`];
    const timing = { duration: FLIGHT_MS - TAKE_OFF_MS, easing: "ease-in" };
    ghost.animate({ transform, opacity: [1, 1, 1] }, timing).onfinish = () => ghost.remove();
  }
}

/**
 * @param {HTMLElement} row
 * @param {{ x: number, y: number }} from
 * @param {number} delay
 */
function slide(row, { x, y }, delay) {
  const [across, down] = [x - row.offsetLeft, y - row.offsetTop];
  if (!across && !down) return null;
  // Whoever overtakes passes in front.
  row.style.zIndex = across + down > 0 ? "1" : "";
  const transform = [`translate(${across}px, ${down}px)`, "none"];
  return row.animate(
    { transform },
    { duration: SLIDE_MS, delay, easing: SPRING, fill: "backwards" },
  );
}

/** @param {HTMLElement} row */
const placeOf = (row) => ({ x: row.offsetLeft, y: row.offsetTop });

// Only a change of order moves the cards: one that is a digit wider just pushes the others.
function slideScores() {
  /** @type {Map<string, { x: number, y: number }>} */
  let places = new Map();

  /** @param {number} delay */
  return (delay) => {
    const cards = [...document.querySelectorAll(".scores .card")];
    const isReordered = cards.map(({ id }) => id).join() !== [...places.keys()].join();
    for (const card of isReordered && !isCalm() ? cards : []) {
      if (places.has(card.id)) slide(card, places.get(card.id), delay);
    }
    places = new Map(cards.map((card) => [card.id, placeOf(card)]));
  };
}

/** @param {Element} stage */
function slideStandings(stage) {
  /** @type {string} */
  let shown;

  return () => {
    const rows = [...stage.querySelectorAll("[data-was-row]")];
    const places = rows.map(placeOf);
    const scene = rows.length ? stage.firstElementChild.id : "";
    const earlier = [...rows].sort((a, b) => Number(a.dataset.wasRow) - Number(b.dataset.wasRow));
    for (const row of scene === shown || isCalm() ? [] : rows) {
      slide(row, places[earlier.indexOf(row)], TABLE_WAITS_MS);
      for (const mark of row.querySelectorAll(".place, .climb")) {
        const timing = { duration: SLIDE_MS, delay: TABLE_WAITS_MS };
        mark.animate({ opacity: [0, 1] }, { ...timing, fill: "backwards" });
      }
    }
    shown = scene;
  };
}

/** @param {RoomSocket} socket */
export function choreograph(socket) {
  const stage = document.querySelector(".stage");
  const [questions, scores, standings] = [
    growQuestions(stage),
    slideScores(),
    slideStandings(stage),
  ];

  /** @type {string} */
  let flown;

  socket.on("update", () => {
    const points = [...document.querySelectorAll("[data-flies-to]")];
    const flight = points.map((one) => one.dataset.fliesTo + one.textContent).join();
    const takesOff = flight && flown !== undefined && flight !== flown && !isCalm();
    flown = flight;
    questions();
    standings();
    scores(takesOff ? FLIGHT_MS : 0);
    if (takesOff) setTimeout(flyPoints, TAKE_OFF_MS);
  });
}
