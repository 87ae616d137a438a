import { mount } from "./editor.js";

// A stored chart's form comes after the page.
while (!document.getElementById("editor")) {
  await new Promise((resolve) => addEventListener("htmx:afterSwap", resolve, { once: true }));
}

mount(/** @type {HTMLFormElement} */ (document.getElementById("editor")));
