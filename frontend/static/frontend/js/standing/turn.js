import { navigate } from "../site/navigate.js";

const MINUTE = 60_000;

/**
 * Count down to the turn of the day, then show the new charts.
 * @param {HTMLElement} element Its data-left-ms is the server's, so a wrong clock here is harmless.
 */
export function mount(element) {
  const turn = Date.now() + Number(element.dataset.leftMs);
  let askedAt = 0;

  function tick() {
    const minutes = Math.ceil((turn - Date.now()) / MINUTE);
    if (minutes > 0) {
      const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : "";
      const text = `New ones come in ${hours}${minutes % 60} min.`;
      if (element.textContent !== text) element.textContent = text;
    } else if (!document.hidden && Date.now() - askedAt > MINUTE) {
      askedAt = Date.now();
      navigate(location.pathname, { replace: true });
    }
  }

  const timer = setInterval(tick, 1000);
  tick();
  return () => clearInterval(timer);
}
