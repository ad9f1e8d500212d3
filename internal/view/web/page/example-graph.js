// Draws the graph on which an answer fails. It has a few nodes, so a circle holds them.

/** @import { DataTrial, Point } from "./types.js" */

const WIDTH = 320;
const RADIUS = 9;
const MOST_NODES = 16;
const LONGEST_CAPTION = 22;

const drawing = document.getElementById("lab-graph");
/** @type {DataTrial | undefined} */
let drawn;

/** @param {DataTrial | undefined} trial */
export function showExampleGraph(trial) {
  if (trial === drawn || !drawing) return;
  drawn = trial;
  if (!trial || trial.nodes.length > MOST_NODES) {
    drawing.replaceChildren();
    return;
  }
  const count = trial.nodes.length;
  const height = count < 3 ? 90 : 130 + 12 * count;
  const places = trial.nodes.map((_, i) => {
    const angle = Math.PI + (2 * Math.PI * i) / count;
    return /** @type {Point} */ ([WIDTH / 2 + (count > 1 ? 105 : 0) * Math.cos(angle), height / 2 + (height / 2 - 35) * Math.sin(angle)]);
  });
  const pairs = trial.relationships.map(({ start, end }) => String([start, end].sort()));
  drawing.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
  drawing.replaceChildren(
    ...trial.relationships.flatMap(({ start, end, type }, i) => {
      const earlier = pairs.slice(0, i).filter((pair) => pair === pairs[i]).length;
      return arrow(places[start], places[end], type, (start < end ? 30 : -30) * Math.ceil(earlier / 2) * (-1) ** earlier);
    }),
    ...trial.nodes.flatMap(({ labels, caption }, i) => {
      const [x, y] = places[i];
      const short = caption.length > LONGEST_CAPTION ? `${caption.slice(0, LONGEST_CAPTION - 1)}…` : caption;
      return [
        shape("circle", { cx: x, cy: y, r: RADIUS }),
        shape("text", { x, y: y - RADIUS - 4, class: "kind" }, labels.map((label) => `:${label}`).join("")),
        shape("text", { x, y: y + RADIUS + 12 }, short),
      ];
    }),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} type
 * @param {number} bend how far it curves aside, to keep clear of others between the same nodes
 */
function arrow([fromX, fromY], [toX, toY], type, bend) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length === 0) {
    const loop = `M${fromX + RADIUS},${fromY - 4} a9,9 0 1 1 0,8`;
    return [shape("path", { d: loop }), shape("text", { x: fromX + 32, y: fromY - 12, class: "kind" }, type)];
  }
  const viaX = (fromX + toX) / 2 - (bend * (toY - fromY)) / length;
  const viaY = (fromY + toY) / 2 + (bend * (toX - fromX)) / length;
  const angle = Math.atan2(viaY - toY, viaX - toX);
  const back = (/** @type {number} */ distance, turn = 0) => `${toX + distance * Math.cos(angle + turn)},${toY + distance * Math.sin(angle + turn)}`;
  const tip = back(RADIUS + 1);
  return [
    shape("path", { d: `M${fromX},${fromY} Q${viaX},${viaY} ${tip} M${back(RADIUS + 8, 0.2)} L${tip} L${back(RADIUS + 8, -0.2)}` }),
    shape("text", { x: (fromX + toX) / 4 + viaX / 2, y: (fromY + toY) / 4 + viaY / 2 - 3, class: "kind" }, type),
  ];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}
