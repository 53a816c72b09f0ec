// Draws a player's result as a picture to keep, from what their phone shows.

const [WIDTH, HEIGHT] = [1080, 1350];
const MIDDLE = WIDTH / 2;
const MARGIN = 110;
const LOGO = 200;
const ONE_LINE = 26;

/** @param {string} name */
const token = (name, element = document.documentElement) =>
  getComputedStyle(element).getPropertyValue(`--${name}`).trim();

/** @param {Element} element */
const wordsOf = (element) => element?.textContent.trim().replace(/\s+/g, " ") ?? "";

/**
 * Shrinks a line until it fits between the margins.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{ y: number, size: number, colour?: string, face?: string }} style
 */
async function write(pen, text, { y, size, colour = "ink", face = "font-display" }) {
  const font = `800 ${size}px ${token(face)}`;
  await document.fonts.load(font, text).catch(() => {});
  pen.font = font;
  const scale = Math.min((WIDTH - 2 * MARGIN) / pen.measureText(text).width, 1);
  pen.font = `800 ${size * scale}px ${token(face)}`;
  pen.fillStyle = token(colour);
  pen.fillText(text, MIDDLE, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} fill
 */
function drawCard(pen, fill) {
  const card = new Path2D("M78 196 1006 180 1012 1040 70 1052Z");
  pen.fillStyle = token("ground");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { shadowColor: token("ink"), shadowOffsetX: 20, shadowOffsetY: 22 });
  pen.fillStyle = fill;
  pen.fill(card);
  Object.assign(pen, { shadowColor: "transparent", lineWidth: 12, lineJoin: "round" });
  pen.strokeStyle = token("ink");
  pen.stroke(card);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} address
 */
async function drawLogo(pen, address) {
  if (!address) return;
  const logo = Object.assign(new Image(), { src: address });
  await logo.decode();
  const scale = LOGO / Math.max(logo.width, logo.height);
  const [width, height] = [logo.width * scale, logo.height * scale];
  const [left, top] = [WIDTH - MARGIN - width, 225];
  pen.fillStyle = token("paper");
  pen.strokeRect(left, top, width, height);
  pen.fillRect(left, top, width, height);
  pen.drawImage(logo, left, top, width, height);
}

/**
 * A long one takes two lines.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} title
 */
async function writeTitle(pen, title) {
  const cut = title.length > ONE_LINE ? title.indexOf(" ", title.length / 2 - 3) : -1;
  if (cut < 0) return write(pen, title, { y: 125, size: 70, colour: "yellow" });
  await write(pen, title.slice(0, cut), { y: 85, size: 52, colour: "yellow" });
  await write(pen, title.slice(cut + 1), { y: 150, size: 52, colour: "yellow" });
}

export async function showKeepsake() {
  const farewell = document.getElementById("farewell");
  const portrait = farewell.querySelector(".portrait");
  const me = document.getElementById("me");
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = Object.assign(canvas.getContext("2d"), { textAlign: "center" });
  const face = portrait.querySelector("img");

  drawCard(pen, token("fill", portrait));
  await face.decode().then(
    () => pen.drawImage(face, MIDDLE - 220, 210, 440, 440),
    () => {},
  );
  await drawLogo(pen, farewell.dataset.logo).catch(() => {});
  await writeTitle(pen, farewell.dataset.title);
  await write(pen, me.dataset.player, { y: 745, size: 92 });
  await write(pen, wordsOf(farewell.querySelector("[data-result]")), { y: 845, size: 62 });
  for (const [row, award] of farewell.querySelectorAll(".own-award").entries()) {
    const words = [...award.children].map(wordsOf).join(" · ");
    await write(pen, words, { y: 935 + 62 * row, size: 50, face: "font-text" });
  }
  const small = { size: 44, colour: "chalk", face: "font-text" };
  for (const [row, line] of farewell.querySelectorAll("ol li").entries()) {
    await write(pen, wordsOf(line), { ...small, y: 1140 + 54 * row });
  }
  const date = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  await write(pen, date, { ...small, y: 1315, size: 32, colour: "chalk-soft" });

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("keepsake"));
  const picture = canvas.toDataURL("image/png");
  dialog.querySelector("img").src = picture;
  dialog.querySelector("a").href = picture;
  if (!dialog.open) dialog.showModal();
}
