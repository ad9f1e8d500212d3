// Making a graph's nodes seeds, or immune, under a spreading rule.

/** @import { Cell } from "./types.js" */
import { capitalised, element, onClick, setEnabled, setText } from "./dom.js";
import { select } from "./editor.js";
import { foundOrSelected, hasTextToFind } from "./finder.js";
import { onRender } from "./render.js";
import { edit } from "./session.js";
import { state } from "./state.js";

const selectedIsSeed = () => Boolean(state.selected && state.cells?.alive(...state.selected));

export function wireRoles() {
  onClick("role-seed", () => {
    const cell = foundOrSelected();
    if (cell) edit({ do: "draw", cells: [cell], states: [selectedIsSeed() ? 0 : 1] });
  });
  onClick("role-immune", () => {
    const cell = foundOrSelected();
    if (cell) toggleImmunity(cell);
  });
  onRender(render);
}

/** @param {Cell} cell which may be off the board */
export async function toggleImmunity(cell) {
  select(cell);
  if (state.selected) await edit({ do: "immunity", cells: [cell] });
}

function render() {
  const { frame, generation, selected, space } = state;
  const seedName = (space?.noun === "node" && frame?.board?.seedName) || "";
  element("roles").hidden = element("tool-immune").hidden = seedName === "";
  setEnabled("tool-immune", seedName !== "");
  setText("tool-draw", seedName ? "Seed" : "Draw");
  setText("role-seed", capitalised(seedName.replace(/^a /, "")));
  for (const id of ["role-seed", "role-immune"]) setEnabled(id, (selected !== null || hasTextToFind()) && generation === null);
  element("role-seed").ariaPressed = String(selectedIsSeed());
  element("role-immune").ariaPressed = String(Boolean(selected && space?.isImmune(selected)));
}
