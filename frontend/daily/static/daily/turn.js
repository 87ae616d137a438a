const MINUTE = 60_000;

/**
 * Watch for the turn of the day, by a clock that runs on while the device sleeps.
 * @param {HTMLElement} element Its data-left-ms is the server's, so a wrong clock here is harmless.
 * @param {() => void} renew Called once the turn can be seen, and each minute until it succeeds.
 * @param {(minutes: number) => void} [count] Called each second before the turn.
 * @returns {() => void} Stops watching.
 */
export function watchTurn(element, renew, count) {
  const turn = Date.now() + Number(element.dataset.leftMs);
  let askedAt = 0;

  function tick() {
    const minutes = Math.ceil((turn - Date.now()) / MINUTE);
    if (minutes > 0) count?.(minutes);
    else if (navigator.onLine && !document.hidden && Date.now() - askedAt > MINUTE) {
      askedAt = Date.now();
      renew();
    }
  }

  const timer = setInterval(tick, 1000);
  tick();
  return () => clearInterval(timer);
}
