/** The cookie's, since a sign-in in another tab outdates the one in the page. */
export const csrfToken = () => /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";

/**
 * Post fields with the CSRF token. Anything but success throws, a sign-in page included.
 * @param {string} url
 * @param {string[][]} fields
 */
export async function post(url, fields) {
  const body = new URLSearchParams([...fields, ["csrfmiddlewaretoken", csrfToken()]]);
  const response = await fetch(url, { method: "POST", body, redirect: "error", keepalive: true });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}
