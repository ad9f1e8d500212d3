/** @import { Board, GraphFile, Info, Pattern, Source } from "./types.js" */
import { boardPath, request } from "./api.js";
import { onSubmit } from "./dialogs.js";
import { element, messageOf, setMessage, setText, thousands } from "./dom.js";
import { identify, readFile } from "./files.js";
import { readingOptions, showReading } from "./reading.js";
import { openBoard } from "./session.js";
import { state } from "./state.js";

const CONWAY = "B3/S23";

/** @param {string} name */
const input = (name) => element(`creator-${name}`, HTMLInputElement);

/** @typedef {{source?: Source, pattern?: Pattern, graph?: GraphFile, turns?: number}} Opened Its turns are quarters, clockwise. */

/** @param {Source | undefined} file */
const nameAfter = (file) => (file?.name ?? "").replace(/\..*/, "").replace(/[^\w-]+/g, "-").replace(/^[_-]+/, "").slice(0, 64);

/**
 * What a file chooser needs to show the name of a file that came another way.
 * @param {Source | undefined} file
 */
function listOf(file) {
  const transfer = new DataTransfer();
  if (file?.content) transfer.items.add(new File([], file.name));
  return transfer.files;
}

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
   * @param {Opened} [opened] what to start from
   * @param {string} [why] it is not placed on the board in view
   */
  open(opened = {}, why = "") {
    this.#show("", "Default");
    this.#use(opened);
    setMessage("creator-why", why);
  }

  get takesFile() {
    return this.#dialog.open && this.#original === "";
  }

  /**
   * Takes a file that is chosen or dropped while the dialog is open.
   * @param {Promise<Source>} pending
   */
  async take(pending) {
    for (const id of ["creator-error", "creator-why"]) setMessage(id, "");
    try {
      const source = await pending;
      this.#use({ source, ...(await identify(source)) });
    } catch (error) {
      this.#use({});
      setMessage("creator-error", messageOf(error));
    }
  }

  /** @param {Opened} opened */
  #use({ source, pattern, graph, turns = 0 }) {
    if (input("name").value === nameAfter(this.#file) || input("name").value === "") input("name").value = nameAfter(source);
    Object.assign(input("source"), { files: listOf(source) });
    this.#file = source;
    this.#graph = graph;
    this.#fileRule = (pattern ?? graph)?.rule ?? CONWAY;
    this.#turns = turns;
    element("creator-graph-file").hidden = !graph;
    setText("creator-graph-file", source?.name ?? "");
    setText("creator-file", graph ? "As in the file" : `${source?.name}${turns > 0 ? ", rotated" : ""}`);
    this.#space.value = graph ? "file" : "";
    this.#suitSpace();
  }

  /**
   * What a file has may show only once its questions are answered.
   * @param {GraphFile} graph
   */
  #learn(graph) {
    const gainsStates = graph.hasStates && !this.#graph?.hasStates;
    this.#graph = graph;
    this.#fileRule = graph.rule;
    if (gainsStates) element("creator-file").hidden = false;
    if (gainsStates && this.#seed.value === "empty") this.#seed.value = "file";
    this.#suitSeed();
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
    for (const id of ["creator-filing", "creator-seeding", "creator-spacing"]) element(id).hidden = original !== "";
    element("creator-anew").hidden = original === "";
    for (const id of ["creator-error", "creator-why"]) setMessage(id, "");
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
    showReading(space === "file" ? this.#file : undefined, (graph) => this.#learn(graph));
    setText("creator-empty", space === "file" ? "None yet: choose them on the board" : "Empty");
    element("creator-known").hidden = !generator?.pattern;
    setText("creator-known", `Its known ${generator?.pattern}`);
    this.#seed.value = (fileSeeds && "file") || (generator ? "random" : "empty");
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
      if (!list) throw new Error("no file of keys is chosen; choose one, or another seed");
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
