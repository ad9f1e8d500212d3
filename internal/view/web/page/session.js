// This tab's connection to one board at a time.

/** @import { Action, Frame } from "./types.js" */
import { Channel } from "./api.js";
import { revealBoard } from "./dom.js";
import { state, trouble, update, whichCells } from "./state.js";

export const BOARD_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;

/** @type {Channel | undefined} */
let channel;

/**
 * @param {string} name
 * @param {string[]} notes what was done to its file on the way
 */
export function openBoard(name, notes = []) {
  channel?.close();
  update({ name, frame: null, lost: "", placing: null, strokes: [], message: notes.join("; ") });
  // This also takes any token out of the address bar; a cookie holds it from here on.
  history.replaceState(null, "", `?board=${encodeURIComponent(name)}`);
  channel = new Channel(name, receive, (lost) => update({ lost }));
  revealBoard();
}

/** @param {Frame} frame */
function receive(frame) {
  const before = state.frame;
  const replaced = before !== null && frame.instance !== before.instance;
  const recovered = trouble() !== "" && frame.trouble === "";
  // While the board plays, a message would be gone before it could be read.
  const movedOn = Boolean(before?.board) && !frame.playing && whichCells(frame.board) !== whichCells(before?.board);
  if (replaced) update({ generation: null });
  if (replaced || recovered || movedOn) update({ message: "" });
  update({ frame, lost: "" });
}

/**
 * Asks something of the board as it is at present.
 * @param {Action} action
 * @returns {Promise<boolean>} whether it was done
 */
export async function send(action) {
  update({ message: "" });
  const refusal = await channel?.act(action);
  if (refusal) update({ message: refusal });
  return !refusal;
}

/**
 * Changes the board in view, unless that is the past.
 * @param {Action} action
 */
export async function edit(action) {
  if (state.generation !== null) {
    update({ message: "the past cannot be changed; go back to here, or fork from here, first" });
    return false;
  }
  const done = await send(action);
  if (done) revealBoard();
  return done;
}

/** Pauses, and waits for any tick that is under way. */
export async function holdStill() {
  if (state.frame?.playing) await send({ do: "pause" });
  return send({ do: "look" });
}
