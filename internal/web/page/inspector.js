/** @import { Scene } from "./scene.js" */
/** @import { Board } from "./types.js" */
import { element, setText } from "./dom.js";

const MOST_NAMED = 12;

const dots = Array.from({ length: 9 }, () => element("neighbourhood").appendChild(document.createElement("i")));

/**
 * Explains the selected cell from its stored relationships, as the tick sees it.
 * @param {Scene} scene
 */
export function inspect({ board, cells, selected, space }) {
  const neighbours = selected && space?.neighbours(selected);
  element("neighbourhood").hidden = space?.takesPatterns === false;
  for (const dot of dots) dot.className = "none";
  setText("cell-name", selected && space ? space.title(selected) : "");
  if (!board || !cells || !space || !selected || !neighbours) {
    setText("cell-fate", selected ? "Reading its relationships…" : "Select a cell to see what the rule will do with it.");
    setText("cell-neighbours", selected ? "" : "Use Inspect or the arrow keys. Zoom in to see the graph itself.");
    return;
  }
  for (const [x, y, dx, dy] of [...neighbours, [...selected, 0, 0]]) {
    dots[4 + dx + 3 * dy].className = cells.alive(x, y) ? "live" : "dead";
  }
  const live = neighbours.filter(([x, y]) => cells.alive(x, y));
  setText("cell-fate", fate(board, cells.alive(...selected), live.length));
  const named = live.slice(0, MOST_NAMED).map(([x, y]) => space.name([x, y])).join(" ") + (live.length > MOST_NAMED ? " …" : "");
  setText("cell-neighbours", `${neighbours.length} × NEIGHBOUR_OF${named && `, live: ${named}`}`);
}

/**
 * @param {Board} board
 * @param {boolean} alive
 * @param {number} count
 */
function fate(board, alive, count) {
  const [parameter, counts] = alive ? ["$survival", board.survival] : ["$birth", board.birth];
  const lives = counts.includes(count);
  const outcome = alive ? ["dies", "survives"] : ["stays dead", "is born"];
  return `${alive ? "Alive" : "Dead"}, with ${count} live neighbour${count === 1 ? "" : "s"}. ` +
    `${count} is ${lives ? "" : "not "}in ${parameter} [${counts.length > MOST_NAMED ? [...counts.slice(0, MOST_NAMED - 2), "…", counts.at(-1)] : counts}], so it ${outcome[Number(lives)]}.`;
}
