// The builder saves as the host goes. It sends the one choice that changed, and then shows all the
// stored ones, because another tab may have changed the rest.

const recipe = document.getElementById("recipe");
let unanswered = 0;

/** @param {HTMLInputElement} field */
function send({ name, value, type, checked }) {
  const ticked = { [checked ? "tick" : "untick"]: name, choice: value };
  const values = type === "checkbox" ? ticked : { [name]: value };
  unanswered += 1;
  htmx.ajax("post", recipe.dataset.changes, { source: ".builder", target: "#themes", values });
}

function showStoredChoices() {
  const stored = JSON.parse(document.getElementById("stored-choices").textContent);
  for (const field of recipe.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = stored[field.name].includes(field.value);
    else field.value = stored[field.name];
  }
}

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/ё/g, "е");

/** @param {string} typed */
function showPacksWith(typed) {
  const words = plain(typed).split(" ");
  for (const pack of recipe.querySelectorAll(".pack")) {
    pack.hidden = !words.every((word) => plain(pack.textContent).includes(word));
  }
}

recipe?.addEventListener("change", ({ target }) => target.name && send(target));
recipe?.addEventListener("submit", (event) => event.preventDefault());
recipe?.addEventListener("input", ({ target }) => {
  if (target.id === "pack-filter") showPacksWith(target.value);
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.pathInfo.requestPath === recipe?.dataset.changes) unanswered -= 1;
  if (!detail.successful) document.getElementById("unsaved").hidden = false;
  else if (recipe && !unanswered) showStoredChoices();
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
