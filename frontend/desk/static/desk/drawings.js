// Fetches each drawing as it nears the screen, a few at a time.

import { post } from "./post.js";

const MOST_AT_ONCE = 12;

/**
 * @param {string} url
 * @param {HTMLElement[]} slots
 */
async function fill(url, slots) {
  try {
    const ids = slots.map((slot) => ["id", slot.dataset.drawing ?? ""]);
    const drawings = await (await post(url, ids)).json();
    for (const slot of slots) slot.innerHTML = drawings[slot.dataset.drawing ?? ""] ?? "";
  } catch {
    for (const slot of slots) slot.textContent = "The drawing did not load. Reload the page.";
  }
}

const list = document.querySelector("[data-drawings]");
if (list instanceof HTMLElement) {
  const url = list.dataset.drawings ?? "";
  const observer = new IntersectionObserver(
    (entries) => {
      const near = entries.filter((entry) => entry.isIntersecting);
      const slots = near.map((entry) => /** @type {HTMLElement} */ (entry.target));
      for (const slot of slots) observer.unobserve(slot);
      while (slots.length) fill(url, slots.splice(0, MOST_AT_ONCE));
    },
    { rootMargin: "300px" },
  );
  for (const slot of list.querySelectorAll("[data-drawing]")) observer.observe(slot);
}
