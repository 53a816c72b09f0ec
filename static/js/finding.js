// The page that finds packs. A form either shows what the server found, or starts a [data-job].

import { ask, follow } from "./upload.js";

const choose = document.getElementById("choose");
const asking = document.getElementById("asking");
const found = document.getElementById("found");
const working = document.getElementById("working");
const refusal = document.getElementById("refusal");
const cancel = document.getElementById("cancel");
const bar = working.querySelector("progress");

let running = new AbortController();

/** @param {boolean} isWorking */
function showWork(isWorking) {
  working.hidden = !isWorking;
  choose.hidden = isWorking;
}

/** @param {boolean} isAsking */
function showAsking(isAsking) {
  asking.hidden = !isAsking;
  found.setAttribute("aria-busy", String(isAsking));
  if (isAsking) asking.scrollIntoView({ block: "nearest" });
}

/** @param {number} fraction */
function advance(fraction) {
  if (fraction > 0) bar.value = fraction;
}

/** @param {HTMLFormElement} form */
function fields(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
async function look(form, signal) {
  if (!found.contains(form)) found.replaceChildren();
  showAsking(true);
  const { html } = await ask(form.action, { method: "POST", body: fields(form), signal });
  showAsking(false);
  found.innerHTML = html;
  const heading = found.querySelector("h2");
  heading.focus();
  heading.scrollIntoView();
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
async function bringIn(form, signal) {
  const jobId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const job = `${form.action}/${jobId}?${fields(form)}`;
  signal.addEventListener("abort", () => ask(job, { method: "DELETE" }).catch(() => {}));
  working.querySelector("h2").textContent = form.dataset.job;
  working.querySelector("[role=status]").textContent = form.dataset.activity;
  bar.removeAttribute("value");
  showWork(true);
  cancel.focus();
  try {
    const { url } = await follow(job, advance, signal);
    location.assign(url);
  } catch (error) {
    showWork(false);
    form.querySelector("button").focus();
    throw error;
  }
}

choose.addEventListener("submit", async (event) => {
  const form = event.target.closest("form");
  event.preventDefault();
  running.abort();
  running = new AbortController();
  refusal.hidden = true;
  showAsking(false);
  try {
    await (form.dataset.job ? bringIn : look)(form, running.signal);
  } catch (error) {
    if (error.name === "AbortError") return;
    showAsking(false);
    (form.dataset.job ? form.closest(".card") : asking).before(refusal);
    refusal.textContent = error.message;
    refusal.hidden = false;
    refusal.focus();
  }
});

cancel.addEventListener("click", () => running.abort());

// The Back button may bring the page back just as it was left.
addEventListener("pageshow", () => showWork(false));
