import { sessions } from "../play/opening.js";

/** Whether its clock runs here, or it has moves that only this page load holds. @param {string} slug */
export function isInPlay(slug) {
  const session = sessions.get(slug);
  return Boolean(session?.clock || session?.save.problem);
}

export const isAnyInPlay = () => [...sessions.keys()].some(isInPlay);
