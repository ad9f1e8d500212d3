/** @import { Cells } from "./cells.js" */
/** @import { Box, Drawing } from "./types.js" */
import { camera } from "./camera.js";
import { distance } from "./geometry.js";
import { drawLabels } from "./labels.js";
import { colours } from "./theme.js";

const NODE_RADIUS = 0.25;
const SMALLEST_RIMMED_UNIT = 6;
const MOST_NAMED = 250;
/** These five are in pixels. */
const LIT_EDGE = 2;
const LARGEST_NODE = 11;
const THICKEST_EDGE = 6;
const SMALLEST_ARROW = 2;
const LARGEST_ARROW = 12;

/** In pixels. A node stops growing with the zoom, and so comes apart from one that it overlaps. */
export const nodeRadius = () => Math.min(NODE_RADIUS * camera.scale, Math.max(LARGEST_NODE, NODE_RADIUS * camera.fitScale));

/**
 * Draws a tiling as its tiles, and a network as nodes and edges.
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {Cells} cells
 * @param {number[]} chosen the selected node and then its neighbours, if there is one
 */
export function drawNetwork(context, drawing, cells, chosen) {
  const isTiling = drawing.outlines.length > 0;
  const visible = inView(drawing);
  const [selected, ...neighbours] = chosen;
  if (!isTiling) {
    strokeEdges(context, drawing, drawing.edges, colours.muted, Math.min(0.7, 0.05 + camera.scale / 100), drawing.thickness);
    strokeEdges(context, drawing, neighbours.flatMap((other) => [other, selected]), colours.mark, LIT_EDGE, []);
  }
  Object.assign(context, { strokeStyle: isTiling ? colours.line : colours.muted, lineWidth: 1 });
  const rimmed = camera.scale >= SMALLEST_RIMMED_UNIT;
  const byState = Array.from({ length: cells.palette?.length ?? 2 }, () => /** @type {number[]} */ ([]));
  for (const node of visible) byState[cells.state(node, 0)]?.push(node);
  for (const [state, nodes] of byState.entries()) {
    context.fillStyle = state || rimmed || isTiling ? cells.colour(state) : colours.muted;
    fillNodes(context, drawing, nodes, rimmed && (isTiling || state !== 1));
  }

  Object.assign(context, { strokeStyle: colours.text, lineWidth: 2 });
  context.setLineDash([3, 2]);
  for (const node of drawing.immune) {
    trace(context, drawing, node);
    context.stroke();
  }
  context.setLineDash([]);

  context.strokeStyle = colours.mark;
  for (const node of chosen) {
    context.lineWidth = node === selected ? 3.5 : 1.5;
    trace(context, drawing, node);
    context.stroke();
  }
}

/**
 * Where room is short, it goes to the first nodes, and then to the live ones.
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {Cells} cells
 * @param {string[]} labels
 * @param {number[]} first
 */
export function nameNodes(context, drawing, cells, labels, first) {
  const visible = inView(drawing);
  const others = visible.length <= MOST_NAMED ? visible : [];
  const named = new Set([...first.slice(0, MOST_NAMED), ...others.filter((node) => cells.state(node, 0) === 1), ...others]);
  if (named.size === 0) return;
  const spots = [...named].map((node) => ({ text: labels[node], at: pixelOf(drawing, node) }));
  drawLabels(context, spots, nodeRadius(), arrowheads(drawing, new Set(visible)));
}

/**
 * @param {Drawing} drawing
 * @param {number} node
 */
const pixelOf = ({ places }, node) => camera.pixel(places[2 * node], places[2 * node + 1]);

/**
 * @param {Drawing} drawing
 * @param {Set<number>} nodes
 * @returns {Box[]} around those that point at these nodes
 */
function arrowheads(drawing, nodes) {
  const { edges, directed, thickness } = drawing;
  const radius = nodeRadius();
  const boxes = [];
  for (let i = 0; directed && radius >= SMALLEST_ARROW && i < edges.length; i += 2) {
    if (!nodes.has(edges[i + 1])) continue;
    const [from, to] = [pixelOf(drawing, edges[i]), pixelOf(drawing, edges[i + 1])];
    const length = arrowLength(radius, edgeWidth(LIT_EDGE, thickness[i / 2], radius));
    const share = (radius + 0.6 * length) / distance(from, to);
    const [x, y] = [0, 1].map((axis) => to[axis] + share * (from[axis] - to[axis]));
    boxes.push({ left: x - 0.6 * length, top: y - 0.6 * length, width: 1.2 * length, height: 1.2 * length });
  }
  return boxes;
}

/** @type {(thinnest: number, thickness: number | undefined, radius: number) => number} */
const edgeWidth = (thinnest, thickness, radius) => thinnest + (thickness ?? 0) * Math.min(radius / 2, THICKEST_EDGE);

/** @type {(radius: number, width: number) => number} */
const arrowLength = (radius, width) => Math.min(radius, LARGEST_ARROW) + width;

/**
 * One small path at a time is far quicker than one path of them all.
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {number[]} nodes
 */
export function fillNodes(context, drawing, nodes, rimmed = false) {
  for (const node of nodes) {
    trace(context, drawing, node);
    context.fill();
    if (rimmed) context.stroke();
  }
}

/**
 * @param {Drawing} drawing
 */
function inView({ keys, places, outlines }) {
  const [[left, top], [right, bottom]] = [camera.point(0, 0), camera.point(camera.width, camera.height)];
  return [...keys.keys()].filter((node) => {
    const [x, y] = [places[2 * node], places[2 * node + 1]];
    const reach = outlines[node] ? 2 * Math.hypot(outlines[node][0] - x, outlines[node][1] - y) + 2 : Math.min(1, 40 / camera.scale);
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {number} node
 */
function trace(context, { places, outlines }, node) {
  const outline = outlines[node];
  context.beginPath();
  if (!outline) context.arc(...camera.pixel(places[2 * node], places[2 * node + 1]), Math.max(0.8, nodeRadius()), 0, 2 * Math.PI);
  for (let i = 0; i < outline?.length; i += 2) context.lineTo(...camera.pixel(outline[i], outline[i + 1]));
  context.closePath();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {number[]} ends two nodes for each edge
 * @param {string} colour
 * @param {number} pixels the width of the thinnest
 * @param {number[]} thickness
 */
function strokeEdges(context, { places, directed }, ends, colour, pixels, thickness) {
  Object.assign(context, { strokeStyle: colour, fillStyle: colour });
  const radius = nodeRadius();
  for (let i = 0; i < ends.length; i += 2) {
    const [from, to] = [ends[i], ends[i + 1]].map((node) => camera.pixel(places[2 * node], places[2 * node + 1]));
    context.lineWidth = edgeWidth(pixels, thickness[i / 2], radius);
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    context.stroke();
    if (directed && radius >= SMALLEST_ARROW) fillArrowhead(context, from, to, radius);
  }
}

/**
 * Its tip touches the rim of the node that the edge leads to.
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number]} from
 * @param {[number, number]} to
 * @param {number} radius
 */
function fillArrowhead(context, from, to, radius) {
  const length = arrowLength(radius, context.lineWidth);
  context.save();
  context.translate(...to);
  context.rotate(Math.atan2(from[1] - to[1], from[0] - to[0]));
  context.beginPath();
  context.moveTo(radius, 0);
  context.lineTo(radius + length, length / 2.5);
  context.lineTo(radius + length, -length / 2.5);
  context.fill();
  context.restore();
}
