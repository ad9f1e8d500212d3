// How a spread goes on: the mean of its runs, in the band that holds most of them.

/** @import { Chart, Point } from "./chart.js" */
/** @import { Risks } from "./types.js" */
import { risksInView } from "./analysis.js";
import { drawSeries } from "./chart.js";
import { element, freshContext, onClick, setText, thousands } from "./dom.js";
import { fileName, save } from "./downloads.js";
import { onRender, requestRender } from "./render.js";
import { colours } from "./theme.js";

const MOST_TICKS = 5;
const canvas = element("risk-curve", HTMLCanvasElement);

export function wireRiskCurve() {
  onClick("download-curve", () => {
    const bytes = Uint8Array.from(atob(risksInView()?.plot ?? ""), (character) => character.charCodeAt(0));
    save(new Blob([bytes], { type: "image/png" }), fileName("-curve.png"));
  });
  new ResizeObserver(requestRender).observe(canvas);
  onRender(() => {
    const risks = risksInView();
    if (risks) draw(risks);
  });
}

/** @param {Risks} risks */
function draw({ curve, runs, terms }) {
  setText("risk-alive", terms.alive);
  setText("risk-band", runs > 1 ? `A line is the mean of ${thousands(runs)} runs, and nine in ten of them lie in its band.` : "");
  const last = Math.max(1, curve.length - 1);
  const { reached } = curve[curve.length - 1];
  const highest = Math.max(1, reached.p95, reached.mean);
  const chart = drawAxes([last, highest], [`${terms.generation}s`, `${terms.cell}s`]);
  for (const [series, colour] of /** @type {const} */ ([["reached", colours.seam], ["alive", colours.bad]])) {
    const along = (/** @type {"mean" | "p5" | "p95"} */ figure) =>
      curve.map((point, generation) => /** @type {Point} */ ([generation / last, point[series][figure] / highest]));
    if (series === "reached" || terms.alive) drawSeries(chart, colour, along("mean"), [...along("p5"), ...along("p95").reverse()]);
  }
}

/**
 * Round, whole numbers from 0.
 * @param {number} highest
 */
function ticksTo(highest) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((factor) => factor * power * MOST_TICKS >= highest) ?? 10);
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_, i) => i * step);
}

/**
 * @param {[across: number, up: number]} ends
 * @param {[across: string, up: string]} titles
 * @returns {Chart}
 */
function drawAxes([last, highest], [across, up]) {
  const context = freshContext(canvas);
  const em = parseFloat(getComputedStyle(canvas).fontSize) * 0.8;
  Object.assign(context, { font: `${em}px system-ui, sans-serif`, textBaseline: "middle" });
  const left = context.measureText(thousands(Math.round(highest))).width + em / 2;
  const [right, top, bottom] = [canvas.clientWidth - 1.5 * em, 1.8 * em, canvas.clientHeight - 2.6 * em];
  /** @type {Chart["pixel"]} */
  const pixel = ([x, y]) => [left + x * (right - left), bottom - y * (bottom - top)];
  /** @type {(text: string, x: number, y: number, textAlign: CanvasTextAlign) => void} */
  const write = (text, x, y, textAlign) => Object.assign(context, { textAlign, fillStyle: colours.muted }).fillText(text, x, y);
  for (const tick of ticksTo(highest)) {
    const [, y] = pixel([0, tick / highest]);
    write(thousands(tick), left - em / 3, y, "right");
    context.fillStyle = tick === 0 ? colours.muted : colours.line;
    context.fillRect(left, y, right - left, 1);
  }
  for (const tick of ticksTo(last)) {
    const [x] = pixel([tick / last, 0]);
    write(thousands(tick), x, bottom + em, "center");
    context.fillRect(x, tick === 0 ? top : bottom, 1, tick === 0 ? bottom - top + 4 : 4);
  }
  write(up, 0, 0.6 * em, "left");
  write(across, (left + right) / 2, bottom + 2 * em, "center");
  return { context, pixel };
}
