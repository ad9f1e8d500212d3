/** @import { Board, Cell, Point, Viewpoint } from "./types.js" */
import { camera } from "./camera.js";
import { line } from "./cells.js";
import { Links } from "./links.js";

/** What a grid and the endless plane share: square cells that lie where their coordinates say. */
export class Lattice {
  takesPatterns = true;
  findHint = "Find a cell, as x,y";
  noun = "cell";
  links = new Links();

  /** @param {Board} board */
  constructor(board) {
    /** Beyond 1, there are too many relationships to show for any cell but the selected one. */
    this.reach = board.reach;
  }

  get view() {
    return camera.showsGraph ? "graph" : "grid";
  }

  get radius() {
    return camera.scale / 4;
  }

  isImmune() {
    return false;
  }

  /** Its cells are told by where they lie. */
  drawNames() {}

  /** @param {Board} board */
  downloads(board) {
    return board.rewired ? ["rle", "graphml", "png"] : ["rle", "png"];
  }

  /** @param {Cell} cell */
  name([x, y]) {
    return `[${x},${y}]`;
  }

  /** @param {Cell} cell */
  title([x, y]) {
    return `x ${x}, y ${y}`;
  }

  /**
   * @param {string} text
   * @returns {Cell | null}
   */
  find(text) {
    const match = /^\s*\[?(-?\d{1,15})[\s,]+(-?\d{1,15})\]?\s*$/.exec(text);
    return match && [Number(match[1]), Number(match[2])];
  }

  /** @returns {string[]} none, as a position needs no completing */
  complete() {
    return [];
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centre([x, y]) {
    return [x + 0.5, y + 0.5];
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  at([x, y]) {
    return [Math.floor(x), Math.floor(y)];
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  between(from, to) {
    return line(this.at(from), this.at(to));
  }

  /** @param {Viewpoint} viewpoint */
  refresh(viewpoint) {
    if (camera.showsGraph && this.reach === 1) this.links.refresh(camera.area, viewpoint);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cell[]} cells
   */
  fill(context, cells) {
    const { scale, showsGraph } = camera;
    const [originX, originY] = camera.pixel(0, 0);
    const inset = showsGraph ? scale / 4 : 0;
    const side = Math.max(1, scale - 2 * inset);
    context.beginPath();
    for (const [x, y] of cells) context.roundRect(originX + x * scale + inset, originY + y * scale + inset, side, side, inset);
    context.fill();
  }
}
