// Notes every text with a Latin word in it that a page ever holds, shown or not.

const ATTRIBUTES = [
  "aria-label",
  "aria-valuetext",
  "aria-description",
  "alt",
  "placeholder",
  "title",
];
const EXEMPT = "[translate=no], [lang=en], bdi, code, kbd, noscript, script, style";

window.latin = new Set();

function note(text) {
  if (/[A-Za-z]{2}/.test(text ?? "")) window.latin.add(text.replace(/\s+/g, " ").trim());
}

function read(node) {
  const element = node instanceof Element ? node : node.parentElement;
  if (element?.closest(EXEMPT)) return;
  if (node instanceof Text) note(node.data);
  if (node instanceof Element) for (const name of ATTRIBUTES) note(node.getAttribute(name));
  for (const child of node.content?.childNodes ?? node.childNodes) read(child);
}

window.readStyles = () => {
  for (const element of document.querySelectorAll("main *")) {
    for (const part of ["::before", "::after"]) {
      for (const text of getComputedStyle(element, part).content.match(
        /(?<!url\()"[^"]*"(?!\))/g,
      ) ?? [])
        note(text);
    }
  }
};

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === "childList" ? addedNodes : [target])
      if (node.isConnected) read(node);
  }
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ATTRIBUTES,
});
