// Buttons and forms that speak to the room. `data-command` or `data-move` holds the message as
// JSON, and a form adds its fields. Inside [data-for-seat] the host moves for that player.

import { sinceClockCameUp } from "./timers.js";
import { explain } from "./toast.js";

export const SENDERS = "[data-command], [data-move]";
const SELF_SENDING = "form[data-on-change]";
// A tunnel's banner may hold frames and a QR code, at three bytes a sign: too much for one message.
const DRAWING = /[\u2500-\u259f]/g;

const awaitingReply = new WeakSet();

// A browser in Russian takes the comma of "1,000" for a decimal point. Points have no fractions.
/** @param {PageElement} field */
const scaleOf = (field) =>
  Number(field.dataset.scale ?? (/^-?[1-9]\d*\.000$/.test(field.value) ? 1000 : 1));

/** @param {PageElement} field */
function readField(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return Math.round(field.valueAsNumber * scaleOf(field));
  if (field.dataset.number !== undefined) return field.value === "" ? null : Number(field.value);
  return field.inputMode === "url" ? field.value.replace(DRAWING, " ") : field.value;
}

/** @param {PageElement} form */
function fieldsOf(form) {
  const named = /** @type {PageElement[]} */ ([...form.elements]).filter((field) => field.name);
  const values = Object.fromEntries(named.map((field) => [field.name, readField(field)]));
  return form.dataset.fieldsIn ? { [form.dataset.fieldsIn]: values } : values;
}

/**
 * @param {RoomSocket} socket
 * @param {PageElement} element
 */
function send(socket, element, fields = {}) {
  const { command, move } = element.dataset;
  const message = { ...JSON.parse(command ?? move), ...fields };
  if (message.type === "hand_in") message.lit_ms = sinceClockCameUp();
  return command ? socket.ask(message) : socket.move(message, { seat: seatOf(element) });
}

/** @param {PageElement} element */
export function seatOf(element) {
  const proxy = element.closest("[data-for-seat]");
  const seat = proxy?.querySelector("[data-chosen-seat]")?.value ?? proxy?.dataset.forSeat;
  return seat && Number(seat);
}

// The page is frozen while it asks, and after a long think the server has hung up on it.
/**
 * @param {RoomSocket} socket
 * @param {() => Promise<Reply>} attempt
 */
export async function sendConfirmed(socket, attempt) {
  const reply = await attempt();
  return reply.type === "lost" && (await socket.comesBack()) ? attempt() : reply;
}

// Shows the server's value again, which painting has kept in the field's attributes.
/** @param {PageElement} field */
export function revert(field) {
  delete field.dataset.edited;
  if (field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field.options) for (const one of field.options) one.selected = one.defaultSelected;
  else field.value = field.defaultValue;
}

/**
 * @param {RoomSocket} socket
 * @param {PageElement} form
 */
async function submit(socket, form) {
  const typed = new Map([...form.querySelectorAll("[data-edited]")].map((f) => [f, readField(f)]));
  for (const field of typed.keys()) awaitingReply.add(field);
  const reply = await send(socket, form, fieldsOf(form));
  explain(reply, form.querySelector("[data-error]"));

  // A form with a button keeps refused typing, so that it can be put right. One without has to
  // give it up, or it would pass for the real score or setting.
  for (const [field, value] of typed) {
    if (!Object.is(readField(field), value)) continue;
    awaitingReply.delete(field);
    if (reply.type !== "done") {
      if (form.matches(SELF_SENDING)) revert(field);
    } else if (form.matches("[data-clears]")) {
      revert(field);
    } else if (!form.querySelector("[data-error]")) {
      delete field.dataset.edited;
    }
  }
}

// The second half of a double click lands on whatever the first has put under the pointer.
export function ignoreDoubleClicks() {
  /** @param {PageEvent<MouseEvent>} event */
  const swallow = (event) => {
    const button = event.target.closest("button:not([data-repeatable])");
    if (event.detail < 2 || !button) return;
    event.preventDefault();
    event.stopPropagation();
    button.blur();
  };
  document.addEventListener("click", swallow, { capture: true });
}

/** @param {RoomSocket} socket */
export function wireControls(socket) {
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button, summary");
    // After a click with the mouse, Enter should mean "next" again, not this button once more.
    if (event.detail > 0) button?.blur();
    if (!button?.matches(SENDERS)) return;
    button.closest("[data-menu]")?.removeAttribute("open");
    const question = button.dataset.confirm;
    if (!question) explain(await send(socket, button));
    else if (confirm(question)) explain(await sendConfirmed(socket, () => send(socket, button)));
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches(SENDERS)) return;
    event.preventDefault();
    // Such a form is sent by its "change" event, which leaving the field brings on.
    if (form.matches(SELF_SENDING)) document.activeElement.blur();
    else submit(socket, form);
  });

  document.addEventListener("input", ({ target }) => {
    target.dataset.edited = "";
    awaitingReply.delete(target);
  });

  document.addEventListener("change", (event) => {
    const form = event.target.closest(SELF_SENDING);
    // Reporting the fault here would pull the focus back, and with it the host's keys.
    if (form?.checkValidity()) submit(socket, form);
  });

  // Typing that was invalid, or that came back to where it began, was never sent.
  document.addEventListener("focusout", ({ target }) => {
    const abandoned = target.matches(`${SELF_SENDING} [data-edited]`) && !awaitingReply.has(target);
    if (!abandoned || !document.hasFocus()) return;
    explain({ text: target.validationMessage });
    revert(target);
  });
}
