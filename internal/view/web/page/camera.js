/** @import { Area, Box, Point } from "./types.js" */
import { element } from "./dom.js";

const LARGEST_CELL = 160;
const SMALLEST_NODE = 34;
const MOST_NODES = 3000;

/** Maps between the board and the canvas. */
class Camera {
  /** The point of the board, in cells, at the middle of the canvas. */
  x = 0;
  y = 0;
  /** CSS pixels per cell. */
  scale = 1;
  /** Whether the user has left the view as fit made it. */
  fitted = true;
  /** @type {Box} what fit shows */
  home = { left: 0, top: 0, width: 1, height: 1 };
  /** The middle of the view stays within these. */
  #limits = { left: 0, top: 0, right: 1, bottom: 1 };
  /** The user may zoom out this far, or to half of what fits. */
  #smallestScale = Infinity;
  /** A network's is far greater, so that nodes which overlap can be parted. */
  largestScale = LARGEST_CELL;
  /** The canvas's size, in CSS pixels. */
  width = 1;
  height = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** Asking the canvas for each point would be slow. */
  measure() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    if (this.fitted) this.fit();
  }

  /**
   * Turns to a new space, and fits it.
   * @param {Box} home
   * @param {{left: number, top: number, right: number, bottom: number}} limits
   */
  frame(home, limits = { left: 0, top: 0, right: home.width, bottom: home.height }, smallestScale = Infinity) {
    this.home = home;
    this.#limits = limits;
    this.#smallestScale = smallestScale;
    this.largestScale = LARGEST_CELL;
    this.fitted = true;
    this.measure();
  }

  get fitScale() {
    const margin = 24;
    const across = (/** @type {number} */ spare) =>
      Math.min((this.width - margin) / (this.home.width + spare), (this.height - margin) / (this.home.height + spare));
    // A graph needs room for the relationships that leave its edges.
    return Math.max(1e-15, Math.min(across(across(2) >= this.graphScale ? 2 : 0), LARGEST_CELL / 2));
  }

  /** From this scale on, cells are drawn as nodes. */
  get graphScale() {
    return Math.max(SMALLEST_NODE, Math.sqrt((this.width * this.height) / MOST_NODES));
  }

  get showsGraph() {
    return this.scale >= this.graphScale;
  }

  fit() {
    const { left, top, width, height } = this.home;
    Object.assign(this, { x: left + width / 2, y: top + height / 2, scale: this.fitScale, fitted: true });
  }

  /**
   * Keeps the point under the given pixel still.
   * @param {number} factor
   */
  zoom(factor, pixelX = this.width / 2, pixelY = this.height / 2) {
    this.pan(this.width / 2 - pixelX, this.height / 2 - pixelY, false);
    this.scale = Math.min(Math.max(this.scale * factor, Math.min(this.#smallestScale, this.fitScale / 2)), this.largestScale);
    this.pan(pixelX - this.width / 2, pixelY - this.height / 2);
  }

  /**
   * @param {number} pixelsX
   * @param {number} pixelsY
   */
  pan(pixelsX, pixelsY, stayOnBoard = true) {
    this.x -= pixelsX / this.scale;
    this.y -= pixelsY / this.scale;
    this.fitted = false;
    if (!stayOnBoard) return;
    const { left, top, right, bottom } = this.#limits;
    this.x = Math.min(Math.max(this.x, left), right);
    this.y = Math.min(Math.max(this.y, top), bottom);
  }

  /** @param {Point} point */
  centreOn([x, y]) {
    Object.assign(this, { x, y, fitted: false });
  }

  /** @param {Point} centre that of a cell */
  shows(centre) {
    const [x, y] = this.pixel(...centre);
    return Math.min(x, y, this.width - x, this.height - y) >= this.scale / 2;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  pixel(x, y) {
    return [(x - this.x) * this.scale + this.width / 2, (y - this.y) * this.scale + this.height / 2];
  }

  /**
   * @param {number} pixelX
   * @param {number} pixelY
   * @returns {Point}
   */
  point(pixelX, pixelY) {
    return [(pixelX - this.width / 2) / this.scale + this.x, (pixelY - this.height / 2) / this.scale + this.y];
  }

  /** @returns {Area} the part of the board that is in view */
  get area() {
    const [left, top] = this.point(0, 0).map(Math.floor);
    const [right, bottom] = this.point(this.width, this.height).map(Math.floor);
    const limits = this.#limits;
    return {
      left: Math.max(limits.left, left), top: Math.max(limits.top, top),
      right: Math.min(limits.right - 1, right), bottom: Math.min(limits.bottom - 1, bottom),
    };
  }
}

export const camera = new Camera(element("board", HTMLCanvasElement));
