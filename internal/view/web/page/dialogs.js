import { element, messageOf, onClick, setMessage, setText } from "./dom.js";

/**
 * Runs a dialog's form. The dialog closes once the work is done, or shows why it failed.
 * @param {string} id the dialog's, after which its parts are named
 * @param {{working: string, cancellable: boolean}} how what its button says meanwhile, and whether the work can be taken back
 * @param {(cancelled: AbortSignal) => Promise<void>} work
 */
export function onSubmit(id, { working, cancellable }, work) {
  const dialog = element(id, HTMLDialogElement);
  const submit = element(`${id}-submit`, HTMLButtonElement);
  const cancel = element(`${id}-cancel`, HTMLButtonElement);
  onClick(`${id}-cancel`, () => dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && cancel.disabled) event.preventDefault();
  });
  dialog.addEventListener("cancel", (event) => {
    if (cancel.disabled) event.preventDefault();
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaBusy === "true") return;
    const resting = submit.textContent;
    const cancelled = new AbortController();
    dialog.addEventListener("close", () => cancelled.abort(), { once: true });
    // A disabled button would drop the focus out of the dialog, so this one only looks busy.
    submit.ariaBusy = "true";
    submit.textContent = working;
    submit.focus();
    cancel.disabled = !cancellable;
    setMessage(`${id}-error`, "");
    try {
      await work(cancelled.signal);
      dialog.close();
    } catch (error) {
      if (!cancelled.signal.aborted) showFailure(dialog, messageOf(error));
    }
    submit.ariaBusy = "false";
    submit.textContent = resting;
    cancel.disabled = false;
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} message
 */
function showFailure(dialog, message) {
  setMessage(`${dialog.id}-error`, message);
  /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus({ preventScroll: true });
  element(`${dialog.id}-error`).scrollIntoView({ block: "nearest" });
}

/**
 * Asks before something is discarded.
 * @param {string} question
 * @param {string} loss what will go
 * @param {string} verb what the button that agrees says
 * @param {string} instead what a button says that offers to lose less, if any
 * @returns {Promise<string>} "yes", "instead", or nothing
 */
export function confirmLoss(question, loss, verb, instead) {
  const dialog = element("confirm", HTMLDialogElement);
  setText("confirm-title", question);
  setText("confirm-text", loss);
  setText("confirm-submit", verb);
  setMessage("confirm-instead", instead);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
