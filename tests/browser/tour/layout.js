// Evaluated in a page by checks.py. Each detector returns its complaints as text.
(() => {
  const SLACK = 2;
  const TARGET = 44;
  const CONTROLS = "button, a[href], summary, input, select, textarea";
  // These lie over the page on purpose: a veil, a dialog, or something that passes in a moment.
  const LAYERS = ".paused, dialog, .flashes, .confetti, .toast, .connection, [data-layer]";
  const WORD = /[+−]?[\p{L}\p{N}]+/gu;
  // Anything longer is an address or a key, which may break.
  const LONGEST_WORD = 24;

  function label(element) {
    const id = element.id && `#${element.id}`;
    const classes = [...element.classList].map((name) => `.${name}`).join("");
    return element.localName + (id || classes);
  }

  const excerpt = (node) => node.textContent.trim().replace(/\s+/g, " ").slice(0, 30);

  function isShown(element) {
    const options = { opacityProperty: true, visibilityProperty: true };
    return element.checkVisibility(options) && !element.closest(".visually-hidden");
  }

  function* shownTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      if (text.data.trim() && isShown(text.parentElement)) yield text;
    }
  }

  // A font's own box is taller than its letters, and may stick out of a tight line unharmed.
  function inkOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const air = (range.getClientRects()[0]?.height ?? 0) / 4;
    return { left, right, top: top + air, bottom: bottom - air };
  }

  const outAcross = (ink, box) => ink.left < box.left - SLACK || ink.right > box.right + SLACK;
  const outDown = (ink, box) => ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK;

  // An ellipsis says that there is more, and a card's edge is a limit even when it hides nothing.
  function cutterOf(text) {
    const ink = inkOf(text);
    let card = text.parentElement.closest(".card, .button");
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "contents") continue;
      const edges = box.getBoundingClientRect();
      if (style.textOverflow === "ellipsis") ink.right = Math.min(ink.right, edges.right);
      if (style.webkitLineClamp !== "none") ink.bottom = Math.min(ink.bottom, edges.bottom);
      const limits = (overflow) => box === card || overflow !== "visible";
      if (limits(style.overflowX) && outAcross(ink, edges)) return label(box);
      if (limits(style.overflowY) && outDown(ink, edges)) return label(box);
      if (["absolute", "fixed"].includes(style.position)) card = null;
    }
    const { clientWidth, clientHeight } = document.documentElement;
    const screen = { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
    return (outAcross(ink, screen) || outDown(ink, screen)) && "the screen";
  }

  function clipped() {
    return [...shownTexts()].flatMap((text) => {
      const cutter = cutterOf(text);
      return cutter ? [`${label(text.parentElement)} is cut by ${cutter}: ${excerpt(text)}`] : [];
    });
  }

  function sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth + 1 ? [`the page scrolls sideways: ${scrollWidth} px`] : [];
  }

  function scrolling() {
    const scrolls = (overflow, spare) => ["auto", "scroll"].includes(overflow) && spare > SLACK;
    const boxes = [...document.body.querySelectorAll("*")].filter((box) => {
      const { overflowX, overflowY } = getComputedStyle(box);
      return (
        scrolls(overflowX, box.scrollWidth - box.clientWidth) ||
        scrolls(overflowY, box.scrollHeight - box.clientHeight)
      );
    });
    const { scrollHeight, clientHeight } = document.documentElement;
    const page = scrollHeight > clientHeight + 1 ? [`the page scrolls: ${scrollHeight} px`] : [];
    return [...page, ...sideways(), ...boxes.map((box) => `${label(box)} scrolls`)];
  }

  function smallTargets() {
    return [...document.querySelectorAll(CONTROLS)].filter(isShown).flatMap((control) => {
      const { offsetWidth: width, offsetHeight: height } = control.closest("label") ?? control;
      const small = Math.min(width, height) < TARGET;
      return small ? [`${label(control)} is a small target: ${width}×${height} px`] : [];
    });
  }

  function brokenWords() {
    return [...shownTexts()].flatMap((text) =>
      [...text.data.matchAll(WORD)]
        .filter(({ 0: word, index }) => word.length <= LONGEST_WORD && isBroken(text, index, word))
        .map(([word]) => `${label(text.parentElement)} breaks a word: ${word}`),
    );
  }

  function isBroken(text, index, word) {
    const range = document.createRange();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
    return rest.some(({ top }) => top - first.top > first.height / 2);
  }

  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const isRoomy = (box, least) => box.right - box.left > least && box.bottom - box.top > least;

  // What is left of a box once its ancestors and the window have cut it.
  function inSight(box, element) {
    let left = common(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    for (let one = element; one !== document.body; one = one.parentElement) {
      const { overflow, position } = getComputedStyle(one);
      if (overflow !== "visible") left = common(left, one.getBoundingClientRect());
      if (position === "fixed") break;
    }
    return left;
  }

  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()]
      .map(({ left, right, top, bottom, height }) => {
        // A tilted line's box is higher than its letters, and the more so the longer it is.
        const air = height / 2 - parseFloat(getComputedStyle(text.parentElement).fontSize) / 4;
        return inSight({ left, right, top: top + air, bottom: bottom - air }, text.parentElement);
      })
      .filter((line) => isRoomy(line, SLACK));
  }

  function pointsIn({ left, right, top, bottom }) {
    return [0.1, 0.5, 0.9].map((share) => [left + share * (right - left), (top + bottom) / 2]);
  }

  function paints(element) {
    const isClear = /^rgba\(.*, 0\)$/.test(getComputedStyle(element).backgroundColor);
    return isShown(element) && (!isClear || element.matches("img, video, canvas, svg *"));
  }

  // A bar that stays put covers what scrolls under it, until one scrolls on.
  function isScrolledUnder(element, cover) {
    const upFrom = (one) => (one ? [one, ...upFrom(one.parentElement)] : []);
    const stays = (one) => ["fixed", "sticky"].includes(getComputedStyle(one).position);
    const scrolls = (one) =>
      one.scrollHeight > one.clientHeight + SLACK &&
      (one === document.documentElement || /auto|scroll/.test(getComputedStyle(one).overflowY));
    const bar = upFrom(cover).find(stays);
    return bar && !bar.contains(element) && upFrom(element).some(scrolls);
  }

  function isMeant(element, cover) {
    const layer = cover.closest(LAYERS);
    return (layer && !layer.contains(element)) || isScrolledUnder(element, cover);
  }

  function coverOf(element, box, covers) {
    for (const [x, y] of pointsIn(box)) {
      const stack = document.elementsFromPoint(x, y);
      const above = stack.slice(0, Math.max(stack.indexOf(element), 0));
      const strangers = above.filter((one) => !element.contains(one) && !one.contains(element));
      if (strangers.some((one) => covers(one) && isMeant(element, one))) continue;
      const cover = strangers.find(covers);
      if (cover) return cover;
    }
    return null;
  }

  // Hit testing passes over whatever takes no taps.
  function withEverythingSolid(look) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: auto !important }");
    document.adoptedStyleSheets = [sheet];
    const found = look();
    document.adoptedStyleSheets = [];
    return found;
  }

  function overlapping() {
    const lines = [...shownTexts()].flatMap((text) =>
      linesOf(text).map((box) => ({ text, box, owner: text.parentElement })),
    );
    const hidden = withEverythingSolid(() =>
      lines.flatMap(({ text, box, owner }) => {
        const cover = coverOf(owner, box, paints);
        return cover ? [`${label(owner)} is under ${label(cover)}: ${excerpt(text)}`] : [];
      }),
    );
    const cards = [...document.querySelectorAll(".card, .button, .tag")]
      .filter(isShown)
      .map((owner) => ({ text: owner, box: inSight(coreOf(owner), owner), owner }));
    return [...hidden, ...clashes(lines), ...clashes(cards)];
  }

  // Tilted corners may touch.
  function coreOf(element) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const across = width - element.offsetWidth + SLACK;
    const down = height - element.offsetHeight + SLACK;
    return { left: left + across, right: right - across, top: top + down, bottom: bottom - down };
  }

  function clashes(things) {
    const isApart = (one, other) =>
      one.text.contains(other.text) ||
      !isRoomy(common(one.box, other.box), SLACK) ||
      isMeant(one.owner, other.owner) ||
      isMeant(other.owner, one.owner);
    return things.flatMap((one, index) =>
      things
        .slice(index + 1)
        .filter((other) => !isApart(one, other))
        .map(({ owner }) => `${label(one.owner)} overlaps ${label(owner)}: ${excerpt(one.text)}`),
    );
  }

  function coveredButtons() {
    return [...document.querySelectorAll(CONTROLS)].filter(isShown).flatMap((control) => {
      const target = control.closest("label") ?? control;
      const box = inSight(target.getClientRects()[0] ?? target.getBoundingClientRect(), target);
      const cover = isRoomy(box, SLACK) && coverOf(target, box, () => true);
      return cover ? [`${label(control)} is covered by ${label(cover)}`] : [];
    });
  }

  return { brokenWords, clipped, coveredButtons, overlapping, scrolling, sideways, smallTargets };
})();
