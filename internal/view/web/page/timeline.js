// The slider that goes through a board's past without changing it.

/** @import { Board, Outline } from "./types.js" */
import { request } from "./api.js";
import { capitalised, element, onClick, setEnabled, setMessage, setText, thousands } from "./dom.js";
import { Latest } from "./latest.js";
import { onRender } from "./render.js";
import { goBack, readOutline } from "./rewind.js";
import { send } from "./session.js";
import { pathInView, state, trouble, update, whichBoard, whichCells } from "./state.js";

const slider = element("timeline", HTMLInputElement);

/** @type {Latest<void>} */
const earlier = new Latest();
/** @type {Latest<Outline>} */
const outline = new Latest();
/** @type {Outline | null} */
let marked = null;

const present = () => state.frame?.board?.generation ?? 0;

/** Whether the generation that was asked for is still to come. */
export const isLoading = () => state.generation !== null && !state.past && !earlier.error && !trouble();

export function wireTimeline() {
  slider.addEventListener("input", () => lookAt(slider.valueAsNumber));
  onClick("back", () => stepThroughPast(-1));
  onClick("forward", () => stepThroughPast(1));
  onClick("past-leave", () => update({ generation: null }));
  onClick("past-rewind", () => state.past && goBack(state.past.generation));
  onRender(render);
}

/** @param {number} by */
export function stepThroughPast(by) {
  lookAt(Math.max(Number(slider.min), (state.generation ?? present()) + by));
}

/** @param {number} generation */
function lookAt(generation) {
  if (state.frame?.playing) send({ do: "pause" });
  update({ generation, message: "" });
}

function render() {
  const { frame, generation, past } = state;
  // A change to the present may be a change to its past, so both are read again.
  const presentKey = frame?.board && !trouble() ? whichCells(frame.board) : "";
  earlier.follow(presentKey && generation !== null ? `${presentKey} ${generation}` : "", readEarlier);
  outline.follow(frame?.playing ? "" : presentKey, readOutline);
  mark(outline.answer);

  slider.max = String(present());
  slider.valueAsNumber = generation ?? present();
  element("time").dataset.past = String(generation !== null);
  setText("past-text", past ? `Generation ${thousands(past.generation)} of ${thousands(present())}` : "");
  setText("past-hint", present() > Number(slider.min) ? "Drag back, or press B, to look at the past" : "");
  element("stage").ariaBusy = String(isLoading());
  setMessage("absent", generation !== null && !past ? explainAbsence(generation) : "");
  setEnabled("forward", generation !== null);
  setEnabled("past-fork", past !== null);
  setEnabled("past-rewind", past !== null);
}

/** @param {number} generation */
function explainAbsence(generation) {
  if (trouble()) return `Generation ${thousands(generation)} cannot be read at present.`;
  return earlier.error ? `${capitalised(earlier.error)}.` : `Loading generation ${thousands(generation)}…`;
}

async function readEarlier() {
  const board = whichBoard();
  /** @type {Board} */
  const past = await request(pathInView("past"));
  if (board === whichBoard() && past.generation === state.generation) update({ past });
}

/** @param {Outline | null} known */
function mark(known) {
  if (known === marked) return;
  marked = known;
  const marks = element("timeline-marks");
  marks.replaceChildren();
  if (!known) return;
  const { first, generation, events, unknown } = known;
  slider.min = String(first);
  const share = (/** @type {number} */ n) => `${(100 * n) / Math.max(1, generation - first)}%`;
  /** @type {(from: number, to: number, className: string, title: string) => void} */
  const add = (from, to, className, title) => {
    const span = Object.assign(document.createElement("i"), { className, title });
    Object.assign(span.style, { left: share(from - first), width: share(to - from) });
    marks.append(span);
  };
  for (const [from, to] of unknown) add(from, to, "unknown", `Generations ${thousands(from)} to ${thousands(to)} are unknown`);
  for (const { generation: at, cause } of events.slice(1)) add(at, at, "edit", `${cause === "edit" ? "Edited" : "Rewired"} at generation ${thousands(at)}`);
}
