// Each cell's risk as a colour, and the path that leads to it.

/** @import { Cells } from "./cells.js" */
/** @import { Cell, Risks } from "./types.js" */
import { risksInView } from "./analysis.js";
import { element, setMessage } from "./dom.js";
import { onRender } from "./render.js";
import { state } from "./state.js";

/** It is the same in both themes, and darker is riskier. Each has the highest percentage that it stands for. */
const SCALE = /** @type {const} */ ([[0, "#ffffff"], [20, "#ffe9a3"], [40, "#fec45f"], [60, "#fb9040"], [80, "#e8492a"], [100, "#b00d26"]]);
const SEED = "#2f7fe0";
/** No cell is in state 0, which some views leave to the theme. */
const PALETTE = [SCALE[0][1], SEED, ...SCALE.map(([, colour]) => colour)];

/** @type {Risks | undefined} */
let shown;
/** A character for each cell, whose code is its risk in percent. */
let percents = "";
/** @type {Cells | null} */
let shaded = null;

export const shadedByRisk = () => shaded;

/** @param {Cell} cell */
const positionOf = ([x, y]) => y * (shaded?.width ?? 0) + x;

/**
 * @param {Cell} cell
 * @returns {Cell[]} from a seed to it, or none if it is never reached
 */
export function pathTo(cell) {
  if (!shown || !shaded || percents.charCodeAt(positionOf(cell)) === 0) return [];
  /** @type {Cell[]} */
  const path = [];
  for (let at = positionOf(cell); at >= 0; at = shown.routes[at]) path.push([at % shaded.width, Math.floor(at / shaded.width)]);
  return path.reverse();
}

export function wireRisk() {
  const names = ["seed", ...SCALE.map(([highest], i) => (i === 0 ? "0%" : `≤${highest}%`))];
  element("risk-shades").replaceChildren(...names.map((name, i) => {
    const [entry, swatch] = ["span", "i"].map((tag) => document.createElement(tag));
    swatch.style.background = PALETTE[i + 1];
    entry.append(swatch, name);
    return entry;
  }));
  onRender(render);
}

function render() {
  const risks = risksInView();
  if (risks !== shown) shade(risks);
  element("risk").hidden = !risks;
  element("risk-shades").hidden = !shaded;
  setMessage("cell-risk", shaded && state.selected ? describeRisk(state.selected) : "");
}

/** @param {Cell} cell */
function describeRisk(cell) {
  const MOST_NAMED = 8;
  const path = pathTo(cell);
  if (path.length === 1) return "The runs start here.";
  const names = (path.length > MOST_NAMED ? [path[0], null, ...path.slice(2 - MOST_NAMED)] : path).map((step) => (step ? state.space?.name(step) : "…"));
  const way = path.length > 0 ? `, ${shown?.runs === 1 ? "" : "usually "}by ${names.join(" → ")}` : "";
  return `Its risk of being reached is ${percents.charCodeAt(positionOf(cell))}%${way}.`;
}

/** @param {Risks | undefined} risks */
function shade(risks) {
  shown = risks;
  percents = atob(risks?.percents ?? "");
  const shades = Uint8Array.from(percents, (character, position) => {
    const percent = character.charCodeAt(0);
    return percent > 0 && risks?.routes[position] === -1 ? 1 : 2 + SCALE.findIndex(([highest]) => percent <= highest);
  });
  shaded = state.cells && percents ? state.cells.recoloured(shades, PALETTE) : null;
}
