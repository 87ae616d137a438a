// A classic script, so that it runs before the first paint.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["summandum:settings"]).theme;
} catch {
  // With nothing stored, the system's theme stands.
}
