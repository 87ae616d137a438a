/** An element that the page is known to have. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement[]}
 */
export const all = (selector, root = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

const dialogs = document.getElementsByTagName("dialog");

/** From a live list, since each key asks and a search would cross the whole board. */
export const openDialogs = () => [...dialogs].filter((dialog) => dialog.open);

/** @param {string} name @param {unknown} [detail] @returns {boolean} false if cancelled */
export const emit = (name, detail) =>
  document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A part that the template is known to have. @param {ParentNode} root @param {string} name */
export function part(root, name) {
  return /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));
}

/** Keeps the text's node, which spares the browser most of a layout.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  const node = element.firstChild;
  if (!text || !(node instanceof Text) || node.nextSibling) element.textContent = text;
  else if (node.data !== text) node.data = text;
}

/** @param {Element} element @param {string} name @param {unknown} value */
export function setAria(element, name, value) {
  if (element.getAttribute(`aria-${name}`) !== `${value}`) {
    element.setAttribute(`aria-${name}`, `${value}`);
  }
}
