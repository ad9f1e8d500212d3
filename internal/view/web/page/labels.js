// The names beside a network's nodes.

/** @import { Box } from "./types.js" */
import { camera } from "./camera.js";
import { colours } from "./theme.js";

const LONGEST_LABEL = 18;
const LINE_HEIGHT = 12;
/** A name stands this far off where arrowheads ring its node. */
const BEYOND_ARROWS = 20;
/** Below, above, beside, and then at the corners. */
const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/**
 * Shortens long keys to their two ends. Those that would then look alike show where they differ instead.
 * @param {string[]} keys all different
 */
export function shorten(keys) {
  const labels = [...keys];
  const long = [...keys.keys()].filter((node) => keys[node].length > LONGEST_LABEL);
  const letters = new Map(long.map((node) => [node, [...keys[node]]]));
  const lettersOf = (/** @type {number} */ node) => letters.get(node) ?? [];
  for (const [node, all] of letters) {
    if (all.length > LONGEST_LABEL) labels[node] = `${all.slice(0, 8).join("")}…${all.slice(-9).join("")}`;
  }
  // Each round looks farther along the keys, so a few are enough for all but contrived ones.
  for (let round = 0; round < 4; round++) {
    for (const alike of Map.groupBy(long, (node) => labels[node]).values()) {
      if (alike.length === 1) continue;
      const start = Math.max(0, commonLength(alike.map(lettersOf)) - 5);
      for (const node of alike) labels[node] = excerpt(lettersOf(node), start);
    }
  }
  return labels;
}

/** @param {string[][]} words */
function commonLength([first, ...others]) {
  let length = 0;
  while (length < first.length && others.every((other) => other[length] === first[length])) length++;
  return length;
}

/**
 * @param {string[]} letters
 * @param {number} start
 */
function excerpt(letters, start) {
  const end = start + LONGEST_LABEL - 2;
  return `${start > 0 ? "…" : ""}${letters.slice(start, end).join("")}${end < letters.length ? "…" : ""}`;
}

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlap = (a, b) => a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** @param {Box} box */
const isOnCanvas = ({ left, top, width, height }) => left >= 0 && top >= 0 && left + width <= camera.width && top + height <= camera.height;

/**
 * Writes each name on a side of its node where it covers no other name, no arrowhead and, if it can, no node.
 * One that has no such side is left out, so the first have the best claim.
 * @param {CanvasRenderingContext2D} context
 * @param {{text: string, at: [number, number]}[]} spots in pixels
 * @param {number} radius a node's, in pixels
 * @param {Box[]} arrowheads
 */
export function drawLabels(context, spots, radius, arrowheads) {
  Object.assign(context, {
    font: "11px system-ui, sans-serif", textAlign: "left", textBaseline: "top",
    fillStyle: colours.text, strokeStyle: colours.page, lineWidth: 3, lineJoin: "round",
  });
  const nodes = spots.map(({ at: [x, y] }) => ({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius }));
  /** @type {Box[]} */
  const written = [];
  for (const { text, at: [x, y] } of spots) {
    const width = context.measureText(text).width + 2;
    const candidates = [1, BEYOND_ARROWS].flatMap((margin) => SIDES.map(([dx, dy]) => {
      const gap = (margin + radius) * (dx && dy ? 0.75 : 1);
      return { left: x + dx * (gap + width / 2) - width / 2, top: y + dy * (gap + LINE_HEIGHT / 2) - LINE_HEIGHT / 2, width, height: LINE_HEIGHT };
    }));
    const reach = radius + BEYOND_ARROWS + width + LINE_HEIGHT;
    const around = { left: x - reach, top: y - reach, width: 2 * reach, height: 2 * reach };
    const taken = [...written, ...arrowheads].filter((other) => overlap(around, other));
    const free = candidates.filter((box) => isOnCanvas(box) && !taken.some((other) => overlap(box, other)));
    const box = free.find((candidate) => !nodes.some((node) => overlap(candidate, node))) ?? free[0];
    if (!box) continue;
    written.push(box);
    if (candidates.indexOf(box) >= SIDES.length) drawLeader(context, [x, y], radius, box);
    context.strokeText(text, box.left + 1, box.top + 1);
    context.fillText(text, box.left + 1, box.top + 1);
  }
}

/**
 * Says whose name stands at a distance.
 * @param {CanvasRenderingContext2D} context
 * @param {[number, number]} node
 * @param {number} radius
 * @param {Box} box
 */
function drawLeader(context, [x, y], radius, { left, top, width, height }) {
  const toX = Math.min(Math.max(x, left), left + width);
  const toY = Math.min(Math.max(y, top), top + height);
  const rim = radius / Math.hypot(toX - x, toY - y);
  context.save();
  Object.assign(context, { strokeStyle: colours.text, lineWidth: 1 });
  context.setLineDash([1, 2]);
  context.stroke(new Path2D(`M${x + rim * (toX - x)},${y + rim * (toY - y)} L${toX},${toY}`));
  context.restore();
}
