// The selected cell: what the rule will do with it, and how it came to be.

/** @import { Cell, Link } from "./types.js" */
import { request } from "./api.js";
import { capitalised, element, setText } from "./dom.js";
import { Latest } from "./latest.js";
import { onRender } from "./render.js";
import { pathInView, state, trouble, whichCells, whichWiring } from "./state.js";

const dots = Array.from({ length: 9 }, () => element("neighbourhood").appendChild(document.createElement("i")));

/** @type {Latest<{fate: string, neighbours: string, links: Link[], about: string}>} */
const inspection = new Latest();
/** @type {Latest<{story: string, cause: string, parents: Cell[]}>} */
const why = new Latest();

const whichNeighbours = () => `${whichWiring()} ${state.selected}`;

/** The last inspection, if it has the selected cell's neighbours, though perhaps at another generation. */
const recentInspection = () => (inspection.recent?.about === whichNeighbours() ? inspection.recent : null);

export const selectedLinks = () => recentInspection()?.links ?? [];

/** @returns {Cell[]} */
export const parentRings = () => (why.answer?.cause === "born" ? why.answer.parents : []);

export function wireInspector() {
  onRender(render);
}

function render() {
  const { board, frame, selected, space } = state;
  const key = board && selected && !trouble() ? `${whichCells()} ${selected}` : "";
  inspection.follow(key, async () => {
    const about = whichNeighbours();
    return { ...(await request(pathInView("cell", { cell: String(state.selected) }))), about };
  });
  why.follow(frame?.playing ? "" : key, () => request(pathInView("why", { cell: String(state.selected) })));

  setText("cell-name", selected && space ? space.title(selected) : "");
  setText("cell-kind", capitalised(space?.noun ?? "cell"));
  const story = why.answer?.story ?? (why.error === inspection.error ? "" : why.error);
  setText("cell-why", story && `${capitalised(story)}.`);
  showNeighbourhood();
  if (!selected) {
    setText("cell-fate", `Select a ${space?.noun ?? "cell"} to see what the rule will do with it.`);
    setText("cell-neighbours", space?.takesPatterns ? "Use Inspect or the arrow keys. Zoom in to see the graph itself." : "");
    return;
  }
  // In play an answer is a frame behind, which reads better than a flicker.
  const shown = frame?.playing ? recentInspection() : inspection.answer;
  const failure = inspection.error && `It could not be read: ${inspection.error}.`;
  setText("cell-fate", shown?.fate ?? (failure || (key && "Reading its relationships…")));
  setText("cell-neighbours", shown?.neighbours ?? "");
}

function showNeighbourhood() {
  const { board, cells, selected, space } = state;
  const fits = space?.takesPatterns && board?.reach === 1;
  element("neighbourhood").hidden = !fits;
  for (const dot of dots) Object.assign(dot, { className: "none", style: "" });
  if (!fits || !selected || !cells) return;
  for (const [x, y, dx, dy] of [...selectedLinks(), [...selected, 0, 0]]) {
    const dot = dots[4 + dx + 3 * dy];
    dot.className = cells.alive(x, y) ? "live" : "dead";
    dot.style.background = cells.palette?.[cells.state(x, y)] ?? "";
  }
}
