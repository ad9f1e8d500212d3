import { element, freshContext, thousands } from "./dom.js";
import { onRender } from "./render.js";
import { state } from "./state.js";
import { colours } from "./theme.js";

const canvas = element("chart", HTMLCanvasElement);
/** @type {[generation: number, population: number][]} */
let history = [];

let drawn = "";

export function wireChart() {
  new ResizeObserver(drawChart).observe(canvas);
  onRender(() => {
    history = state.frame?.history ?? [];
    const wanted = `${history} ${colours.live}`;
    if (wanted !== drawn) drawChart();
    drawn = wanted;
  });
}

function drawChart() {
  if (history.length < 2) {
    drawAxis([], "The population is charted here as the board runs");
    return;
  }
  const [first, last] = [history[0][0], history[history.length - 1][0]];
  const peak = Math.max(...history.map(([, population]) => population));
  const chart = drawAxis([thousands(first), `peak ${thousands(peak)}`, thousands(last)]);
  /** @type {Point[]} */
  const points = history.map(([generation, population]) => [(generation - first) / (last - first), population / Math.max(1, peak)]);
  drawSeries(chart, colours.live, points, [...points, [1, 0], [0, 0]]);
}

/** @typedef {[across: number, up: number]} Point each from 0 to 1 */
/** @typedef {{context: CanvasRenderingContext2D, pixel: (point: Point) => [number, number]}} Chart */

/**
 * @param {string[]} labels under its left end, its middle and its right end
 * @param {string} [placeholder] stands above it
 * @returns {Chart}
 */
function drawAxis(labels, placeholder = "") {
  const context = freshContext(canvas);
  const em = parseFloat(getComputedStyle(canvas).fontSize) * 0.8;
  const [width, top, bottom] = [canvas.clientWidth - 4, 4, canvas.clientHeight - em * 1.5];
  context.font = `${em}px system-ui, sans-serif`;
  context.fillStyle = colours.line;
  context.fillRect(0, bottom, width, 1);
  context.fillStyle = colours.muted;
  context.textAlign = "center";
  context.fillText(placeholder, width / 2, bottom / 2 + em / 2);
  for (const [place, label] of labels.entries()) {
    context.textAlign = /** @type {const} */ (["left", "center", "right"])[place];
    context.fillText(label, (place * width) / 2, canvas.clientHeight - em / 4);
  }
  return { context, pixel: ([across, up]) => [across * width, bottom - up * (bottom - top)] };
}

/**
 * @param {Chart} chart
 * @param {string} colour
 * @param {Point[]} line
 * @param {Point[]} area the outline of what is shaded
 */
export function drawSeries({ context, pixel }, colour, line, area) {
  const pathThrough = (/** @type {Point[]} */ points) => {
    const path = new Path2D();
    for (const point of points) path.lineTo(...pixel(point));
    return path;
  };
  Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 1.8, lineJoin: "round" });
  context.stroke(pathThrough(line));
  context.globalAlpha = 0.14;
  context.fill(pathThrough(area));
  context.globalAlpha = 1;
}
