// Evaluated in the host's page by host_view.py. It names what cannot be seen without scrolling.
(() => {
  const ACTIONS = "[data-key=next], #controls .button.large:not(.prompt *)";
  const ANSWER = "#controls .key-answer";
  // Of an answer that runs to a paragraph, so many lines are enough.
  const ANSWER_LINES = 3;
  const INSET = 4;

  if (document.querySelector("dialog[open]")) return [];
  for (const box of document.querySelectorAll("html, .live *")) box.scrollTop = 0;

  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());

  function isInView(element, { left, width, top, bottom }) {
    const hits = [top + INSET, bottom - INSET].map((y) =>
      document.elementFromPoint(left + width / 2, y),
    );
    return hits.every((hit) => element.contains(hit));
  }

  function firstLinesOf(element) {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const line = parseFloat(getComputedStyle(element).lineHeight);
    return { left, width, top, bottom: Math.min(bottom, top + ANSWER_LINES * line) };
  }

  // A button that has only just come takes no taps, and hit testing would pass over it.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-fresh]:not(#any) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
  const actions = shown(ACTIONS).filter((one) => !isInView(one, one.getBoundingClientRect()));
  const answers = [...document.querySelectorAll(ANSWER)].filter(
    (one) => !isInView(one, firstLinesOf(one)),
  );
  document.adoptedStyleSheets = [];

  const words = (one) => one.textContent.trim().replace(/\s+/g, " ").slice(0, 30);
  return [
    ...actions.map((one) => `the next action is out of view: ${words(one)}`),
    ...answers.map((one) => `the answer is out of view: ${words(one)}`),
  ];
})();
