// Marks on a picture. [data-spot] holds "x,y" in shares of the picture, which is fitted into its
// box with margins, so only a script can tell where that is.

/** @param {HTMLImageElement} image */
function drawnArea(image) {
  const { clientWidth, clientHeight, naturalWidth, naturalHeight } = image;
  const scale = Math.min(clientWidth / naturalWidth, clientHeight / naturalHeight);
  const [width, height] = [naturalWidth * scale, naturalHeight * scale];
  return { left: (clientWidth - width) / 2, top: (clientHeight - height) / 2, width, height };
}

export function placeSpots() {
  // On a dark sheet, a picture has paper under it, a hair smaller so that no edge shows.
  for (const image of document.querySelectorAll(".has-night .picture > img")) {
    const { width, height } = drawnArea(/** @type {HTMLImageElement} */ (image));
    const sides = [width, height].map((side) => `${Math.max(side - 2, 0) || 0}px`);
    image.parentElement.style.setProperty("--drawn", sides.join(" "));
  }
  for (const spot of document.querySelectorAll("[data-spot]")) {
    const picture = spot.closest(".picture");
    const field = document.getElementById(picture.dataset.pointsTo);
    const [x, y] = (field ? field.value : spot.dataset.spot).split(",").map(parseFloat);
    const area = drawnArea(picture.querySelector("img"));
    const known = Number.isFinite(x + y + area.width);
    spot.style.visibility = known ? "visible" : "hidden";
    spot.style.left = `${area.left + x * area.width}px`;
    spot.style.top = `${area.top + y * area.height}px`;
    if (spot.dataset.radius) {
      spot.style.width = `${2 * Number(spot.dataset.radius) * area.height}px`;
      spot.style.height = spot.style.width;
    }
  }
}

/** @param {PageEvent<MouseEvent>} event */
function point(event) {
  const picture = event.target.closest("[data-points-to]");
  if (!picture) return;
  const image = picture.querySelector("img");
  const [box, area] = [image.getBoundingClientRect(), drawnArea(image)];
  const x = (event.clientX - box.left - area.left) / area.width;
  const y = (event.clientY - box.top - area.top) / area.height;
  if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) return;
  const field = document.getElementById(picture.dataset.pointsTo);
  field.value = `${x.toFixed(3)},${y.toFixed(3)}`;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function keepSpotsPlaced() {
  addEventListener("resize", placeSpots);
  for (const name of ["load", "input", "toggle"]) {
    document.addEventListener(name, placeSpots, { capture: true });
  }
  document.addEventListener("click", point);
}
