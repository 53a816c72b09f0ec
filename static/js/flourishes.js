// Scores that count up, and confetti in the winners' colours.

const COUNT_MS = 700;

const shownScores = new WeakMap();
const celebrated = new WeakSet();

const isCalm = () =>
  "calm" in document.documentElement.dataset ||
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} value */
const amount = (value, currency = "") => `${value < 0 ? "−" : ""}${currency}${Math.abs(value)}`;

/**
 * @param {PageElement} element
 * @param {number} from
 * @param {number} to
 */
function countUp(element, from, to) {
  const began = performance.now();
  requestAnimationFrame(function step(now) {
    if (shownScores.get(element) !== to) return;
    const done = Math.min(Math.max(now - began, 0) / COUNT_MS, 1);
    const eased = 1 - (1 - done) ** 3;
    element.textContent = amount(Math.round(from + (to - from) * eased), element.dataset.currency);
    if (done < 1) requestAnimationFrame(step);
  });
}

/** @param {Element[]} winners */
export async function throwConfetti(winners) {
  if (isCalm()) return;
  const colors = winners.map((one) => getComputedStyle(one).getPropertyValue("--fill").trim());
  const { create } = await import("../vendor/canvas-confetti-1.9.4/confetti.module.js");
  const canvas = Object.assign(document.createElement("canvas"), { className: "confetti" });
  document.body.append(canvas);
  const fire = create(canvas, { resize: true });
  const burst = { colors, particleCount: 120, spread: 70, ticks: 300 };
  const size = { startVelocity: innerHeight / 14, scalar: Math.max(innerHeight / 600, 1) };
  await Promise.all([
    fire({ ...burst, ...size, angle: 60, origin: { x: 0, y: 0.9 } }),
    fire({ ...burst, ...size, angle: 120, origin: { x: 1, y: 0.9 } }),
  ]);
  canvas.remove();
}

export function flourish() {
  for (const element of document.querySelectorAll("[data-count]")) {
    const [from, to] = [shownScores.get(element), Number(element.dataset.count)];
    shownScores.set(element, to);
    if (from !== undefined && from !== to && !isCalm()) countUp(element, from, to);
  }
  const winners = [...document.querySelectorAll(".live [data-confetti]")];
  if (winners.some((one) => !celebrated.has(one))) throwConfetti(winners);
  for (const one of winners) celebrated.add(one);
}
