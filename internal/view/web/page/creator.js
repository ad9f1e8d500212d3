/** @import { Board, GraphFile, Info, Pattern, Source } from "./types.js" */
import { boardPath, request } from "./api.js";
import { onSubmit } from "./dialogs.js";
import { element, setMessage, setText, thousands } from "./dom.js";
import { readFile } from "./files.js";
import { readingOptions, showReading } from "./reading.js";
import { openBoard } from "./session.js";
import { state } from "./state.js";

const CONWAY = "B3/S23";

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
  #space = element("creator-space", HTMLSelectElement);
  #seed = element("creator-seed", HTMLSelectElement);
  /** @type {Source | undefined} */
  #file;
  /** @type {GraphFile | undefined} set if the file is a graph */
  #graph;
  #fileRule = CONWAY;
  #turns = 0;
  /** @type {number | undefined} */
  #generation;
  #original = "";

  /** @param {Info} info */
  constructor(info) {
    this.info = info;
    listPatterns(this.#seed, info);
    element("rules").append(...info.rules.map((name) => new Option(name)));
    this.#space.append(...info.graphs.map(({ name }) => new Option(name)));
    this.#space.addEventListener("change", () => this.#suitSpace());
    this.#seed.addEventListener("change", () => this.#suitSeed());
    onSubmit("creator", { working: "Building…", cancellable: true }, async (cancelled) => {
      const shape = {
        board: input("name").value.trim(), size: input("size").value.trim(), rule: input("rule").value.trim(),
        topology: element("creator-topology", HTMLSelectElement).value,
      };
      /** @type {{notes?: string[], randomSeed?: number}} */
      const { notes = [], randomSeed } = await (this.#original
        ? request(`${boardPath(this.#original)}/copy`, { ...shape, generation: this.#generation }, cancelled)
        : request("boards", { ...shape, ...(await this.#readSeed()), ...(await this.#readGraph(shape.size)) }, cancelled));
      if (randomSeed !== undefined) notes.push(`its random seed is ${randomSeed}`);
      openBoard(shape.board, notes);
    });
  }

  /**
   * @param {Source} [source] a pattern to seed it with
   * @param {Pattern} [pattern]
   * @param {number} [turns] quarter turns clockwise
   */
  open(source, pattern, turns = 0) {
    this.#openWith(source, undefined, pattern?.rule);
    this.#turns = turns;
    if (turns > 0) setText("creator-file", `${source?.name}, rotated`);
  }

  /**
   * @param {Source} source
   * @param {GraphFile} [graph]
   */
  openGraph(source, graph) {
    this.#openWith(source, graph, graph?.rule);
  }

  /**
   * @param {Source | undefined} file
   * @param {GraphFile | undefined} graph
   */
  #openWith(file, graph, rule = CONWAY) {
    this.#show("", "Default");
    [this.#file, this.#graph, this.#fileRule] = [file, graph, rule];
    element("creator-graph-file").hidden = !graph;
    setText("creator-graph-file", file?.name ?? "");
    setText("creator-file", graph ? "As in the file" : (file?.name ?? ""));
    this.#space.value = graph ? "file" : "";
    this.#suitSpace();
    input("name").value = (file?.name ?? "").replace(/\..*/, "").replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "").slice(0, 64);
  }

  /**
   * @param {Board} board
   * @param {number} [generation] an earlier one to fork from
   */
  openCopy(board, generation) {
    this.#show(board.name, `The same (${board.surface})`);
    this.#generation = generation;
    if (generation !== undefined) setText("creator-title", `Fork ${board.name} from generation ${thousands(generation)}`);
    const sizeHint = state.space?.sizeHint ?? "";
    element("creator-sizing").hidden = element("creator-surfacing").hidden = sizeHint === "";
    element("creator-naming").hidden = element("creator-listing").hidden = true;
    element("creator-describing").hidden = element("creator-shielding").hidden = true;
    showReading(undefined);
    input("size").placeholder = sizeHint;
    input("rule").placeholder = board.ruleName || board.rule;
    input("name").value = `${board.name.slice(0, 59)}-copy`;
    input("name").select();
  }

  /**
   * @param {string} original the board to copy, if any
   * @param {string} surface what an unchosen one stands for
   */
  #show(original, surface) {
    element("creator-form", HTMLFormElement).reset();
    this.#original = original;
    setText("creator-title", original ? `Save a copy of ${original}` : "New board");
    setText("creator-submit", original ? "Save" : "Create");
    setText("creator-same-surface", surface);
    element("creator-seeding").hidden = element("creator-spacing").hidden = original !== "";
    element("creator-anew").hidden = original === "";
    setMessage("creator-error", "");
    this.#dialog.showModal();
  }

  get #generator() {
    return this.info.graphs.find(({ name }) => name === this.#space.value);
  }

  /** Shows only the fields and seeds that the chosen space has. */
  #suitSpace() {
    const [space, generator] = [this.#space.value, this.#generator];
    const fileSeeds = space === "file" ? this.#graph?.hasStates : !space && this.#file && !this.#graph;
    element("creator-surfacing").hidden = space !== "";
    element("creator-sizing").hidden = space !== "" && !generator?.form;
    Object.assign(input("size"), { value: "", placeholder: generator ? `${generator.example} (${generator.form})` : "to suit the seed, or like 80x50" });
    for (const group of this.#seed.querySelectorAll("optgroup")) group.hidden = group.disabled = space !== "";
    element("creator-file").hidden = !fileSeeds;
    element("creator-keys").hidden = element("creator-key-file").hidden = space === "";
    element("creator-describing").hidden = element("creator-shielding").hidden = space === "";
    showReading(space === "file" ? this.#file : undefined);
    element("creator-known").hidden = !generator?.pattern;
    setText("creator-known", `Its known ${generator?.pattern}`);
    this.#seed.value = (fileSeeds && "file") || (space ? "random" : "empty");
    this.#suitSeed();
  }

  #suitSeed() {
    element("creator-naming").hidden = this.#seed.value !== "keys";
    element("creator-listing").hidden = this.#seed.value !== "key-file";
    const fromFile = [this.#seed.value, this.#space.value].includes("file");
    input("rule").placeholder = (this.#seed.value === "known" && "the pattern's own") || (fromFile && this.#fileRule) ||
      (this.info.patterns.find(({ name }) => name === this.#seed.value)?.rule ?? CONWAY);
  }

  async #readSeed() {
    const seed = this.#seed.value;
    if (seed === "random") return { random: "35%" };
    if (seed === "empty") return { random: this.#space.value ? "0" : "" };
    if (seed === "keys") return input("alive").value.trim() ? { alive: input("alive").value } : { random: "0" };
    if (seed === "key-file") {
      const [list] = input("alive-file").files ?? [];
      if (!list) throw new Error("no file of live keys is chosen; choose one, or another seed");
      return { aliveFile: await readFile(list, list.name) };
    }
    if (seed === "file") return this.#graph ? {} : { pattern: this.#file, turns: this.#turns };
    return { pattern: { name: seed === "known" ? this.#generator?.pattern : seed } };
  }

  /** @param {string} size */
  async #readGraph(size) {
    if (!this.#space.value) return {};
    const generator = this.#generator;
    const graph = generator ? { name: `${generator.name}:${size || generator.example}` } : { ...this.#file, ...readingOptions() };
    const [table] = input("nodes").files ?? [];
    return { graph, size: "", topology: "", immune: input("immune").value.trim(), nodes: table && (await readFile(table, table.name)) };
  }
}
