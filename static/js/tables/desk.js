import { wireControls } from "../controls.js";
import { openTable } from "./table.js";

wireControls(openTable());

const closing = document.getElementById("delete-table");
closing.addEventListener("submit", (event) => {
  if (!confirm(closing.dataset.ask)) event.preventDefault();
});
