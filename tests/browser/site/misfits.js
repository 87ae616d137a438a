// The texts of the page, or of its open dialog, that are cut off or lie on another.
// An ellipsis, and a box that scrolls, are meant.
window.misfits = () => {
  const SLACK = 1.5;
  const root = document.querySelector("dialog[open]") ?? document.getElementById("screen");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = [];
  const seen = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const owner = node.parentElement;
    const text = node.data.trim().slice(0, 30);
    if (!text || owner.closest(".visually-hidden, .skip, .board, svg, select")) continue;
    if (!owner.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const margin = line.height / 4;
      let [left, right, top, bottom] = [
        line.left,
        line.right,
        line.top + margin,
        line.bottom - margin,
      ];
      for (let box = owner; box; box = box.parentElement) {
        const { overflowX, textOverflow, contain, display } = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        const isMeant = textOverflow === "ellipsis" || (overflowX === "auto" && box !== root);
        const isBound =
          overflowX !== "visible" ||
          contain === "strict" ||
          box.matches(".button, .card, button, body");
        if (!isBound || display === "inline") continue;
        if (!isMeant && (left < edge.left - SLACK || right > edge.right + SLACK)) {
          faults.push(`“${text}” leaves ${box.localName}.${box.className}`);
        }
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        if (isMeant) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        if (box === root && root.open) break;
      }
      for (const other of seen) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
        // A sticky bar is meant to cover what passes under it.
        if (owner.closest(".transport") !== other.node.parentElement.closest(".transport"))
          continue;
        if (other.node !== node && across > SLACK && down > SLACK) {
          faults.push(`“${text}” lies on “${other.text}”`);
        }
      }
      seen.push({ node, text, left, right, top, bottom });
    }
  }
  for (const board of root.querySelectorAll(".fitted .board")) {
    const room = board.closest(".tracks")?.getBoundingClientRect();
    if (board.getBoundingClientRect().bottom > room?.bottom + SLACK)
      faults.push("A board leaves its place");
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  return [...new Set(faults)];
};
