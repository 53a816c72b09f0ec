import { Clock } from "./clock.js";
import { fit, keepFitting } from "./fit.js";
import { flourish, throwConfetti } from "./flourishes.js";
import { playLoop } from "./loops.js";
import { play, soundCard, unlock } from "./sounds.js";
import { runTimers } from "./timers.js";

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {Element} button */
const sampleOf = (button) =>
  /** @type {HTMLTemplateElement} */ (button.nextElementSibling).content.cloneNode(true);

function wirePreferences() {
  const calm = byId("preferences").querySelector("[name=calm]");
  const doodles = byId("preferences").querySelector("[name=doodles]");
  const chosen = document.documentElement.dataset;
  calm.checked = "calm" in chosen;
  doodles.value = chosen.doodles ?? "";
  byId("preferences").addEventListener("change", () => {
    const values = { calm: calm.checked ? "on" : "", doodles: doodles.value };
    for (const [name, value] of Object.entries(values)) {
      if (value) chosen[name] = value;
      else delete chosen[name];
      localStorage.setItem(name, value);
    }
  });
}

/** @param {PageElement} button */
function showScene(button) {
  const stage = byId("sample-stage");
  stage.replaceChildren(sampleOf(button));
  fit(stage);
  const winners = [...stage.querySelectorAll("[data-confetti]")];
  if (winners.length) throwConfetti(winners);
}

/** @param {PageElement} button */
function showFace(button) {
  byId("sample-hand").replaceChildren(sampleOf(button));
  byId("buzzer")?.setAttribute("data-state", button.dataset.face);
}

// The timer follows a room's clock; here a stand-in starts one at each click.
function wireTimer() {
  const clock = new Clock();
  /** @type {Function} */
  let tick;
  clock.sample({ type: "ping", n: 1, now: 0 }, 0);
  clock.stoppedAt = 0;
  runTimers({ clock, on: (_type, listener) => (tick = listener) });
  tick();
  byId("run-timer").addEventListener("click", () => {
    Object.assign(clock, { origin: performance.now(), stoppedAt: null });
    tick();
    const score = document.querySelector("[data-count]");
    score.dataset.count = String(Number(score.dataset.count) + 500);
    score.textContent = score.dataset.count;
    flourish();
  });
}

let stopMusic = () => {};

/** @param {PageElement} button */
function toggleMusic(button) {
  const wasOn = button.getAttribute("aria-pressed") === "true";
  for (const one of document.querySelectorAll("[data-sample-loop]")) {
    const isOn = one === button && !wasOn;
    one.setAttribute("aria-pressed", String(isOn));
    one.classList.toggle("yellow", isOn);
  }
  stopMusic();
  stopMusic = () => {};
  if (wasOn) return;
  unlock();
  const { sampleLoop, endsIn } = button.dataset;
  const endsAt = endsIn ? performance.now() + Number(endsIn) : null;
  stopMusic = playLoop(sampleLoop, soundCard().destination, { endsAt });
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-scene]")) showScene(target);
  if (target.matches("[data-sample-sound]")) play(target.dataset.sampleSound);
  if (target.matches("[data-sample-loop]")) toggleMusic(target);
  if (target.matches("[data-face]")) showFace(target);
});

showFace(document.querySelector("[data-face=go]"));
wirePreferences();
wireTimer();
flourish();
showScene(document.querySelector("[data-scene]"));
keepFitting();
fit(document);
