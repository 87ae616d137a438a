import { mount } from "./print.js";

mount(/** @type {HTMLFormElement} */ (document.querySelector("form.sheet")));
