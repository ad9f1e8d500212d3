/** @import { Board, Cell, Space } from "./types.js" */
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";
import { freshContext } from "./dom.js";
import { GraphSpace } from "./graph-space.js";
import { GridSpace } from "./grid-space.js";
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
  /** @type {Set<{cells: Cell[], state: number}>} drawn here, and not yet stored */
  strokes = new Set();
  /** @type {Cell[]} a pattern that is about to be placed */
  ghost = [];
  /** @type {Cell[]} ringed, until the board changes */
  #marks = [];
  /** @type {Space | null} */
  space = null;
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
      this.camera.measure();
      this.redraw();
    }).observe(canvas);
    setInterval(() => this.#refreshLinks(), LINKS_CHECK_MS);
  }

  /** @param {Board | null} board */
  show(board) {
    const old = this.board;
    if (board && (board.name !== old?.name || board.topology !== old.topology || board.rule !== old.rule || board.width !== old.width)) {
      this.selected = null;
      this.space = new (board.surface === "graph" ? GraphSpace : GridSpace)(board, this.camera);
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
    return this.selected ?? this.space?.nearest([this.camera.x, this.camera.y]) ?? [0, 0];
  }

  /**
   * @param {number} pixelX
   * @param {number} pixelY
   * @returns {Cell} which may be off the board
   */
  cellAt(pixelX, pixelY) {
    return this.space?.at(this.camera.point(pixelX, pixelY)) ?? [-1, -1];
  }

  /** On a phone, the board may have been scrolled out of the window. */
  reveal() {
    if (this.canvas.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }

  /** Goes close enough to see the graph, where there is something to see. */
  showGraph() {
    const { camera, cells, space } = this;
    if (!cells || !space) return;
    if (!this.selected) {
      let distance = Infinity;
      this.selected = this.focus;
      for (const cell of cells.live()) {
        const [x, y] = space.centre(cell);
        const away = Math.hypot(x - camera.x, y - camera.y);
        if (away < distance) [this.selected, distance] = [cell, away];
      }
    }
    camera.scale = Math.max(camera.scale, camera.graphScale * 1.5);
    camera.centreOn(space.centre(this.selected));
    this.redraw();
  }

  async #refreshLinks() {
    if (this.board && !this.offline && !document.hidden && (await this.space?.refresh(this.board, this.selected))) this.redraw();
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
    const { camera, cells, space } = this;
    if (!cells || !space) return;
    this.canvas.dataset.view = space.view;
    space.draw(context, cells, this.selected);
    context.globalAlpha = 0.8;
    for (const stroke of this.strokes) {
      context.fillStyle = cells.colour(stroke.state);
      space.fill(context, stroke.cells);
    }
    context.fillStyle = colours.mark;
    space.fill(context, this.ghost);
    this.canvas.dataset.marks = String(this.#marks.length);
    Object.assign(context, { globalAlpha: 1, strokeStyle: colours.bad, fillStyle: colours.panel, lineWidth: 2 });
    for (const cell of this.#marks) {
      context.beginPath();
      context.arc(...camera.pixel(...space.centre(cell)), Math.max(3, camera.scale * 0.25), 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }
}
