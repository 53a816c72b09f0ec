// This device's choices from /style, applied before the page is first drawn.

try {
  for (const name of ["calm", "doodles"]) {
    const value = localStorage.getItem(name);
    if (value) document.documentElement.dataset[name] = value;
  }
} catch {
  // With storage switched off, the defaults stand.
}
