import { emit } from "./elements.js";
import { language } from "./gettext.js";

const PING_MS = 25_000;
const PONG_MS = 10_000;
const LONGEST_WAIT_MS = 30_000;
const NOT_FOUND = 4404;

/**
 * Follow a feed until `signal` aborts. Each new socket is first sent the whole state, so one that
 * was dropped catches up by reconnecting.
 * @param {string} path Relative to /ws/.
 * @param {(message: any) => void} onMessage
 * @param {AbortSignal} signal
 * @returns {{isLive: boolean}}
 */
export function follow(path, onMessage, signal) {
  const status = { isLive: false };
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;

  /** @param {() => void} action @param {number} ms */
  function next(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    status.isLive = false;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function retry() {
    hangUp();
    // At random, so that a server that restarts is not met by all its players at once.
    next(connect, Math.min(1000 * 2 ** failures++, LONGEST_WAIT_MS) * (0.25 + Math.random()));
  }

  /** A socket whose network has gone can stay open in silence. */
  function ping() {
    socket?.send("ping");
    next(retry, PONG_MS);
  }

  function connect() {
    // Another tab may have switched since this page came.
    const query = `?language=${language()}`;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${path}${query}`);
    next(retry, PONG_MS);
    socket.onclose = ({ code }) => (code === NOT_FOUND ? hangUp() : retry());
    socket.onmessage = ({ data }) => {
      [status.isLive, failures] = [true, 0];
      next(ping, PING_MS);
      emit("serverreached");
      const message = JSON.parse(data);
      if (message.type !== "pong") onMessage(message);
    };
  }

  function wake() {
    if (!socket && !document.hidden) connect();
  }

  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  signal.addEventListener("abort", hangUp);
  connect();
  return status;
}
