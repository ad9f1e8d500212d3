// The table of a spread's cells, by risk or by reach.

/** @import { Listing } from "./types.js" */
import { analyseFrom, listingInView } from "./analysis.js";
import { element, onClick, revealBoard, setText } from "./dom.js";
import { fileName, save } from "./downloads.js";
import { onRender } from "./render.js";
import { pathTo } from "./risk.js";
import { state, update } from "./state.js";

const table = element("listing-table", HTMLTableElement);

/** @type {Listing | undefined} */
let shown;

export function wireListing() {
  onClick("download-csv", () => shown && save(new Blob([shown.csv], { type: "text/csv" }), fileName(`-${shown.name}.csv`)));
  onRender(render);
}

function render() {
  const listing = listingInView();
  element("listing").hidden = !listing;
  if (listing && listing !== shown) fill(listing);
  shown = listing;
  if (!listing) return;
  for (const [number, row] of [...table.tBodies[0].rows].entries()) row.ariaCurrent = String(String(listing.cells[number]) === String(state.selected));
}

/** @param {Listing} listing */
function fill({ name, columns, rows, cells }) {
  table.replaceChildren();
  table.createTHead().insertRow().append(...columns.map((textContent) => Object.assign(document.createElement("th"), { textContent, scope: "col" })));
  const body = table.createTBody();
  for (const [number, [key, ...values]] of rows.entries()) {
    const row = body.insertRow();
    row.insertCell().append(Object.assign(document.createElement("button"), { textContent: key }));
    for (const value of values) row.insertCell().textContent = value;
    row.addEventListener("click", () => {
      const cell = cells[number];
      if (name === "reach") analyseFrom(cell);
      state.space?.bringIntoView([cell, ...pathTo(cell)]);
      update({ selected: cell });
      revealBoard();
    });
  }
  element("listing-rows").hidden = rows.length === 0;
  const use = name === "reach" ? "Click a line to see how far it reaches." : "Click a line to see the path to it.";
  setText("listing-note", rows.length === 0 ? "Nothing beyond the seeds is reached." : `${use} The file has a row for each.`);
}
