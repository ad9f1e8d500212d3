// The page's one state. Handlers change it with update, and renderers show it. Start here, and then at main.js.

/** @import { Cells } from "./cells.js" */
/** @import { Follower } from "./follower.js" */
/** @import { Board, Cell, Frame, Placing, Space, Stroke, Tool } from "./types.js" */
import { requestRender } from "./render.js";
import { spaceOf } from "./spaces.js";

/**
 * @typedef {object} Settable
 * @property {string} name that of the board that is open
 * @property {Frame | null} frame the latest from the server, which has the present
 * @property {string} lost why the server cannot be reached, if it cannot
 * @property {number | null} generation the earlier one that the user has asked to see
 * @property {Board | null} past that one, once it has arrived
 * @property {Cell | null} selected
 * @property {Tool} tool
 * @property {number} pen the state that Draw gives
 * @property {Cell | null} wireFrom the first end of a relationship
 * @property {Placing | null} placing the pattern in hand
 * @property {Stroke[]} strokes drawn here, and not yet stored
 * @property {Follower | null} follower
 * @property {string} message a refusal or a note, about the last thing that the user did
 */

/**
 * @typedef {object} Derived
 * @property {Board | null} board the one in view, on which every control acts. There is none while a generation is loading, or unknown
 * @property {Cells | null} cells
 * @property {Space | null} space
 */

/** @type {Settable & Derived} */
const current = {
  name: "", frame: null, lost: "", generation: null, past: null,
  selected: null, tool: "draw", pen: 1, wireFrom: null, placing: null, strokes: [], follower: null, message: "",
  board: null, cells: null, space: null,
};

/** @type {Readonly<typeof current>} */
export const state = current;

let spaceKey = "";

/** @param {Partial<Settable>} changes */
export function update(changes) {
  Object.assign(current, changes);
  const present = current.frame?.board ?? null;
  if (!present || (current.generation ?? 0) >= present.generation) current.generation = null;
  if (current.past?.generation !== current.generation) current.past = null;
  const board = current.generation === null ? present : current.past;
  if (board || !present) turnToSpaceOf(board);
  if (board !== current.board) current.cells = board && current.space && current.space.show(board);
  current.board = board;
  requestRender();
}

/** @param {Board | null} board */
function turnToSpaceOf(board) {
  const key = board ? `${whichBoard()} ${board.topology} ${board.rule}` : "";
  if (key === spaceKey) return;
  spaceKey = key;
  current.space = board && spaceOf(board);
  current.pen = board?.resting || 1;
  // A stray click must not change a network, which is somebody's data.
  current.tool = board?.isNetwork ? "inspect" : "draw";
  current.selected = null;
  current.wireFrom = null;
  current.follower = null;
}

// An answer from the server is kept under one of these keys, so that it never outlives what it describes.

/** Tells the open board from any other, and from one that has replaced it. */
export const whichBoard = () => `${state.name} ${state.frame?.instance}`;

/** Changes with the rule and the relationships of the board in view. */
export const whichWiring = () => `${whichBoard()} ${state.board?.wiringDigest}`;

/** Changes with anything about a board. */
export const whichCells = (board = state.board) => `${whichBoard()} ${board?.wiringDigest} ${board?.generation} ${board?.digest}`;

/** Why the board cannot be reached, if it cannot. */
export const trouble = () => state.lost || (state.frame?.trouble ?? "");

/**
 * A message without what the page says of an outage already.
 * @param {string} message
 */
export function withoutTrouble(message) {
  if (trouble() === "") return message;
  return message === trouble() ? "" : message.replace(`: ${trouble()}`, "");
}

/**
 * The address of a route about the board in view.
 * @param {string} route
 * @param {Record<string, string>} [query]
 */
export function pathInView(route, query = {}) {
  const parameters = new URLSearchParams(query);
  if (state.generation !== null) parameters.set("generation", String(state.generation));
  return `boards/${encodeURIComponent(state.name)}/${route}?${parameters}`;
}
