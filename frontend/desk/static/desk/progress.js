// Moves a job's bar, and reloads the page once the job has an outcome.

const POLL_MS = 300;
const RETRY_MS = 3000;

// A stopped job is gone, and a reload for that would overtake the way to its shelf.
let isStopping = false;
addEventListener("submit", () => {
  isStopping = true;
});

/** @param {HTMLElement} field */
async function poll(field) {
  const label = /** @type {HTMLElement} */ (field.querySelector("label"));
  const bar = /** @type {HTMLProgressElement} */ (field.querySelector("progress"));
  try {
    const response = await fetch(field.dataset.progress ?? "");
    const isGone = response.redirected || [403, 404].includes(response.status);
    const job = isGone ? { working: false } : await response.json();
    if (isStopping) return;
    if (!job.working) return location.reload();
    if (label.textContent !== job.text) label.textContent = job.text;
    if (job.done) Object.assign(bar, { max: job.total, value: job.done });
    setTimeout(poll, POLL_MS, field);
  } catch {
    label.textContent = "The server does not answer. Trying again…";
    setTimeout(poll, RETRY_MS, field);
  }
}

const field = document.querySelector("[data-progress]");
if (field instanceof HTMLElement) poll(field);
