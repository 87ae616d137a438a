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

/** @param {HTMLElement} root A chart's element. */
export function isRace(root) {
  return "race" in root.dataset;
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

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
