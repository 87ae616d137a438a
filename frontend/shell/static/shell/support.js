// A classic script in old syntax, so that it runs where the modules cannot.
// In each browser, all else that play needs came no later than these two.
if (!CSS.supports("color", "light-dark(red, red)") || !("popover" in HTMLElement.prototype)) {
  /** @type {HTMLElement} */ (document.getElementById("outdated")).hidden = false;
}
