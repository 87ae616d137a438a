import { refetching } from "../shell/refetch.js";
import { follow } from "../shell/socket.js";

/** However long the board, a change on its first page is fetched as if it had so many rows. */
const PROMPT_ROWS = 10;

/** Fetch a board again when the feed in its data-feed changes. @param {HTMLElement} root */
export function mount(root) {
  const left = new AbortController();
  const refetch = refetching(`#${root.id}`, left.signal);
  let isFirst = true;

  /** @param {{count?: number, results?: unknown[], version?: string}} message */
  function update({ count = 0, results, version }) {
    const isShown = isFirst && version === root.dataset.version;
    isFirst = false;
    if (!isShown) refetch(results ? Math.min(count, PROMPT_ROWS) : count);
  }

  follow(root.dataset.feed ?? "", update, left.signal);
  return () => left.abort();
}
