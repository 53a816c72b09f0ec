// When htmx fails it shows nothing. A whole page shows the error, or what was bought after all.

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (target.closest("#shop")) location.assign(target.href ?? location.href);
  });
}
