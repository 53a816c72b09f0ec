// Tells a browser that is too old what to do instead, and lends Safari before 15.4 a <dialog>.
// It is no module and keeps to ES5, because the oldest browsers are the ones that must read it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.

(function () {
  var script = document.getElementById("browser-check");

  // Each probe came with the oldest version in package.json's browserslist. A TV's user agent
  // often names no version.
  /** @param {boolean} isForTv */
  function isRecent(isForTv) {
    if (/^Apple/.test(navigator.vendor)) return "AbortSignal" in window && "abort" in AbortSignal;
    if ("mozInnerScreenX" in window) return "toSorted" in Array.prototype;
    return isForTv ? "Promise" in window && "allSettled" in Promise : "AbstractRange" in window;
  }

  // Our styles may be beyond this browser too, so the sentence brings its own.
  /** @param {string} text */
  function showOnly(text) {
    var index;
    var sentence = document.createElement("p");
    sentence.id = "old-browser";
    sentence.textContent = text;
    sentence.style.cssText = "margin: 10%; font: 24px/1.4 sans-serif; font-size: calc(16px + 2vw)";
    var sheets = document.querySelectorAll("link[rel=stylesheet]");
    for (index = 0; index < sheets.length; index++) sheets[index].setAttribute("media", "not all");
    document.body.style.cssText = "background: white; color: black";
    document.body.textContent = "";
    document.body.appendChild(sentence);
  }

  // A TV passes through pages with no modules on its way to its own. It may also check a pack's
  // clips with its own codecs.
  function check() {
    var isTv = /\btv-screen\b/.test(document.documentElement.className);
    var isShared = /\balso-for-tv\b/.test(document.documentElement.className);
    if (isRecent(isTv || isShared || !document.querySelector("script[type=module]"))) return;
    showOnly(script.getAttribute(isTv ? "data-old-tv" : "data-old-browser"));
  }

  function lendDialogs() {
    var styles = document.createElement("link");
    styles.rel = "stylesheet";
    styles.href = script.getAttribute("data-dialog-styles");
    document.head.appendChild(styles);
    var behaviour = document.createElement("script");
    behaviour.src = script.getAttribute("data-dialog-script");
    document.head.appendChild(behaviour);
  }

  // The first change comes once the page is parsed, before its modules run.
  document.addEventListener("readystatechange", function once() {
    document.removeEventListener("readystatechange", once);
    check();
  });
  if (isRecent(true) && !("HTMLDialogElement" in window)) lendDialogs();
})();
