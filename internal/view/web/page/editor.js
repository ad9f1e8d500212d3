// The tools: drawing cells, and wiring them.

/** @import { Cell, Point, Stroke, Tool } from "./types.js" */
import { element, onClick, setMessage, setOptions } from "./dom.js";
import { onRender, requestRender } from "./render.js";
import { edit } from "./session.js";
import { state, update } from "./state.js";

/** @type {Tool[]} */
const TOOLS = ["draw", "immune", "inspect", "wire"];
const NO_SEED = "Choose a node to start from, or let Analyse rank them all.";
const pen = element("pen", HTMLSelectElement);

/** @type {{stroke: Stroke, last: Point, beganOnPen: boolean} | null} the one under the pointer */
let drawing = null;

export function wireEditor() {
  for (const tool of TOOLS) onClick(`tool-${tool}`, () => update({ tool, wireFrom: null }));
  pen.addEventListener("change", () => update({ pen: Number(pen.value) }));
  onRender(render);
}

function render() {
  const { board, placing, space, tool, wireFrom } = state;
  element("board").dataset.tool = tool;
  for (const name of TOOLS) element(`tool-${name}`).ariaPressed = String(name === tool);
  if (placing) setMessage("hint", `Click to place ${placing.source.name}`);
  else if (wireFrom && board?.directed) setMessage("hint", `Choose a cell for ${space?.name(wireFrom)} to act on, or to stop acting on. Esc cancels.`);
  else if (wireFrom) setMessage("hint", `Choose a cell to join to ${space?.name(wireFrom)}, or a neighbour to cut from it. Esc cancels.`);
  else if (board?.isNetwork && board.seedName && board.generation + board.population === 0 && !state.selected) setMessage("hint", NO_SEED);
  else setMessage("hint", "");

  if (!board) return;
  pen.hidden = !board.palette;
  setOptions(pen, board.stateNames.map((name, number) => new Option(name.replace(/^(a|in) /, ""), String(number))));
  if (pen.value !== String(state.pen)) pen.value = String(state.pen);
  pen.style.borderLeftColor = board.palette?.[state.pen] ?? "";
}

/** @param {Cell} cell which may be off the board */
export function select(cell) {
  update({ selected: state.cells?.contains(...cell) ? cell : null });
}

/**
 * The second of two cells is joined to the first or, if it already is, cut from it.
 * @param {Cell} cell
 */
export async function wire(cell) {
  const from = state.wireFrom;
  select(cell);
  update({ wireFrom: from ? null : state.selected });
  if (from && state.selected && String(from) !== String(cell)) await edit({ do: "rewire", cells: [from, cell] });
}

/** @param {Cell} cell */
function stateAsDrawn(cell) {
  const unstored = state.strokes.findLast((stroke) => stroke.cells.has(String(cell)));
  return unstored?.state ?? (state.cells?.contains(...cell) ? state.cells.state(...cell) : 0);
}

/**
 * With two states, a stroke that starts on a live cell erases. With more, only a click does,
 * so that a branch can be drawn from a wire; the pen has an empty state to erase with.
 * @param {Point} point
 */
export function beginStroke(point) {
  if (!state.space || !state.cells) return;
  const beganOnPen = stateAsDrawn(state.space.at(point)) === state.pen;
  /** @type {Stroke} */
  const stroke = { cells: new Map(), state: beganOnPen && !state.board?.palette ? 0 : state.pen };
  drawing = { stroke, last: point, beganOnPen };
  update({ strokes: [...state.strokes, stroke] });
  extendStroke(point);
}

/** @param {Point} point */
export function extendStroke(point) {
  if (!drawing || !state.space) return;
  for (const cell of state.space.between(drawing.last, point)) {
    if (state.cells?.contains(...cell)) drawing.stroke.cells.set(String(cell), cell);
  }
  drawing.last = point;
  requestRender();
}

export async function endStroke() {
  if (!drawing) return;
  const { stroke, last, beganOnPen } = drawing;
  drawing = null;
  const cells = [...stroke.cells.values()];
  if (beganOnPen && cells.length === 1) stroke.state = 0;
  if (state.space) select(state.space.at(last));
  // A stroke is dropped if another board is opened under it.
  if (cells.length > 0 && state.strokes.includes(stroke)) await edit({ do: "draw", cells, states: cells.map(() => stroke.state) });
  drop(stroke);
}

export function cancelStroke() {
  if (drawing) drop(drawing.stroke);
  drawing = null;
}

/** @param {Stroke} stroke */
function drop(stroke) {
  update({ strokes: state.strokes.filter((other) => other !== stroke) });
}

/** @param {Cell} cell */
export function toggle(cell) {
  if (state.space) beginStroke(state.space.centre(cell));
  return endStroke();
}
