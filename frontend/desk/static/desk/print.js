import { mount } from "../printing/print.js";

mount(/** @type {HTMLFormElement} */ (document.querySelector("form.sheet")));
