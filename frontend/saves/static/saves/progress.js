import { chartKey, peek } from "./keys.js";

/**
 * How far this browser has seen the player get with a chart.
 * @param {string} slug
 * @returns {{state: "begun" | "solved", timeMs: number | null} | null}
 */
export function localProgress(slug) {
  const progress = peek(chartKey(slug, "progress"));
  if (!progress) return null;
  const timeMs = Number.isFinite(progress.timeMs) ? progress.timeMs : null;
  return { state: progress.solved ? "solved" : "begun", timeMs };
}
