// Finds out whether this browser can really show a picture or play a clip.

const TIMEOUT_SECONDS = 20;
// A file that was cut short or damaged still has a good beginning.
const SAMPLED_SHARES = [0.5, 0.95];

/**
 * @param {HTMLElement & { error?: MediaError }} element
 * @param {string} name
 */
function next(element, name) {
  return new Promise((resolve, reject) => {
    if (element.error) reject(element.error);
    element.addEventListener(name, resolve, { once: true });
    element.addEventListener("error", reject, { once: true });
  });
}

/**
 * @param {HTMLImageElement} image
 * @returns {Promise<null>}
 */
async function tryPicture(image) {
  await next(image, "load");
  // Chromium refuses to decode ahead a very large picture that it would still show.
  await image.decode().catch((error) => {
    if (!image.naturalWidth) throw error;
  });
  return null;
}

/**
 * @param {HTMLVideoElement} clip
 * @param {string} kind
 */
async function tryClip(clip, kind) {
  clip.muted = true;
  clip.setAttribute("playsinline", "");
  clip.preload = "auto";
  // Safari decodes nothing until it is asked to play.
  clip.play().catch(() => {});
  await next(clip, "loadeddata");
  clip.pause();
  // With an unknown video codec, browsers play the sound and report no error.
  if (kind === "video" && !clip.videoWidth) return "noPicture";
  if (!clip.seekable.length || !Number.isFinite(clip.duration)) return null;
  for (const share of SAMPLED_SHARES) {
    clip.currentTime = clip.duration * share;
    await next(clip, "seeked");
  }
  return null;
}

// Resolves to null if all is well, or else to "unreadable", "noPicture" or "timeout".
/**
 * @param {string} kind
 * @param {string} address
 */
export async function tryMedia(kind, address) {
  // Sound goes in a video element too, because only that may start by itself when muted.
  const element = document.createElement(kind === "image" ? "img" : "video");
  element.src = address;
  let timer;
  const timeout = new Promise((resolve) => {
    let seconds = 0;
    // A tab in the background may load no media, so its time does not count.
    timer = setInterval(() => {
      if (!document.hidden && ++seconds >= TIMEOUT_SECONDS) resolve("timeout");
    }, 1000);
  });
  const trial = element instanceof HTMLImageElement ? tryPicture(element) : tryClip(element, kind);
  const failure = await Promise.race([trial.catch(() => "unreadable"), timeout]);
  clearInterval(timer);
  element.removeAttribute("src");
  if (element instanceof HTMLVideoElement) element.load();
  return failure;
}
