/** @import { Session } from "./session.js" */

/** A screen that locks suspends the page, and that would cost the time.
 * @param {Session} session @param {AbortSignal} signal */
export function keepAwake(session, signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let turn = Promise.resolve();
  const settle = async () => {
    const isWanted = session.clock && !document.hidden && !signal.aborted;
    if (lock && !lock.released) {
      if (!isWanted) await lock.release();
    } else if (isWanted) lock = await navigator.wakeLock?.request("screen");
  };
  const renew = () => {
    turn = turn.then(settle).catch(() => {});
  };
  // Safari grants the lock only after a tap or a key, and any system may take it back.
  for (const type of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(type, renew, { signal });
  }
  session.addEventListener("clockstop", renew, { signal });
  signal.addEventListener("abort", renew);
  renew();
}
