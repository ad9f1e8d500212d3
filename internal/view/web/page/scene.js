// The canvas: the board in view, with what the user is doing to it.

/** @import { Cells } from "./cells.js" */
/** @import { Wire } from "./types.js" */
import { censusRings } from "./analysis.js";
import { request } from "./api.js";
import { camera } from "./camera.js";
import { element, freshContext } from "./dom.js";
import { parentRings, selectedLinks } from "./inspector.js";
import { mistakes } from "./lab.js";
import { Latest } from "./latest.js";
import { drawAddedWire, drawCrosses, drawCutWire, drawPath, drawRings } from "./marks.js";
import { ghost } from "./placing.js";
import { onRender, requestRender } from "./render.js";
import { pathTo, shadedByRisk } from "./risk.js";
import { pathInView, state, trouble, whichWiring } from "./state.js";
import { colours } from "./theme.js";
import { isLoading } from "./timeline.js";

/** Relationships may be changed by hand, of which no frame tells, so the space is asked this often. */
const REFRESH_MS = 400;
const canvas = element("board", HTMLCanvasElement);

/** @type {Latest<{added: Wire[], cut: Wire[]}>} */
const wires = new Latest();
let queued = false;
/** @type {Cells | null} those last drawn, which fade while another generation loads */
let drawn = null;

export function wireScene() {
  new ResizeObserver(() => {
    camera.measure();
    requestRender();
  }).observe(canvas);
  setInterval(readRelationships, REFRESH_MS);
  onRender(() => {
    readRelationships();
    if (queued) return;
    queued = true;
    requestAnimationFrame(() => {
      queued = false;
      draw();
    });
  });
}

function readRelationships() {
  const { board, space, past } = state;
  const canAsk = board !== null && !trouble();
  wires.follow(canAsk ? whichWiring() : "", () => request(pathInView("wires")));
  if (canAsk && !document.hidden) space?.refresh({ wiring: board.wiringDigest, isPast: past !== null, pathInView });
}

function draw() {
  const context = freshContext(canvas);
  const { cells, selected, space, strokes } = state;
  const shaded = shadedByRisk();
  drawn = isLoading() ? drawn : (shaded ?? cells);
  if (!drawn || !space) return;
  const path = selected ? pathTo(selected) : [];
  // Lit neighbours would hide which way the path goes.
  const selection = selected && { cell: selected, path, links: path.length > 1 ? [] : selectedLinks() };
  space.draw(context, drawn, selection);

  context.globalAlpha = 0.8;
  for (const stroke of strokes) {
    context.fillStyle = (cells ?? drawn).colour(stroke.state);
    space.fill(context, [...stroke.cells.values()]);
  }
  context.fillStyle = colours.mark;
  space.fill(context, ghost());
  context.globalAlpha = 1;

  for (const wire of wires.answer?.added ?? []) drawAddedWire(context, space, wire);
  for (const wire of wires.answer?.cut ?? []) drawCutWire(context, space, wire);
  drawPath(context, space, path);
  drawRings(context, space, parentRings(), colours.seam);
  drawRings(context, space, censusRings(), colours.text);
  drawCrosses(context, space, mistakes());
  space.drawNames(context, drawn, selection);
  Object.assign(canvas.dataset, {
    view: space.view, middle: `${Math.round(camera.x)},${Math.round(camera.y)}`, fitted: camera.fitted,
    marks: censusRings().length + mistakes().length, shaded: shaded !== null, path: path.length,
  });
}
