/** @import { Board, Info, Pattern, Source } from "./types.js" */
import { boardPath, request } from "./api.js";
import { element, onSubmit, setMessage, setText } from "./dom.js";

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

/** The dialog that makes a board, anew or as a copy. */
export class Creator {
  #dialog = element("creator", HTMLDialogElement);
  #seed = element("creator-seed", HTMLSelectElement);
  /** @type {Source | undefined} */
  #file;
  #original = "";

  /**
   * @param {Info} info
   * @param {(board: string) => void} onCreated
   */
  constructor(info, onCreated) {
    listPatterns(this.#seed, info);
    element("rules").append(...info.rules.map((name) => new Option(name)));
    onSubmit("creator", "Building…", async (cancelled) => {
      const shape = {
        board: input("name").value.trim(), size: input("size").value.trim(), rule: input("rule").value.trim(),
        topology: element("creator-topology", HTMLSelectElement).value,
      };
      if (this.#original) await request(`${boardPath(this.#original)}/copy`, shape, cancelled);
      else await request("boards", { ...shape, ...this.#readSeed() }, cancelled);
      onCreated(shape.board);
    });
  }

  /**
   * @param {Source} [source] a pattern to seed it with
   * @param {Pattern} [pattern]
   */
  open(source, pattern) {
    this.#show("", { size: "to suit the seed, or like 80x50", rule: pattern?.rule ?? "B3/S23", surface: "Default" });
    this.#file = source;
    element("creator-file").hidden = !source;
    setText("creator-file", source?.name ?? "");
    this.#seed.value = source ? "file" : "empty";
    input("name").value = (source?.name ?? "").replace(/\..*/, "").replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "").slice(0, 64);
  }

  /** @param {Board} board */
  openCopy(board) {
    this.#show(board.name, { size: `${board.width}x${board.height}`, rule: board.rule, surface: `The same (${board.surface})` });
    input("name").value = `${board.name.slice(0, 59)}-copy`;
    input("name").select();
  }

  /**
   * @param {string} original the board to copy, if any
   * @param {{size: string, rule: string, surface: string}} unset what an empty field stands for
   */
  #show(original, unset) {
    element("creator-form", HTMLFormElement).reset();
    this.#original = original;
    setText("creator-title", original ? `Save a copy of ${original}` : "New board");
    setText("creator-submit", original ? "Save" : "Create");
    setText("creator-same-surface", unset.surface);
    element("creator-seeding").hidden = original !== "";
    element("creator-anew").hidden = original === "";
    input("size").placeholder = unset.size;
    input("rule").placeholder = unset.rule;
    setMessage("creator-error", "");
    this.#dialog.showModal();
  }

  #readSeed() {
    const seed = this.#seed.value;
    const builtin = ["empty", "random"].includes(seed) ? undefined : { name: seed };
    return { random: seed === "random" ? "35%" : "", pattern: seed === "file" ? this.#file : builtin };
  }
}
