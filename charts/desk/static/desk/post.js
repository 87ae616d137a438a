/**
 * Post fields with the page's CSRF token. Anything but success throws, a sign-in page included.
 * @param {string} url
 * @param {string[][]} fields
 */
export async function post(url, fields) {
  const token = /** @type {HTMLInputElement} */ (
    document.querySelector("[name=csrfmiddlewaretoken]")
  );
  const body = new URLSearchParams([...fields, [token.name, token.value]]);
  const response = await fetch(url, { method: "POST", body, redirect: "error", keepalive: true });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}
