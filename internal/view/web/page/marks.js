// What is drawn over a board of any kind.

/** @import { Cell, Space, Wire } from "./types.js" */
import { camera } from "./camera.js";
import { distance } from "./geometry.js";
import { colours } from "./theme.js";

/**
 * Strokes a shape over a wider stroke in the page's colour, so that it shows on any cell, whatever one sees of hues.
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} shape
 * @param {string} colour
 * @param {number} width
 */
function strokeWithHalo(context, shape, colour, width) {
  Object.assign(context, { strokeStyle: colours.panel, lineWidth: width + 2.5 });
  context.stroke(shape);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(shape);
}

/**
 * A ring is not filled, so that the cell's own colour shows.
 * @param {CanvasRenderingContext2D} context
 * @param {Space} space
 * @param {Cell[]} cells
 * @param {string} colour
 */
export function drawRings(context, space, cells, colour) {
  for (const cell of cells) {
    const ring = new Path2D();
    ring.arc(...camera.pixel(...space.centre(cell)), Math.max(4, 1.45 * space.radius), 0, 2 * Math.PI);
    strokeWithHalo(context, ring, colour, 2);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Space} space
 * @param {Cell[]} cells
 */
export function drawCrosses(context, space, cells) {
  const arm = Math.max(3, 1.2 * space.radius);
  for (const cell of cells) {
    const [x, y] = camera.pixel(...space.centre(cell));
    const cross = new Path2D(`M${x - arm},${y - arm} l${2 * arm},${2 * arm} m0,${-2 * arm} l${-2 * arm},${2 * arm}`);
    strokeWithHalo(context, cross, colours.text, 2);
  }
}

/**
 * It runs from rim to rim, and so covers no cell's colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Space} space
 * @param {Cell[]} cells
 */
export function drawPath(context, space, cells) {
  const points = cells.map((cell) => camera.pixel(...space.centre(cell)));
  const path = new Path2D();
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const inset = Math.min(0.4, space.radius / distance(from, to));
    path.moveTo(from[0] + inset * (to[0] - from[0]), from[1] + inset * (to[1] - from[1]));
    path.lineTo(to[0] - inset * (to[0] - from[0]), to[1] - inset * (to[1] - from[1]));
  }
  strokeWithHalo(context, path, colours.seam, 4);
}

/**
 * @param {Space} space
 * @param {Wire} wire
 * @returns {[number, number][]} in pixels
 */
function endsOf(space, [fromX, fromY, toX, toY]) {
  return [camera.pixel(...space.centre([fromX, fromY])), camera.pixel(...space.centre([toX, toY]))];
}

/**
 * Its sizes are in pixels, as are those of a cut wire, so that it shows at any zoom.
 * @param {CanvasRenderingContext2D} context
 * @param {Space} space
 * @param {Wire} wire
 */
export function drawAddedWire(context, space, wire) {
  const ends = endsOf(space, wire);
  Object.assign(context, { strokeStyle: colours.seam, fillStyle: colours.seam, lineWidth: 2.5 });
  strokeThrough(context, ends);
  for (const end of ends) {
    context.beginPath();
    context.arc(...end, 3, 0, 2 * Math.PI);
    context.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Space} space
 * @param {Wire} wire
 */
export function drawCutWire(context, space, wire) {
  const ends = endsOf(space, wire);
  Object.assign(context, { strokeStyle: colours.bad, lineWidth: 1.5 });
  context.setLineDash([3, 4]);
  strokeThrough(context, ends);
  context.setLineDash([]);
  const x = (ends[0][0] + ends[1][0]) / 2;
  const y = (ends[0][1] + ends[1][1]) / 2;
  context.lineWidth = 2.5;
  strokeThrough(context, [[x - 5, y - 5], [x + 5, y + 5]]);
  strokeThrough(context, [[x - 5, y + 5], [x + 5, y - 5]]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number][]} points
 */
function strokeThrough(context, points) {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.stroke();
}
