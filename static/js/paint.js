// Puts fragments into their slots by morphing, so that focus, typing and playing media survive.

// These belong to the person or to our scripts, and the server's HTML knows nothing of them.
const LOCAL_ATTRIBUTES = new Set(["open", "style"]);

const callbacks = {
  beforeNodeMorphed(shown, fresh) {
    if (shown.dataset?.error !== undefined) return false;
    if (shown.dataset?.edited === undefined) return true;
    for (const bound of ["min", "max"]) {
      if (fresh.hasAttribute(bound)) shown.setAttribute(bound, fresh.getAttribute(bound));
    }
    return false;
  },
  beforeAttributeUpdated: (name) => !LOCAL_ATTRIBUTES.has(name),
};

// `whole` is for the first update of a connection, which leaves out the slots that are empty.
export function paint(parts, { whole }) {
  const painted = [];
  for (const slot of document.querySelectorAll("[data-slot]")) {
    const html = parts[slot.dataset.slot] ?? (whole ? "" : null);
    if (html === null) continue;
    Idiomorph.morph(slot, html, { morphStyle: "innerHTML", callbacks });
    painted.push(slot);
  }
  return painted;
}
