/** @import { Info, Pattern, Source } from "./types.js" */
import { request } from "./api.js";
import { element, messageOf, onClick, setMessage, setText } from "./dom.js";

/** @param {string} name */
const input = (name) => element(`creator-${name}`, HTMLInputElement);

/**
 * Adds the built-in patterns to a list, grouped by kind.
 * @param {HTMLSelectElement} select
 * @param {Info} info
 */
export function listPatterns(select, info) {
  for (const kind of new Set(info.patterns.map((pattern) => pattern.kind))) {
    const group = Object.assign(document.createElement("optgroup"), { label: kind });
    group.append(...info.patterns.filter((pattern) => pattern.kind === kind).map(({ name }) => new Option(name)));
    select.append(group);
  }
}

/** The dialog that makes a board. */
export class Creator {
  #dialog = element("creator", HTMLDialogElement);
  #seed = element("creator-seed", HTMLSelectElement);
  /** @type {Source | undefined} */
  #file;

  /**
   * @param {Info} info
   * @param {(board: string) => void} onCreated
   */
  constructor(info, onCreated) {
    listPatterns(this.#seed, info);
    element("rules").append(...info.rules.map((name) => new Option(name)));
    onClick("creator-cancel", () => this.#dialog.close());
    element("creator-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const submit = element("creator-submit", HTMLButtonElement);
      Object.assign(submit, { disabled: true, textContent: "Building…" });
      try {
        const form = this.#read();
        await request("boards", form);
        this.#dialog.close();
        onCreated(form.board);
      } catch (error) {
        setMessage("creator-error", messageOf(error));
      }
      Object.assign(submit, { disabled: false, textContent: "Create" });
    });
  }

  /**
   * @param {Source} [source] a pattern to seed it with
   * @param {Pattern} [pattern]
   */
  open(source, pattern) {
    element("creator-form", HTMLFormElement).reset();
    this.#file = source;
    element("creator-file").hidden = !source;
    setText("creator-file", source?.name ?? "");
    this.#seed.value = source ? "file" : "empty";
    input("name").value = (source?.name ?? "").replace(/\..*/, "").replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "").slice(0, 64);
    input("rule").placeholder = pattern?.rule ?? "B3/S23";
    setMessage("creator-error", "");
    this.#dialog.showModal();
  }

  #read() {
    const seed = this.#seed.value;
    const builtin = ["empty", "random"].includes(seed) ? undefined : { name: seed };
    return {
      board: input("name").value.trim(), size: input("size").value.trim(), rule: input("rule").value.trim(),
      topology: element("creator-topology", HTMLSelectElement).value,
      random: seed === "random" ? "35%" : "",
      pattern: seed === "file" ? this.#file : builtin,
    };
  }
}
