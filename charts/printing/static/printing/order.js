import { mount } from "../frontend/js/pages/print.js";

mount(/** @type {HTMLFormElement} */ (document.querySelector("form.sheet")));
