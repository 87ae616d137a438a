import { showPlayback } from "../play/playback.js";

/** Watch how to play. @param {HTMLElement} element */
export function mount(element) {
  return showPlayback(element, JSON.parse(element.dataset.example ?? ""));
}
