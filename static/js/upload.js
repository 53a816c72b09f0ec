// Sends a file in slices. The page holds a CSRF token and packs/transfer/upload_words.html.

const BEGIN_URL = "/editor/uploads";
const RETRY_DELAYS_MS = [250, 1000, 2000, 4000, 8000];
const TIMEOUT_MS = 60_000;

/**
 * Unless told otherwise, media is also converted before this resolves to the upload's id.
 * @param {File} file
 * @param {object} [options]
 * @param {string} [options.purpose]
 * @param {boolean} [options.convert]
 * @param {(fraction: number, step: "sending" | "converting") => void} [options.onProgress]
 * @param {AbortSignal} [options.signal]
 */
export async function uploadFile(
  file,
  { purpose, convert = purpose === "media", onProgress = () => {}, signal } = {},
) {
  const body = new URLSearchParams({ name: file.name ?? "", size: String(file.size), purpose });
  const upload = await ask(BEGIN_URL, { method: "POST", body, signal });
  const discard = () => discardUpload(upload.id);
  addEventListener("pagehide", discard);
  try {
    onProgress(0, "sending");
    for (let offset = 0; offset < file.size; offset += upload.slice_bytes) {
      const end = Math.min(offset + upload.slice_bytes, file.size);
      const slice = await read(file.slice(offset, end));
      await ask(`${upload.url}?offset=${offset}`, { method: "PUT", body: slice, signal });
      onProgress(end / file.size, "sending");
    }
    if (convert) {
      await follow(`${upload.url}/convert`, (done) => onProgress(done, "converting"), signal);
    }
  } catch (error) {
    discard();
    throw error;
  } finally {
    removeEventListener("pagehide", discard);
  }
  return upload.id;
}

// Waits for a job on the server, which holds each answer back for a moment.
/**
 * @param {string} url
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} [signal]
 */
export async function follow(url, onProgress, signal) {
  /** @type {{ progress?: number, url?: string, file?: string, name?: string }} */
  let job = { progress: 0 };
  while ("progress" in job) {
    onProgress(job.progress);
    job = await ask(url, { method: "POST", signal });
  }
  return job;
}

/** @param {string} id */
export function discardUpload(id) {
  const options = { method: "DELETE", headers: headers(), keepalive: true };
  // If this is lost too, the server sweeps the upload later.
  fetch(`${BEGIN_URL}/${id}`, options).catch(() => {});
}

// Gives the JSON answer to a request that is safe to repeat, or throws an Error fit to show.
/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function ask(url, options = {}) {
  let answer = await attempt(url, options);
  for (const delay of RETRY_DELAYS_MS) {
    if (answer && answer.status < 502) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    answer = await attempt(url, options);
  }
  if (!answer) throw failure("offline");
  if (answer.json?.error) throw new Error(answer.json.error);
  if (answer.status === 403) throw failure("signedOut");
  if (!answer.json) throw failure("failed");
  return answer.json;
}

/** @param {AbortSignal} signal */
function stopIfCancelled(signal) {
  if (signal?.aborted) throw new DOMException("The upload was cancelled.", "AbortError");
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function attempt(url, { signal, ...options }) {
  stopIfCancelled(signal);
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, {
      ...options,
      headers: headers(),
      signal: controller.signal,
    });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, json: isJson ? await response.json() : null };
  } catch {
    stopIfCancelled(signal);
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

// Read apart from sending, so that a folder or a moved file is not taken for a bad network.
/** @param {Blob} blob */
async function read(blob) {
  try {
    return await blob.arrayBuffer();
  } catch {
    throw failure("unreadable");
  }
}

function headers() {
  return { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
}

/** @param {string} cause */
function failure(cause) {
  return new Error(document.querySelector("[name=upload-words]")?.dataset[cause] ?? cause);
}
