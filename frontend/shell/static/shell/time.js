import { formatNumber } from "./gettext.js";

export const HOUR_MS = 3_600_000;

/** 83456 as 1:23, for a running clock. @param {number} ms */
export function formatClock(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pair = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pair(minutes)}`;
  return `${lead}:${pair(seconds)}`;
}

/** 83456 as 1:23.4, for a result. @param {number} ms */
export const formatTime = (ms) =>
  `${formatClock(ms)}${formatNumber(0.5)[1]}${Math.floor(ms / 100) % 10}`;
