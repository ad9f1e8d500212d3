/** @import { Cell, Trial } from "./types.js" */
import { element, onClick, setText } from "./dom.js";

/** @type {{caption: string, live: Cell[], ringed?: Cell[], crossed?: Cell[]}[]} */
let steps = [];
let shown = 0;
/** @type {Trial | undefined} */
let told;
let size = { width: 0, height: 0 };

onClick("example-back", () => show(shown - 1));
onClick("example-next", () => show(shown + 1));

/**
 * Tells a counterexample as a few steps, about the cell that shows the mistake best.
 * @param {Trial | undefined} trial
 */
export function showCounterexample(trial) {
  if (trial === told) return;
  told = trial;
  element("example").hidden = !trial;
  if (!trial) return;
  const { cell, cells, liveNeighbours = [], expected, got, mistakes } = trial;
  size = trial;
  steps = [{ caption: "The board before the tick.", live: cells }];
  if (cell) {
    const state = (/** @type {Cell[]} */ live) => (has(live, cell) ? "alive" : "dead");
    steps[0] = { caption: `Before the tick, the ringed cell is ${state(cells)}.`, live: cells, ringed: [cell] };
    steps.push(
      { caption: `Its live neighbours: ${liveNeighbours.length}.`, live: cells, ringed: liveNeighbours },
      { caption: `So by the rule it is ${state(expected)} next.`, live: expected, ringed: [cell] },
    );
  }
  steps.push({ caption: `Your statement gives this${cell ? ", wrong in the crossed cells" : ""}.`, live: got, crossed: mistakes });
  show(0);
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
const has = (cells, cell) => cells.some((other) => String(other) === String(cell));

/** @param {number} step */
function show(step) {
  shown = (step + steps.length) % steps.length;
  const { caption, live, ringed = [], crossed = [] } = steps[shown];
  const grid = element("example-grid");
  grid.style.gridTemplateColumns = `repeat(${size.width}, 1.4rem)`;
  grid.replaceChildren(...Array.from({ length: size.width * size.height }, (_, position) => {
    /** @type {Cell} */
    const cell = [position % size.width, Math.floor(position / size.width)];
    const dot = Object.assign(document.createElement("i"), { className: has(live, cell) ? "live" : "dead" });
    dot.classList.toggle("ringed", has(ringed, cell));
    dot.classList.toggle("crossed", has(crossed, cell));
    return dot;
  }));
  setText("example-caption", `${shown + 1} of ${steps.length}. ${caption}`);
}
