// The pattern in hand.

/** @import { Creator } from "./creator.js" */
/** @import { Cell, Info, Pattern, Source } from "./types.js" */
import { listPatterns } from "./creator.js";
import { element, messageOf, onChoice, onClick, revealBoard } from "./dom.js";
import { acceptFiles, identify } from "./files.js";
import { onRender } from "./render.js";
import { edit } from "./session.js";
import { state, update } from "./state.js";
import { focusCell } from "./view.js";

/**
 * @param {Info} info
 * @param {Creator} creator
 */
export function wirePlacing(info, creator) {
  const patterns = element("patterns", HTMLSelectElement);
  listPatterns(patterns, info);
  onChoice(patterns, (name) => offer({ name }, creator));
  acceptFiles((source) => {
    if (creator.takesFile) creator.take(source);
    else if (!document.querySelector("dialog[open]")) offer(source, creator);
  });
  onClick("place", placePattern);
  onClick("rotate", rotatePattern);
  onClick("place-cancel", () => update({ placing: null, message: "" }));
  onClick("place-new", () => creator.open({ ...state.placing }));
  onRender(() => {
    element("placing").hidden = !state.placing;
    patterns.hidden = state.space?.takesPatterns === false;
  });
}

/**
 * Offers to place a pattern or, if it would not behave here as it should, to give it a board of its own.
 * @param {Source | Promise<Source>} pending
 * @param {Creator} creator
 */
async function offer(pending, creator) {
  try {
    const source = await pending;
    const { pattern, graph } = await identify(source);
    update({ message: "" });
    const why = pattern ? whyNotHere(source, pattern) : "";
    if (!pattern || why) {
      creator.open({ source, pattern, graph }, why && `${source.name} ${why}, so it needs a board of its own.`);
      return;
    }
    update({ placing: { source, pattern, turns: 0, at: focusCell() }, wireFrom: null });
    element("board").focus({ preventScroll: true });
    revealBoard();
  } catch (error) {
    update({ message: messageOf(error) });
  }
}

/**
 * @param {Source} source
 * @param {Pattern} pattern
 */
function whyNotHere(source, pattern) {
  const { space } = state;
  const board = state.frame?.board;
  const isClassic = !source.content && pattern.rule === "B3/S23"; // which is worth a try under any rule
  if (!board || !space?.takesPatterns) return "is a pattern for a grid, and none is open";
  if (!isClassic && pattern.rule !== board.rule) return `has the rule ${pattern.rule}, and this board has ${board.rule}`;
  if (!isClassic && pattern.bounded) return "names its own size and surface";
  if (!space.holds(pattern)) return `is ${pattern.width}×${pattern.height}, which is larger than this board`;
  return pattern.cells.length === 0 ? "has no cells, or too many to place by hand" : "";
}

/** @returns {Cell[]} those that the pattern in hand would cover */
export function ghost() {
  if (!state.placing || !state.space) return [];
  const { pattern, at } = state.placing;
  const [left, top] = state.space.corner(pattern, at);
  return pattern.cells.map(([x, y]) => [left + x, top + y]);
}

/** @param {Cell} at */
export function movePattern(at) {
  if (state.placing) update({ placing: { ...state.placing, at } });
}

function rotatePattern() {
  if (!state.placing) return;
  const { pattern, turns } = state.placing;
  /** @type {Cell[]} */
  const cells = pattern.cells.map(([x, y]) => [pattern.height - 1 - y, x]);
  const turned = { ...pattern, width: pattern.height, height: pattern.width, cells };
  update({ placing: { ...state.placing, pattern: turned, turns: (turns + 1) % 4 }, message: "" });
}

/** The pattern stays in hand unless it lands. */
export async function placePattern() {
  if (!state.placing) return;
  const { source, pattern } = state.placing;
  if (!state.space?.holds(pattern)) {
    update({ message: `${source.name} is ${pattern.width}×${pattern.height} this way round, and does not fit; rotate it, or choose As new board` });
    return;
  }
  const landed = await edit({ do: "draw", cells: ghost(), states: pattern.states });
  if (landed && state.placing?.source === source) update({ placing: null });
}
