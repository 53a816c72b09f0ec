// Shrinks the text of each [data-fit] box until it fits. The box's CSS scales by --fit.

const SMALLEST = 0.15;
const HALVINGS = 7;

function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

function fitBox(box) {
  const scale = (value) => box.style.setProperty("--fit", value);
  scale(1);
  if (!overflows(box)) return;
  let [fits, tooBig] = [SMALLEST, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fits + tooBig) / 2;
    scale(middle);
    if (overflows(box)) tooBig = middle;
    else fits = middle;
  }
  scale(fits);
}

export function fit(root) {
  root.querySelectorAll("[data-fit]").forEach(fitBox);
}

export function keepFitting() {
  const fitAll = () => fit(document);
  addEventListener("resize", fitAll);
  document.fonts.addEventListener("loadingdone", fitAll);
}
