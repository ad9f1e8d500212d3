import { camera } from "./camera.js";
import { element } from "./dom.js";
import { select, toggle, wire } from "./editor.js";
import { movePattern, placePattern } from "./placing.js";
import { toggleImmunity } from "./roles.js";
import { state, update } from "./state.js";
import { focusCell } from "./view.js";

/** @type {Record<string, string>} the button that each key presses */
const BUTTONS = {
  " ": "play", n: "step", b: "back", d: "tool-draw", m: "tool-immune", i: "tool-inspect", w: "tool-wire", r: "rotate", u: "undo",
  "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit", f: "follow", g: "graph",
};
/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

export function wireKeyboard() {
  // A click leaves the focus on its control, but only one reached with Tab keeps its keys.
  let tabbed = true;
  document.addEventListener("pointerdown", () => (tabbed = false), { capture: true });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || dialogIsOpen() || target.matches("textarea, #find")) return;
    tabbed ||= key === "tab";
    if ((tabbed || target.id === "timeline") && keepsKey(target, key)) return;
    const handled = event.ctrlKey || event.metaKey ? pressWithControl(key, event.shiftKey) : press(key, event.shiftKey);
    if (!handled) return;
    event.preventDefault();
    // Some browsers press a focused button when Space is released.
    if (key !== "/" && (key in ARROWS || !tabbed) && !dialogIsOpen()) element("board").focus({ preventScroll: true });
  });
}

/**
 * @param {Element} control
 * @param {string} key
 */
function keepsKey(control, key) {
  if (key === " ") return control.matches("button, select, pre, summary");
  if (key === "enter") return control.matches("button, select, a, summary");
  return control.matches("select") || (key in ARROWS && control.matches("input, pre"));
}

/**
 * @param {string} key
 * @param {boolean} shift
 * @returns {boolean} whether the key means anything
 */
function pressWithControl(key, shift) {
  if (key !== "z" && key !== "y") return false;
  element(key === "y" || shift ? "redo" : "undo").click();
  return true;
}

/**
 * @param {string} key
 * @param {boolean} shift
 * @returns {boolean} whether the key means anything
 */
function press(key, shift) {
  if (key in BUTTONS) element(BUTTONS[key]).click();
  else if (key in ARROWS) move(ARROWS[key], shift ? 10 : 1);
  else if (key === "enter") useTool();
  else if (key === "/") element("find").focus();
  else if (key === "escape") update({ placing: null, wireFrom: null, generation: null, message: "" });
  else return false;
  return true;
}

function useTool() {
  if (state.placing) placePattern();
  else if (state.tool === "wire") wire(focusCell());
  else if (state.tool === "immune") toggleImmunity(focusCell());
  else toggle(focusCell());
}

/**
 * @param {[number, number]} direction
 * @param {number} distance
 */
function move([dx, dy], distance) {
  const { placing, space } = state;
  if (!space) return;
  const cell = space.beside(placing?.at ?? focusCell(), [dx * distance, dy * distance]);
  if (!camera.shows(space.centre(cell))) camera.centreOn(space.centre(cell));
  if (placing) movePattern(cell);
  else select(cell);
}
