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

/** @param {string} name @param {unknown} [detail] @returns {boolean} false if cancelled */
export const emit = (name, detail) =>
  document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
