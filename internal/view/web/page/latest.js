/** @import { Progress } from "./types.js" */
import { Unavailable } from "./api.js";
import { messageOf } from "./dom.js";
import { requestRender } from "./render.js";

const RETRY_MS = 2000;

/**
 * @template T
 * @typedef {(cancelled: AbortSignal, onProgress: (progress: Progress) => void) => Promise<T>} Load
 */

/**
 * A question to the server, of which only the latest asking counts. Each has a key that says what it is about.
 * @template T
 */
export class Latest {
  /** @type {T | null} the answer for the present key */
  answer = null;
  /** @type {T | null} the last answer for any key, for a view that would otherwise flicker */
  recent = null;
  error = "";
  /** @type {Progress | null} */
  progress = null;
  #key = "";
  /** Whether a renderer has asked, and so nobody would ask again after a failure. */
  #retries = false;
  /** @type {Load<T> | null} */
  #load = null;
  /** @type {AbortController | null} */
  #running = null;

  get busy() {
    return this.#running !== null;
  }

  /**
   * For a question that the user asks. It ends the one before.
   * @param {string} key
   * @param {Load<T>} load
   */
  start(key, load) {
    this.cancel();
    this.follow(key, load);
    this.#retries = false;
  }

  /**
   * For a question that a renderer asks. It lets the one before finish, so that a dragged
   * slider skips what it has passed. The empty key asks nothing.
   * @param {string} key
   * @param {Load<T>} load
   */
  follow(key, load) {
    if (key === this.#key) return;
    this.#turnTo(key);
    this.#load = load;
    this.#retries = true;
    if (!this.#running) this.#run();
  }

  /**
   * Forgets the question unless it is about this.
   * @param {string} key
   */
  keepOnlyFor(key) {
    if (this.#key !== "" && key !== this.#key) this.cancel();
  }

  cancel() {
    this.#running?.abort();
    this.#running = null;
    this.#turnTo("");
    requestRender();
  }

  /** @param {string} key */
  #turnTo(key) {
    this.#key = key;
    this.answer = null;
    this.error = "";
    this.progress = null;
  }

  #retry() {
    if (this.error !== "" && !this.#running) this.#run();
  }

  async #run() {
    const key = this.#key;
    if (key === "" || !this.#load) return;
    const running = new AbortController();
    this.#running = running;
    const isLatest = () => this.#running === running && this.#key === key;
    try {
      const answer = await this.#load(running.signal, (progress) => {
        if (isLatest()) this.progress = progress;
        requestRender();
      });
      this.recent = answer;
      if (isLatest()) Object.assign(this, { answer, error: "" });
    } catch (error) {
      if (isLatest()) this.error = messageOf(error);
      if (isLatest() && this.#retries && error instanceof Unavailable) setTimeout(() => this.#retry(), RETRY_MS);
    }
    if (this.#running !== running) return;
    this.#running = null;
    if (this.#key !== key) this.#run();
    requestRender();
  }
}
