import { send } from "./api.js";
import { element, messageOf } from "./dom.js";
import { onRender } from "./render.js";
import { pathInView, state, update } from "./state.js";

const FORMATS = ["rle", "graphml", "png"];

export function wireDownloads() {
  for (const format of FORMATS) {
    const link = element(`download-${format}`, HTMLAnchorElement);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      download(format);
    });
    onRender(() => {
      const { board, space } = state;
      link.href = `api/${pathInView("export", { format })}`;
      link.hidden = !board || !space?.downloads(board).includes(format);
    });
  }
}

/**
 * Fetches the file first, as a failed link would say nothing on the page.
 * @param {string} format
 */
async function download(format) {
  const name = fileName(`.${format}`);
  update({ message: "" });
  try {
    const response = await send(pathInView("export", { format }));
    save(await response.blob(), name);
    update({ message: response.headers.get("Gol-Note") ?? "" });
  } catch (error) {
    update({ message: messageOf(error) });
  }
}

/** @param {string} ending */
export const fileName = (ending) => `${state.name}${state.past ? `-generation-${state.past.generation}` : ""}${ending}`;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
