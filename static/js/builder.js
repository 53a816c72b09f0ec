// The builder saves as the host goes, so a request that failed must not pass unnoticed.

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) document.getElementById("unsaved").hidden = false;
});
