/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
