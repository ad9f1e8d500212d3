/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id} of the right kind`);
  return /** @type {T} */ (found);
}

/**
 * Leaves equal text alone, so that screen readers and selections are not disturbed.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Shows a message, or hides its box if there is none.
 * @param {string} id
 * @param {string} text
 */
export function setMessage(id, text) {
  setText(id, text);
  element(id).hidden = text === "";
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

/**
 * For a list that is a menu. Keys change a closed list at every press, so they choose only with Enter.
 * @param {HTMLSelectElement} list whose first option has no value
 * @param {(value: string) => unknown} action
 */
export function onChoice(list, action) {
  let browsing = false;
  const choose = () => {
    const { value } = list;
    list.value = "";
    if (value) action(value);
  };
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    list.addEventListener(type, (event) => {
      browsing = event.key !== "Enter";
      setTimeout(() => (browsing = false));
      if (browsing || !list.value) return;
      event.preventDefault();
      choose();
    });
  }
  list.addEventListener("change", () => browsing || choose());
  list.addEventListener("blur", () => (list.value = ""));
}

/**
 * @param {string} id
 * @param {boolean} enabled
 */
export function setEnabled(id, enabled) {
  element(id, HTMLButtonElement).disabled = !enabled;
}

/**
 * Replaces a list's options only if they differ, since that would close a list that is open.
 * @param {HTMLSelectElement | HTMLDataListElement} list
 * @param {HTMLOptionElement[]} options
 */
export function setOptions(list, options) {
  const spell = (/** @type {HTMLOptionElement[]} */ all) => JSON.stringify(all.map(({ value, text }) => [value, text]));
  if (spell(options) !== spell([...list.options])) list.replaceChildren(...options);
}

/**
 * Shows how far some long work has got, beside its Cancel button.
 * @param {string} id of the box, after which its parts are named
 * @param {{busy: boolean, progress: {done: number, total: number} | null}} work
 * @param {string} text
 */
export function showProgress(id, { busy, progress }, text) {
  element(id).hidden = !busy;
  setText(`${id}-text`, text);
  const bar = element(`${id}-bar`, HTMLProgressElement);
  if (progress) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
}

/** On a phone, the board may have been scrolled out of the window. */
export function revealBoard() {
  if (element("board").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} n */
export const thousands = (n) => n.toLocaleString("en-US");

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Matches a canvas to its size on screen and clears it. Drawing is then in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}
