/** @import { GraphFile, Pattern, Source } from "./types.js" */
import { request } from "./api.js";
import { element, messageOf, onClick } from "./dom.js";

// Base64 adds a third, and the server takes 4 MiB.
const LARGEST_FILE = 3_000_000;
const JUST_A_NAME = /^(x[spq]\d+_\w+|[a-z-]{3,20})$/i;
const PATTERN_FILE = /^pasted$|\.(rle|cells|life?|mcl?|l|rule|zip)(\.gz)?$/i;
const GRAPH_FILE = /\.([ct]sv|graphml|gml|mtx|edges|edgelist|dot|gv|gexf|net|paj|jsonl)(\.gz)?$/i;

/**
 * Finds out what a file is. Pairs of numbers could be either, so its name has the first word.
 * @param {Source} source
 * @returns {Promise<{pattern?: Pattern, graph?: GraphFile}>}
 */
export async function identify(source) {
  const asPattern = async () => ({ pattern: /** @type {Pattern} */ (await request("pattern", source)) });
  const asGraph = async () => ({ graph: /** @type {GraphFile} */ (await request("graph", source)) });
  if (!source.content || PATTERN_FILE.test(source.name)) return asPattern();
  if (GRAPH_FILE.test(source.name)) return asGraph();
  return asGraph().catch((noGraph) => asPattern().catch((noPattern) => {
    throw new Error(`${messageOf(noPattern)}. Nor is it a graph: ${messageOf(noGraph)}`);
  }));
}

/**
 * Takes patterns and graphs that are opened, dropped or pasted. The server gets the bytes as
 * they are, so that it can tell their encoding.
 * @param {(source: Promise<Source>) => void} onFile
 */
export function acceptFiles(onFile) {
  onClick("open", () => element("file").click());
  for (const picker of ["file", "creator-source"].map((id) => element(id, HTMLInputElement))) {
    picker.addEventListener("change", () => {
      for (const file of picker.files ?? []) onFile(readFile(file, file.name));
      if (picker.hidden) picker.value = "";
    });
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const within = (/** @type {string} */ selector) => event.target instanceof Element && event.target.closest(selector);
    const [file] = data?.files ?? [];
    // A field keeps what it can take: text, or a file that is dropped on it.
    if (!data || within(file ? "[type=file]:not(#creator-source)" : "dialog, input:not([type=range]), textarea")) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    if (file) onFile(readFile(file, file.name));
    else if (JUST_A_NAME.test(text.trim())) onFile(Promise.resolve({ name: text.trim() }));
    else if (text) onFile(readFile(new Blob([text]), "pasted"));
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<Source>}
 */
export async function readFile(file, name) {
  if (file.size > LARGEST_FILE) throw new Error(`${name} is over the page's limit of 3 MB; make a board of it with 'gol-neo4j new', and choose that here`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
