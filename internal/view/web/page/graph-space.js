/** @import { Board, Cell, Drawing, Point, Selection, Space, Viewpoint } from "./types.js" */
import { request } from "./api.js";
import { camera } from "./camera.js";
import { Cells } from "./cells.js";
import { thousands } from "./dom.js";
import { drawNetwork, fillNodes, nameNodes, nodeRadius } from "./draw-network.js";
import { crosses, distance, distanceToSegment, encloses } from "./geometry.js";
import { shorten } from "./labels.js";
import { Latest } from "./latest.js";

const REACH_PIXELS = 10;
const DEEPEST_ZOOM = 100_000;

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${thousands(n)} ${noun}${n === 1 ? "" : "s"}`;

/**
 * A tiling or a network. Its cell number n is [n, 0].
 * @implements {Space}
 */
export class GraphSpace {
  takesPatterns = false;
  canFollow = false;
  sizeHint = "";
  findHint = "Find a node by its key";
  noun = "node";
  /** @type {Drawing} */
  #drawing = { wiring: 0, width: 1, height: 1, keys: [], places: [], outlines: [], edges: [], immune: [], directed: false, thickness: [] };
  /** @type {string[]} */
  #labels = [];
  /** @type {Latest<Drawing>} */
  #read = new Latest();

  get view() {
    if (this.#drawing.keys.length === 0) return "loading";
    return this.#isTiling ? "tiling" : "network";
  }

  get #isTiling() {
    return this.#drawing.outlines.length > 0;
  }

  /** How near to a node the pointer must come. */
  get #reach() {
    return Math.max(1.5 * this.radius, REACH_PIXELS) / camera.scale;
  }

  get radius() {
    return this.#isTiling ? camera.scale / 4 : nodeRadius();
  }

  /** @param {Cell} cell */
  isImmune([node]) {
    return this.#drawing.immune.includes(node);
  }

  /** @param {Board} board */
  show(board) {
    return new Cells(board);
  }

  /** @param {Board} board */
  describe({ width, edges, directed, weighted }) {
    return `${count(width, "node")}, ${count(edges, `${directed ? "directed " : ""}${weighted ? "weighted " : ""}edge`)}`;
  }

  downloads() {
    return ["graphml", "png"];
  }

  /** @param {Cell} cell */
  name([node]) {
    return JSON.stringify(this.#drawing.keys[node] ?? "");
  }

  /** @param {Cell} cell */
  title(cell) {
    return `key ${this.name(cell)}`;
  }

  /**
   * Takes a whole key, or a part that only one has.
   * @param {string} text
   * @returns {Cell | null}
   */
  find(text) {
    const { keys } = this.#drawing;
    if (keys.includes(text)) return [keys.indexOf(text), 0];
    const matches = this.complete(text, 2);
    const isWhole = matches[0]?.toLowerCase() === text.trim().toLowerCase();
    return isWhole || matches.length === 1 ? [keys.indexOf(matches[0]), 0] : null;
  }

  /**
   * The keys that have the text in any case, the shortest first.
   * @param {string} text
   * @param {number} most
   */
  complete(text, most) {
    const wanted = text.trim().toLowerCase();
    return this.#drawing.keys.filter((key) => key.toLowerCase().includes(wanted)).sort((a, b) => a.length - b.length).slice(0, most);
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centre([node]) {
    return [this.#drawing.places[2 * node], this.#drawing.places[2 * node + 1]];
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  at(point) {
    if (this.#isTiling) return [this.#drawing.outlines.findIndex((outline) => encloses(outline, point)), 0];
    const node = this.nearest(point);
    return distance(this.centre(node), point) <= this.#reach ? node : [-1, 0];
  }

  /** @param {Point} point */
  nearest(point) {
    return this.#cheapest((place) => distance(place, point)) ?? [0, 0];
  }

  /**
   * The nearest cell that lies roughly that way.
   * @param {Cell} cell
   * @param {Cell} step
   */
  beside(cell, [dx, dy]) {
    const [x, y] = this.centre(cell);
    return this.#cheapest(([toX, toY]) => {
      const along = (toX - x) * Math.sign(dx) + (toY - y) * Math.sign(dy);
      return along > 1e-6 ? along + 2 * Math.abs(dx ? toY - y : toX - x) : Infinity;
    }) ?? cell;
  }

  /**
   * @param {(place: Point) => number} cost
   * @returns {Cell | undefined}
   */
  #cheapest(cost) {
    let [best, lowest] = [-1, Infinity];
    for (let node = 0; node < this.#drawing.keys.length; node++) {
      const here = cost(this.centre([node, 0]));
      if (here < lowest) [best, lowest] = [node, here];
    }
    return best < 0 ? undefined : [best, 0];
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  between(from, to) {
    const cells = [this.at(to)];
    if (distance(from, to) === 0) return cells;
    const { keys, outlines } = this.#drawing;
    const radius = this.radius / camera.scale;
    for (const node of keys.keys()) {
      const passed = this.#isTiling ? crosses(outlines[node], from, to) : distanceToSegment(this.centre([node, 0]), from, to) <= radius;
      if (passed) cells.push([node, 0]);
    }
    return cells;
  }

  holds() {
    return false;
  }

  /** @returns {Cell} which is never asked for, as a graph holds no pattern */
  corner() {
    return [0, 0];
  }

  /** @param {Cell[]} cells */
  bringIntoView(cells) {
    if (!cells.every((cell) => camera.shows(this.centre(cell)))) camera.fit();
  }

  /** @param {Viewpoint} viewpoint */
  refresh({ wiring, pathInView }) {
    this.#read.follow(String(wiring), () => request(pathInView("drawing")));
    const { answer } = this.#read;
    if (!answer || answer === this.#drawing) return;
    if (this.#drawing.keys.length === 0) {
      camera.frame({ left: 0, top: 0, width: answer.width, height: answer.height });
      if (answer.outlines.length === 0) camera.largestScale = DEEPEST_ZOOM;
      this.#labels = shorten(answer.keys);
    }
    this.#drawing = answer;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cells} cells
   * @param {Selection | null} selection
   */
  draw(context, cells, selection) {
    if (this.view === "loading") return;
    const chosen = selection ? [selection.cell, ...selection.links].map(([node]) => node) : [];
    drawNetwork(context, this.#drawing, cells, chosen);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cells} cells
   * @param {Selection | null} selection
   */
  drawNames(context, cells, selection) {
    if (this.view !== "network") return;
    const first = selection ? [selection.cell, ...selection.path, ...selection.links].map(([node]) => node) : [];
    nameNodes(context, this.#drawing, cells, this.#labels, first);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cell[]} cells
   */
  fill(context, cells) {
    fillNodes(context, this.#drawing, cells.map(([node]) => node));
  }
}
