// Going back for good, which asks before it discards what ticking would not bring back.

/** @import { Action, Outline } from "./types.js" */
import { boardPath, request } from "./api.js";
import { confirmLoss } from "./dialogs.js";
import { messageOf, thousands } from "./dom.js";
import { holdStill, send } from "./session.js";
import { state, update, whichBoard } from "./state.js";

const MOST_NAMED = 6;

/** @returns {Promise<Outline>} */
export const readOutline = () => request(`${boardPath(state.name)}/history`);

/** @param {number | undefined} wanted a generation, or else the first, as the user left it */
export async function goBack(wanted) {
  const board = whichBoard();
  if (!(await holdStill())) return;
  try {
    // The server refuses if the board has been changed since the outline was read. Then the user is asked again.
    for (let told = ""; ;) {
      const known = await readOutline();
      if (known.changes === told) return;
      const action = await ask(wanted ?? known.first, known, told !== "");
      if (!action || board !== whichBoard()) return;
      if (await send({ ...action, changes: known.changes })) break;
      told = known.changes;
    }
    if (state.frame?.canUndo) update({ message: "this generation is as you left it, and Undo takes back your edits to it" });
  } catch (error) {
    update({ message: messageOf(error) });
  }
}

/**
 * @param {number} generation
 * @param {Outline} known
 * @param {boolean} again whether the board was changed while the last question stood open
 * @returns {Promise<Action | null>} what the user agrees to
 */
async function ask(generation, known, again) {
  if (generation === known.generation) throw new Error(`the board is at generation ${thousands(generation)} already`);
  const onlySeedIsKnown = known.unknown.some(([from]) => from === generation);
  const wholeWay = onlySeedIsKnown ? { do: "reset" } : { do: "rewind", generation };
  const losses = lossesAfter(generation, known);
  if (losses.length === 0) return wholeWay;

  const lastEdit = known.events[known.events.length - 1].generation;
  const canStopShort = lastEdit > generation && lastEdit < known.generation && !known.unknown.some(([, to]) => to >= lastEdit);
  const sentences = [
    again ? "The board was changed while you were being asked." : "",
    `This discards ${new Intl.ListFormat("en-GB").format(losses)}, and cannot be undone.`,
    canStopShort ? `Going back only to generation ${thousands(lastEdit)} keeps every edit.` : "To keep the board as it is, save a copy first.",
  ];
  const question = onlySeedIsKnown ? "Go back to the seed, as it was before any drawing?" : `Go back to generation ${thousands(generation)}?`;
  update({ message: "" });
  const answer = await confirmLoss(question, sentences.join(" ").trim(), "Discard and go back", canStopShort ? "Back to the last edit" : "");
  if (answer === "instead") return { do: "rewind", generation: lastEdit };
  return answer === "yes" ? wholeWay : null;
}

/**
 * @param {number} generation
 * @param {Outline} known
 */
function lossesAfter(generation, { events, unknown }) {
  const later = events.filter((event) => event.generation > generation);
  const losses = later.slice(0, MOST_NAMED).map((event) => `the ${nameChange(event.cause)} at generation ${thousands(event.generation)}`);
  if (later.length > MOST_NAMED) losses.push(`${thousands(later.length - MOST_NAMED)} more changes`);
  if (unknown.some(([, to]) => to >= generation)) losses.push("changes that were made elsewhere");
  if (state.frame?.board?.recording) losses.push(`the family tree after generation ${thousands(generation)}`);
  return losses;
}

/** @param {string} cause */
function nameChange(cause) {
  if (cause === "edit") return "edit";
  return state.frame?.board?.seedName ? "change of edges or immunity" : "rewiring";
}
