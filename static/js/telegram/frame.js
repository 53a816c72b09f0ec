// A page inside Telegram. The site's other pages cannot be framed, so links open outside it.

const app = window.Telegram?.WebApp;

function openOutside(event) {
  const link = event.target.closest("a[href]");
  if (!link || link.getAttribute("href").startsWith("#")) return;
  event.preventDefault();
  if (!app) open(link.href, "_blank", "noopener");
  else if (link.hostname === "t.me") app.openTelegramLink(link.href);
  else app.openLink(link.href);
}

document.addEventListener("click", openOutside);
document.getElementById("close-app")?.addEventListener("click", () => app?.close());
app?.ready();
app?.expand();
// Or dragging a card or a piece downwards would fold the app away.
if (app?.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
