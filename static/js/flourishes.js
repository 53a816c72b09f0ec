// Scores that count up, and confetti in the winners' colours.

const COUNT_MS = 700;
// Points that fly to a score take this long, and it waits for them.
export const FLIGHT_MS = 900;
const SCRAPS = 48;

const shownScores = new WeakMap();
const celebrated = new WeakSet();

export const isCalm = () =>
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
  const isAwaited = document.querySelector(`[data-flies-to="${element.parentElement.id}"]`);
  const began = performance.now() + (isAwaited ? FLIGHT_MS : 0);
  requestAnimationFrame(function step(now) {
    if (shownScores.get(element) !== to) return;
    const done = Math.min(Math.max(now - began, 0) / COUNT_MS, 1);
    const eased = 1 - (1 - done) ** 3;
    const text = amount(Math.round(from + (to - from) * eased), element.dataset.currency);
    if (done === 1) return delete element.dataset.counted;
    if (element.dataset.counted !== text) element.dataset.counted = text;
    requestAnimationFrame(step);
  });
}

// It waits for as long as the winner's --wait says, and goes when the winner leaves the stage.
/** @param {Element[]} winners */
export function throwConfetti(winners) {
  if (isCalm()) return;
  const styles = winners.map((one) => getComputedStyle(one));
  const fills = [...styles.map((one) => one.getPropertyValue("--fill")), "var(--paper)"];
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  shower.style.setProperty("--wait", styles[0].getPropertyValue("--wait") || "0s");
  for (let count = 0; count < SCRAPS; count++) {
    const { style } = shower.appendChild(document.createElement("i"));
    style.setProperty("--fill", fills[count % 3 ? count % winners.length : winners.length]);
    style.setProperty("--x", String(count / SCRAPS));
    style.setProperty("--chance", String(Math.random()));
    style.setProperty("--spin", String(Math.random() - 0.5));
  }
  let falling = SCRAPS;
  shower.addEventListener("animationend", () => --falling || shower.remove());
  document.body.append(shower);
}

export function flourish() {
  for (const element of document.querySelectorAll("[data-count]")) {
    const [from, to] = [shownScores.get(element), Number(element.dataset.count)];
    shownScores.set(element, to);
    if (from !== undefined && from !== to && !isCalm()) countUp(element, from, to);
  }
  const winners = [...document.querySelectorAll(".live [data-confetti]")];
  if (!winners.length) for (const shower of document.querySelectorAll(".confetti")) shower.remove();
  if (winners.some((one) => !celebrated.has(one))) throwConfetti(winners);
  for (const one of winners) celebrated.add(one);
}
