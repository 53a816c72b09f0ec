// Shows another state of the workspace in place, without touching what is being typed.

import { holdsUnsaved, isUnsaved, saveAll } from "./autosave.js";
import { dismiss, notify } from "./notices.js";
import { inTurn, post, reasonFor, words } from "./server.js";
import { holdTyping, stopHolding, typeOnIn } from "./typing.js";

/** @type {MorphCallbacks} */
const callbacks = {
  // A field that is left alone keeps its stamp too, so a change made elsewhere is still noticed.
  beforeNodeMorphed(shown) {
    if (!(shown instanceof Element)) return true;
    // An empty field has nothing to lose, and may be about to get a file's answer.
    const isField = shown.matches("[data-save], #round-number");
    const typedIn = shown === document.activeElement && isField && shown.value;
    return !(typedIn || isUnsaved(shown) || shown.matches("[data-unsent], [data-widget]"));
  },
  beforeNodeRemoved: (shown) => !holdsUnsaved(shown),
  beforeAttributeUpdated: (name) => name !== "open",
};

const RETRY_MS = 2000;

let shownUrl = location.href;
let retry = 0;

// Call it in turn. The page catches up by itself when the server is back.
export async function load(url = shownUrl) {
  clearTimeout(retry);
  const response = await fetch(url).catch(() => Response.error());
  if (!response.ok) {
    const away = !response.status || response.status >= 502;
    if (away) retry = setTimeout(() => inTurn(() => load()), RETRY_MS);
    if (!away || url !== shownUrl) notify("page", "message", reasonFor(response));
    return false;
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [shown, fresh] = [document, page].map((root) => root.getElementById("workspace"));
  Idiomorph.morph(shown, fresh, { callbacks });
  shownUrl = new URL(url, location.href).href;
  document.title = page.title;
  dismiss("page");
  document.dispatchEvent(new Event("workspace"));
  return true;
}

/**
 * @param {string} url
 * @param {string} focusId
 */
async function visit(url, focusId) {
  if (!(await load(url))) return stopHolding();
  keepAddress();
  focusOn(focusId);
}

function keepAddress() {
  if (shownUrl !== location.href) history.pushState(null, "", shownUrl);
}

// On a new fragment if there is one, on the answer that a file lacks, or on the form's first text.
/** @param {string} id */
function focusOn(id) {
  const inspector = document.querySelector("[data-inspector]");
  const scope =
    inspector.querySelector(`[id="${id}"]`) ??
    inspector.querySelector("[data-typing-starts]") ??
    inspector;
  const fields = [...scope.querySelectorAll("textarea, input[type=text]")];
  const field = fields.find(({ offsetParent }) => offsetParent);
  if (field) typeOnIn(field);
}

// Nothing moves on while typing is unsaved: its field would vanish, and the typing with it.
/** @param {() => unknown} work */
function afterSaving(work, otherwise = () => {}) {
  return inTurn(async () => {
    const { complete } = await saveAll();
    if (complete || (await saveAll()).complete) return work();
    otherwise();
    keepAddress();
    document.querySelector("[aria-invalid]")?.focus();
    stopHolding();
    return load();
  });
}

/** @param {string} url */
export function select(url) {
  holdTyping();
  return afterSaving(() => visit(url, ""));
}

/** @param {string} url */
export function leave(url) {
  return afterSaving(() => location.assign(url));
}

/** @param {{ status: number, message?: string }} reply */
export function report(reply) {
  if (reply.status === 200) dismiss("change");
  else notify("change", "message", reasonFor(reply));
}

// No field vanishes from a page that stays, so this need not wait for one to be mended.
/**
 * @param {string} url
 * @param {Record<string, string>} values
 */
export function changeInPlace(url, values) {
  return inTurn(async () => {
    await saveAll();
    const reply = await post(url, values);
    await load();
    return reply;
  });
}

// Posts a change, then shows the page that it leads to.
/**
 * @param {string} url
 * @param {string} values
 */
function change(url, values) {
  const send = async () => {
    const reply = await post(url, values);
    report(reply);
    if (reply.page) return visit(reply.page, reply.focus);
    stopHolding();
    return load();
  };
  holdTyping();
  return afterSaving(send, () => notify("change", "message", words().unsavedFirst));
}

export function wirePage() {
  document.addEventListener("click", (event) => {
    const target = event.target.closest("#workspace :is(a[href], [data-post])");
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { post: url, values, confirm: question } = target.dataset;
    if (!url) (target.matches("[data-select]") ? select : leave)(target.href);
    else if (event.detail < 2 && (!question || confirm(question))) change(url, values);
  });

  document.addEventListener("keydown", (event) => {
    const named = event.target.matches("[name=title], [name=name]") && !event.isComposing;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey || named)) {
      event.preventDefault();
      document.getElementById("following")?.click();
    }
  });

  addEventListener("popstate", () => afterSaving(() => load(location.href)));
}
