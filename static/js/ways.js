// Choosing a way to play fills its settings in, where the host can still change any of them.

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[name=way]")) return;
  /** @param {string} name */
  const field = (name) => target.closest("form").querySelector(`[name=${name}]`);
  for (const [name, value] of Object.entries(JSON.parse(target.dataset.settings))) {
    const setting = field(name);
    if (typeof value === "boolean") setting.checked = value;
    else if (typeof value === "number")
      setting.value = String(value / Number(setting.dataset.scale));
    else setting.value = value;
  }
  field("shown_way").value = target.value;
});
