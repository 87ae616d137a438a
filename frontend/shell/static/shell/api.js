/** @import { Opening } from "../play/types.js" */
import { emit } from "./elements.js";
import { gettext } from "./gettext.js";
import { currentPlayer, noteSignedOut } from "./player.js";

/** A refusal from the API. `status` is 0 where no answer came. */
export class ApiError extends Error {
  /** @param {number} status @param {{code?: string, detail?: unknown, receipt?: string}} answer */
  constructor(status, answer) {
    const fallback = status
      ? gettext("The site could not answer.")
      : gettext("The site cannot be reached.");
    super(typeof answer.detail === "string" ? answer.detail : fallback);
    this.status = status;
    this.answer = answer;
  }
}

/**
 * Send a request with the CSRF token, which is read afresh because signing in replaces it.
 * It names the page's player, so that the server does nothing for whoever came after them.
 * @param {string} url @param {RequestInit} request @param {number} [timeoutMs]
 * @returns {Promise<any>}
 */
export async function send(url, request, timeoutMs = 20_000) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const headers = {
    Accept: "application/json",
    "X-CSRFToken": token,
    "X-Player": currentPlayer().key,
    ...request.headers,
  };
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(url, { ...request, headers, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && (answer || response.status === 204)) {
    // Some GETs are the same for everyone, so only a POST proves that the player is signed in.
    if (request.method === "POST") noteSignedOut(false);
    // After the caller has its answer, or a finish would be hurried by its own.
    setTimeout(() => emit("serverreached"));
    return answer;
  }
  if (answer?.code === "signed_out") noteSignedOut(true);
  throw new ApiError(response && !response.ok ? response.status : 0, answer ?? {});
}

/** @param {string} path Relative to /api/v1/. @param {number} [timeoutMs] */
export function get(path, timeoutMs) {
  return send(`/api/v1/${path}`, {}, timeoutMs);
}

/** @param {string} path Relative to /api/v1/. @param {object} [body] @param {number} [timeoutMs]
 * @param {Record<string, string>} [moreHeaders] */
export function post(path, body = {}, timeoutMs = undefined, moreHeaders = {}) {
  const headers = { "Content-Type": "application/json", ...moreHeaders };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  return send(`/api/v1/${path}`, request, timeoutMs);
}

/** This page load. Made by hand because `randomUUID` is missing on plain HTTP. */
export const page = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
  (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16),
);

/**
 * Ask for a chart's clues. From another page load, this interrupts an unfinished attempt.
 * @param {string} path @param {number} [timeoutMs]
 * @returns {Promise<Opening>}
 */
export function postOpening(path, timeoutMs) {
  return post(path, { page }, timeoutMs);
}
