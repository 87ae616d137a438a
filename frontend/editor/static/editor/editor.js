// Keeps the form's `text` in step with the board, for htmx to send, and remembers it for Undo.

import { csrfToken } from "../desk/post.js";
import { Board, input } from "./board.js";

/** @param {HTMLFormElement} form */
export function mount(form) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const undo = input(form, "#undo");
  const bench = () => input(form, "#bench");
  const text = () => input(form, "[name=text]");
  const newBoard = () => new Board(bench(), () => input(form, "#symmetry").checked);

  let board = newBoard();
  const saved = "unsaved" in form.dataset ? null : board.text;
  const history = [board.text];
  let isSaving = false;

  /** The field that the last entry of the history came from. @type {EventTarget | null} */
  let typingIn = null;

  /** @param {EventTarget | null} field */
  function record(field) {
    text().value = board.text;
    if (field && field === typingIn && history.length > 1) history.pop();
    if (history.at(-1) !== board.text) history.push(board.text);
    typingIn = field;
    undo.ariaDisabled = String(history.length === 1);
    form.classList.add("stale");
    form.dispatchEvent(new Event("edited"));
  }

  function goBack() {
    if (history.length === 1 || bench().inert) return;
    undo.dispatchEvent(new Event("undo"));
  }

  form.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.closest("#bench")) record(field.type === "checkbox" ? null : field);
  });
  form.addEventListener("focusout", () => {
    typingIn = null;
  });

  undo.addEventListener("click", goBack);
  document.addEventListener(
    "keydown",
    (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
      if (!isUndo || /** @type {Element} */ (event.target).closest(".save")) return;
      event.preventDefault();
      goBack();
    },
    { signal },
  );

  /** @param {string} name @param {(detail: any, event: Event) => void} listener */
  function onHtmx(name, listener) {
    form.addEventListener(`htmx:${name}`, (event) =>
      listener(/** @type {CustomEvent} */ (event).detail, event),
    );
  }

  /** Where the focus was on the board that is being redrawn. @type {[number, number] | null} */
  let focused = null;

  onHtmx("configRequest", ({ elt, parameters }) => {
    parameters.csrfmiddlewaretoken = csrfToken();
    if (elt === undo) parameters.text = history.at(-2);
  });
  onHtmx("beforeRequest", ({ elt, target, xhr }, event) => {
    // If the form is still here after its answer, it was not taken.
    if (elt === form) return xhr.addEventListener("loadend", () => form.classList.remove("saving"));
    if (target.id !== "bench") return;
    // One redrawing at a time, and no typing meanwhile: the answer would overwrite it.
    if (target.inert) return event.preventDefault();
    // An offer's button goes with its verdict, so the focus returns to the board.
    const field = elt.closest(".offer") ? board.tabStop : target.querySelector("td :focus");
    focused = field && board.placeOf(field);
    target.inert = true;
  });
  onHtmx("beforeSwap", (detail) => {
    const { xhr, pathInfo, requestConfig, target } = detail;
    // Any other address is the sign-in page.
    const isAnswer = new URL(xhr.responseURL).pathname === pathInfo.requestPath;
    detail.shouldSwap = xhr.status === 200 && isAnswer;
    input(form, "#trouble").hidden = detail.shouldSwap;
    if (target.id === "bench") target.inert = false;
    if (detail.shouldSwap && requestConfig.elt === undo) history.pop();
    // An answer about an earlier sketch.
    if (target.id !== "bench" && requestConfig.parameters.text !== text().value) {
      detail.shouldSwap = false;
    }
  });
  for (const failure of ["sendError", "timeout"]) {
    onHtmx(failure, () => {
      input(form, "#trouble").hidden = false;
      bench().inert = false;
    });
  }
  onHtmx("afterSwap", (_, { target }) => {
    if (target === input(form, "#verdict")) form.classList.remove("stale");
    if (target !== bench()) return;
    board = newBoard();
    for (const name of ["rows", "columns"]) {
      const size = input(form, `[name=${name}]`);
      if (size) size.value = bench().dataset[name] ?? "";
    }
    if (focused) board.focus(...focused);
    record(null);
  });

  form.addEventListener("submit", () => {
    isSaving = true;
    form.classList.add("saving");
  });
  addEventListener(
    "beforeunload",
    (event) => {
      if (!isSaving && !("kept" in form.dataset) && board.text !== saved) event.preventDefault();
    },
    { signal },
  );
  return () => leaving.abort();
}
