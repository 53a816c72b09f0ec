// Trades Telegram's initData for a token of our own, and goes on to the table.

const progress = document.getElementById("progress");
const again = document.getElementById("again");

async function signIn() {
  const query = new URLSearchParams(location.search);
  const body = new URLSearchParams({
    init_data: window.Telegram?.WebApp.initData ?? "",
    table: query.get("tgWebAppStartParam") ?? query.get("table") ?? "",
  });
  const request = { method: "POST", body, credentials: "omit" };
  const { page, token, text } = await (await fetch(progress.dataset.signIn, request)).json();
  if (!page) return (progress.textContent = text);
  // Telegram's script finds its own parameters there on the next page too.
  const kept = location.hash.slice(1);
  location.replace(`${page}#${kept}&${new URLSearchParams({ token })}`);
}

again.addEventListener("click", () => location.reload());
signIn().catch(() => {
  progress.textContent = progress.dataset.failed;
  again.hidden = false;
});
