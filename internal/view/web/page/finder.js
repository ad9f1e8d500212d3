// Finding a cell by its key or its position.

/** @import { Cell } from "./types.js" */
import { camera } from "./camera.js";
import { element, revealBoard, setOptions } from "./dom.js";
import { onRender, requestRender } from "./render.js";
import { state, update } from "./state.js";

const MOST_SUGGESTED = 20;
/** At this many pixels to a cell, it can be told from its neighbours. */
const FOUND_SCALE = 20;

const field = element("find", HTMLInputElement);

let lastSelected = "";

export const hasTextToFind = () => field.value !== "";

/** @returns {Cell | null} the cell that is typed into the field, which is then selected, or else the one that is */
export const foundOrSelected = () => (hasTextToFind() ? find() : state.selected);

export function wireFinder() {
  field.addEventListener("focus", suggest);
  field.addEventListener("input", (event) => {
    const wasPicked = !(event instanceof InputEvent) || event.inputType === "insertReplacementText";
    if (wasPicked) find();
    else suggest();
    requestRender();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") find();
    if (event.key === "Escape") element("board").focus({ preventScroll: true });
  });
  onRender(() => {
    field.placeholder = state.space?.findHint ?? "";
    // Beside another selection, the text would seem to be what the buttons act on.
    if (String(state.selected) !== lastSelected) field.value = "";
    lastSelected = String(state.selected);
  });
}

function suggest() {
  const keys = state.space?.complete(field.value, MOST_SUGGESTED) ?? [];
  setOptions(element("find-keys", HTMLDataListElement), keys.map((key) => new Option(key, key)));
}

function find() {
  const { space, cells } = state;
  if (!space || !cells || field.value === "") return null;
  const cell = space.find(field.value);
  if (!cell || !cells.contains(...cell)) {
    update({ message: `no one ${space.noun} is called ${JSON.stringify(field.value)}. ${space.findHint}` });
    return null;
  }
  camera.scale = Math.max(camera.scale, FOUND_SCALE);
  camera.centreOn(space.centre(cell));
  lastSelected = String(cell);
  update({ selected: cell, follower: null, message: "" });
  revealBoard();
  return cell;
}
