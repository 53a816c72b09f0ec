// Buttons and forms that speak to the room. `data-command` or `data-move` holds the message as
// JSON, and a form adds its fields. Inside [data-for-seat] the host moves for that player.

import { explain } from "./toast.js";

const SENDERS = "[data-command], [data-move]";

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return Math.round(field.valueAsNumber * (field.dataset.scale ?? 1));
  return field.value;
}

function fieldsOf(form) {
  const named = [...form.elements].filter((field) => field.name);
  const values = Object.fromEntries(named.map((field) => [field.name, valueOf(field)]));
  return form.dataset.fieldsIn ? { [form.dataset.fieldsIn]: values } : values;
}

function send(socket, element, fields = {}) {
  const { command, move } = element.dataset;
  const message = { ...JSON.parse(command ?? move), ...fields };
  if (command) return socket.ask(message);
  const seat = element.closest("[data-for-seat]")?.dataset.forSeat;
  return socket.move(message, seat && Number(seat));
}

async function submit(socket, form) {
  const typed = new Map([...form.querySelectorAll("[data-edited]")].map((f) => [f, valueOf(f)]));
  const reply = await send(socket, form, fieldsOf(form));
  explain(reply, form.querySelector("[data-error]"));
  // A refusal with a reason keeps the typing, so that it can be put right.
  if (reply.type === "lost" || reply.text) return;
  for (const [field, value] of typed) {
    if (valueOf(field) === value && form.isConnected && !form.querySelector("[data-error]")) {
      delete field.dataset.edited;
    }
  }
}

export function wireControls(socket) {
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button, summary");
    // After a click with the mouse, Enter should mean "next" again, not this button once more.
    if (event.detail > 0) button?.blur();
    if (!button?.matches(SENDERS)) return;
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    explain(await send(socket, button));
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches(SENDERS)) return;
    event.preventDefault();
    // Such a form is sent by its "change" event, which leaving the field brings on.
    if (form.matches("[data-on-change]")) document.activeElement.blur();
    else submit(socket, form);
  });

  document.addEventListener("input", (event) => (event.target.dataset.edited = ""));

  document.addEventListener("change", (event) => {
    const form = event.target.closest("form[data-on-change]");
    if (form?.reportValidity()) submit(socket, form);
  });
}
