// The seat's token. A tab keeps its own, so two tabs can be two players; the browser keeps them
// all, so a new scan of the code finds its way back.

const REMEMBERED = 20;

// Storage can be switched off; the token then lasts as long as the page.
/**
 * @template T
 * @param {() => T} use
 */
function safely(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// In the Mini App a frame may have no storage at all, so the token stays in the address.
/** @param {RoomSocket} socket */
function keepTelegramSeat(socket) {
  const telegram = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!telegram) return location.replace(document.querySelector("meta[name=telegram]").content);
  socket.on("open", async () => {
    const reply = await socket.ask({ type: "hello", telegram });
    if (reply.type === "refused") socket.giveUp(reply);
  });
}

// The look that a name last had on this phone goes with it into the next room.
/** @param {RoomSocket} socket */
function keepLook(socket) {
  /** @param {string} name */
  const keyOf = (name) => `look:${name.trim().toLowerCase()}`;
  socket.on("update", ({ parts }) => {
    const { name, look } = (parts.own && document.getElementById("reroll")?.dataset) || {};
    if (name) safely(() => localStorage.setItem(keyOf(name), look));
  });
  /** @param {PageEvent<Event>} event */
  const addLook = ({ target: form }) => {
    if (!form.querySelector("#look")) return;
    const name = form.querySelector("#name").value;
    form.querySelector("#look").value = safely(() => localStorage.getItem(keyOf(name))) ?? "0";
  };
  document.addEventListener("submit", addLook, { capture: true });
}

/** @param {RoomSocket} socket */
export function keepSeat(socket) {
  if (document.querySelector("meta[name=telegram]")) return keepTelegramSeat(socket);
  const tabKey = `seat:${document.querySelector("[data-code]").dataset.code}`;
  /** @type {() => string[]} */
  const others = () => safely(() => JSON.parse(localStorage.getItem("seats"))) ?? [];
  let token = safely(() => sessionStorage.getItem(tabKey)) ?? "";

  /** @param {string} fresh */
  function remember(fresh) {
    token = fresh;
    const all = [token, ...others().filter((other) => other !== token)].slice(0, REMEMBERED);
    safely(() => sessionStorage.setItem(tabKey, token));
    safely(() => localStorage.setItem("seats", JSON.stringify(all)));
    // Lets this page load even while someone at the same address is guessing room codes.
    safely(() => (document.cookie = `seat=${encodeURIComponent(token)}; path=/join; samesite=lax`));
  }

  const linked = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (linked) {
    remember(linked);
    history.replaceState(null, "", location.pathname);
  }

  addEventListener("hashchange", () => location.reload());
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.content;
  const keys = { badge: meta("badge"), account: meta("account"), signed_in: meta("signed-in") };
  socket.on("open", () => socket.tell({ type: "hello", token, others: others(), ...keys }));
  socket.on("seated", (message) => remember(message.token));
  keepLook(socket);
}
