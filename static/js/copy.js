// Buttons that pass a link or a text on: `data-copy` to the clipboard, `data-share` to the phone's own sheet.

import { explain } from "./toast.js";

// A page on the local network is no secure context, so it has no navigator.clipboard. The old
// command works there if it runs within the tap, on a field that has the focus.
/**
 * @param {string} text
 * @param {PageElement} button
 */
function copySelection(text, button) {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  // An iPhone would raise its keyboard for a field that can be edited, and zoom in on small type.
  field.readOnly = true;
  field.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px";
  button.after(field);
  field.focus({ preventScroll: true });
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus({ preventScroll: true });
  return copied;
}

/** @param {PageElement} button */
async function copy(button) {
  const { copy: text, done, failed } = button.dataset;
  try {
    if (!copySelection(text, button)) await navigator.clipboard.writeText(text);
    explain({ text: done });
  } catch {
    prompt(failed, text);
  }
}

export function wireCopying() {
  document.documentElement.toggleAttribute("data-can-share", "share" in navigator);
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy], [data-share]");
    if (!button) return;
    if (button.dataset.copy) copy(button);
    // Closing the sheet without sending counts as an error.
    else navigator.share({ url: button.dataset.share }).catch(() => {});
  });
}
