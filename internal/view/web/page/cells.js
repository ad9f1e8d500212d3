/** @import { Board, Cell } from "./types.js" */
import { colours } from "./theme.js";

/** The states of a board's cells. */
export class Cells {
  /** @param {Pick<Board, "width" | "height" | "bits" | "states" | "palette">} board */
  constructor(board) {
    this.width = board.width;
    this.height = board.height;
    this.bytesPerRow = Math.ceil(board.width / 64) * 8;
    this.bytes = atob(board.bits ?? "");
    this.states = atob(board.states ?? "");
    this.palette = board.palette;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  alive(x, y) {
    return ((this.bytes.charCodeAt(y * this.bytesPerRow + (x >> 3)) >> (x & 7)) & 1) === 1;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  state(x, y) {
    return this.states ? this.states.charCodeAt(y * this.width + x) : Number(this.alive(x, y));
  }

  /**
   * Golly's colours keep their dark ground in either theme.
   * @param {number} state
   */
  colour(state) {
    return this.palette?.[state] ?? (state ? colours.live : colours.panel);
  }

  /**
   * The same cells, to be drawn in other colours.
   * @param {Uint8Array} shades each one's place in the palette
   * @param {string[]} palette
   */
  recoloured(shades, palette) {
    const cells = new Cells({ width: this.width, height: this.height, bits: null, palette });
    return Object.assign(cells, { bytes: this.bytes, states: new TextDecoder().decode(shades) });
  }

  /** @returns {Generator<Cell>} */
  *live() {
    for (let y = 0; y < this.height; y++) {
      if (!this.states && !/[^\0]/.test(this.bytes.slice(y * this.bytesPerRow, (y + 1) * this.bytesPerRow))) continue;
      for (let x = 0; x < this.width; x++) {
        if (this.state(x, y)) yield [x, y];
      }
    }
  }
}

/**
 * The cells on a straight line, so that a quick drag leaves no gaps.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function line([fromX, fromY], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  return Array.from({ length: steps + 1 }, (_, i) => [
    Math.round(fromX + ((toX - fromX) * i) / steps),
    Math.round(fromY + ((toY - fromY) * i) / steps),
  ]);
}
