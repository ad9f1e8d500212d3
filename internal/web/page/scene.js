/** @import { Board, Cell } from "./types.js" */
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";
import { freshContext } from "./dom.js";
import { drawGraph } from "./draw-graph.js";
import { drawGrid } from "./draw-grid.js";
import { Links } from "./links.js";
import { colours } from "./theme.js";

const LINKS_CHECK_MS = 150;

/** The board as it is shown, with what the user is doing to it. */
export class Scene {
  /** @type {Board | null} */
  board = null;
  /** @type {Cells | null} */
  cells = null;
  /** @type {Cell | null} */
  selected = null;
  /** @type {Set<{cells: Cell[], alive: boolean}>} drawn here, and not yet stored */
  strokes = new Set();
  /** @type {Cell[]} a pattern that is about to be placed */
  ghost = [];
  /** @type {Cell[]} ringed, until the board changes */
  #marks = [];
  links = new Links("");
  offline = false;
  #queued = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onDraw
   */
  constructor(canvas, onDraw) {
    this.canvas = canvas;
    this.camera = new Camera(canvas);
    this.onDraw = onDraw;
    new ResizeObserver(() => {
      if (this.camera.fitted) this.camera.fit();
      this.redraw();
    }).observe(canvas);
    setInterval(() => this.#refreshLinks(), LINKS_CHECK_MS);
  }

  /** @param {Board | null} board */
  show(board) {
    const old = this.board;
    if (board && (board.name !== old?.name || board.topology !== old.topology || board.rule !== old.rule)) {
      this.selected = null;
      this.links = new Links(board.name);
      this.camera.board = board;
      this.camera.fit();
    }
    if (board?.bits !== old?.bits || board?.name !== old?.name) this.#marks = [];
    this.board = board;
    this.cells = board && new Cells(board);
    this.redraw();
  }

  /** @param {Cell[]} cells */
  mark(cells) {
    this.#marks = cells;
    this.redraw();
  }

  /** @param {Cell} cell */
  select(cell) {
    this.selected = this.cells?.contains(...cell) ? cell : null;
    this.redraw();
  }

  /** @returns {Cell} the selected cell, or else the one in the middle of the view */
  get focus() {
    const { x, y, board } = this.camera;
    return this.selected ?? [Math.min(Math.floor(x), board.width - 1), Math.min(Math.floor(y), board.height - 1)];
  }

  /** On a phone, the board may have been scrolled out of the window. */
  reveal() {
    if (this.canvas.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  /** Goes close enough to see the graph, where there is something to see. */
  showGraph() {
    this.selected ??= this.#nearestLife();
    this.camera.scale = Math.max(this.camera.scale, this.camera.graphScale * 1.5);
    this.camera.centreOn(this.selected);
    this.redraw();
  }

  /** @returns {Cell} */
  #nearestLife() {
    const { left, top, right, bottom } = this.camera.area;
    let [nearest, distance] = [this.focus, Infinity];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const away = this.cells?.alive(x, y) ? Math.hypot(x - this.camera.x, y - this.camera.y) : Infinity;
        if (away < distance) [nearest, distance] = [[x, y], away];
      }
    }
    return nearest;
  }

  async #refreshLinks() {
    if (!this.board || this.offline || document.hidden) return;
    const { area } = this.camera;
    const areas = this.camera.showsGraph && area.left <= area.right && area.top <= area.bottom ? [area] : [];
    if (this.selected) {
      const [x, y] = this.selected;
      areas.push({ left: x, top: y, right: x, bottom: y });
    }
    if (await this.links.refresh(areas)) this.redraw();
  }

  redraw() {
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      this.#draw();
      this.onDraw();
    });
  }

  #draw() {
    const context = freshContext(this.canvas);
    const { camera, cells } = this;
    if (!cells) return;
    this.canvas.dataset.view = camera.showsGraph ? "graph" : "grid";
    context.fillStyle = colours.panel;
    context.fillRect(...camera.pixel(0, 0), cells.width * camera.scale, cells.height * camera.scale);
    if (camera.showsGraph) drawGraph(context, camera, cells, this.links, this.selected);
    else drawGrid(context, camera, cells, this.links, this.selected);
    for (const stroke of this.strokes) this.#overlay(context, stroke.cells, stroke.alive ? colours.live : colours.panel);
    this.#overlay(context, this.ghost, colours.mark);
    this.canvas.dataset.marks = String(this.#marks.length);
    Object.assign(context, { strokeStyle: colours.bad, fillStyle: colours.panel, lineWidth: 2 });
    for (const [x, y] of this.#marks) {
      context.beginPath();
      context.arc(...camera.pixel(x + 0.5, y + 0.5), Math.max(3, camera.scale * 0.25), 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cell[]} cells
   * @param {string} colour
   */
  #overlay(context, cells, colour) {
    const { scale, showsGraph } = this.camera;
    const [originX, originY] = this.camera.pixel(0, 0);
    const inset = showsGraph ? scale / 4 : 0;
    const side = Math.max(1, scale - 2 * inset);
    context.fillStyle = colour;
    context.globalAlpha = 0.8;
    context.beginPath();
    for (const [x, y] of cells) context.roundRect(originX + x * scale + inset, originY + y * scale + inset, side, side, inset);
    context.fill();
    context.globalAlpha = 1;
  }
}
