// Fetches the PDF, so that the page can show the wait. The desk's print page uses it too.

/** @param {Response} response */
async function download(response) {
  const link = document.createElement("a");
  link.download = /"(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {HTMLFormElement} form */
export function mount(form) {
  const leaving = new AbortController();
  let isWaiting = false;

  /** @param {"waiting" | "done" | "failed" | ""} state */
  function show(state) {
    isWaiting = state === "waiting";
    form.querySelector("button")?.setAttribute("aria-disabled", String(isWaiting));
    for (const note of form.querySelectorAll("[data-when]")) {
      note.toggleAttribute("hidden", note.getAttribute("data-when") !== state);
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isWaiting) return;
    show("waiting");
    try {
      const { signal } = leaving;
      const response = await fetch(form.action, {
        method: "POST",
        body: new FormData(form),
        signal,
      });
      if (response.headers.get("Content-Type") === "application/pdf") {
        await download(response);
        show("done");
      } else if (response.status >= 500) {
        show("failed");
      } else {
        // The order was refused, and the server's own page says why.
        show("");
        form.submit();
      }
    } catch {
      show("failed");
    }
  });
  return () => leaving.abort();
}
