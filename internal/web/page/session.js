/** @import { Scene } from "./scene.js" */
/** @import { Frame, Info } from "./types.js" */
import { boardPath, request, subscribe } from "./api.js";
import { element, messageOf, setMessage } from "./dom.js";
import { showStatus } from "./status.js";

/** This tab's connection to one board at a time. */
export class Session {
  name = "";
  /** @type {Frame | null} */
  frame = null;
  #refusal = "";
  #unsubscribe = () => {};
  #sent = Promise.resolve();

  /**
   * @param {Scene} scene
   * @param {Info} info
   */
  constructor(scene, info) {
    this.scene = scene;
    this.info = info;
  }

  /** @param {string} name */
  open(name) {
    this.#unsubscribe();
    this.name = name;
    this.frame = null;
    this.scene.show(null);
    this.refuse("");
    document.title = `${name} · gol-neo4j`;
    // This also takes any token out of the address bar; a cookie holds it from here on.
    history.replaceState(null, "", `?board=${encodeURIComponent(name)}`);
    for (const format of ["rle", "png"]) {
      element(`download-${format}`, HTMLAnchorElement).href = `api/${boardPath(name)}/export?format=${format}`;
    }
    this.#unsubscribe = subscribe(name, (frame) => this.#receive(frame), (message) => this.#showTrouble(message));
    this.listBoards();
  }

  async listBoards() {
    /** @type {{board: string}[]} */
    const boards = await request("boards").catch(() => []);
    const select = element("boards", HTMLSelectElement);
    const shown = [...select.options].map((option) => option.value);
    const names = [...new Set([...(boards.length > 0 ? boards.map(({ board }) => board) : shown), this.name])];
    // Replacing the options would close a list that is open.
    if (String(names) !== String(shown)) select.replaceChildren(...names.map((name) => new Option(name)));
    select.value = this.name;
  }

  /**
   * Sends actions in the order in which they were made.
   * @param {object} action
   */
  act(action) {
    const path = `${boardPath(this.name)}/actions`;
    this.refuse("");
    this.#sent = this.#sent.then(() => request(path, action)).then(() => {}, (error) => this.refuse(messageOf(error)));
    return this.#sent;
  }

  /** @param {string} message why the last thing asked for was not done */
  refuse(message) {
    this.#refusal = message;
    setMessage("notice", message || (this.frame?.notice ?? ""));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (this.scene.offline && !frame.trouble) this.#refusal = "";
    this.frame = frame;
    this.scene.show(frame.board);
    showStatus(frame, this.info);
    this.#showTrouble(frame.trouble);
    this.refuse(this.#refusal);
  }

  /** @param {string} message */
  #showTrouble(message) {
    this.scene.offline = message !== "";
    setMessage("trouble", message);
  }
}
