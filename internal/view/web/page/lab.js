// The editor in which a tick is written, tried and graded.

/** @import { Cell, Grade, Info, Trial } from "./types.js" */
import { requestWithProgress } from "./api.js";
import { showCounterexample } from "./counterexample.js";
import { capitalised, element, onClick, setEnabled, setMessage, setText, showProgress, thousands } from "./dom.js";
import { showExampleGraph } from "./example-graph.js";
import { Latest } from "./latest.js";
import { onRender, requestRender } from "./render.js";
import { holdStill } from "./session.js";
import { pathInView, state, whichBoard, whichCells } from "./state.js";

const STORAGE_KEY = "gol-neo4j-lab";
const STARTER = `MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(n:Cell {alive: true})
WITH cell, count(n) AS liveNeighbours
// Half of the rule. Which cells survive?
SET cell.alive = liveNeighbours = 3`;

const editor = element("lab-editor", HTMLTextAreaElement);

/** @type {Latest<{wrong: boolean, summary: string, generation?: number, trial?: Trial, result?: string}>} on a board, or on a teacher's data */
const trial = new Latest();
/** @type {Latest<Grade>} */
const grade = new Latest();
let shownVerdict = "";

// A trial is about the cells in view, and a grade only about their rule.
const trialSubject = () => `${whichCells()} ${state.recoveries} ${editor.value}`;
const gradeSubject = () => `${whichBoard()} ${state.board?.rule} ${state.recoveries} ${editor.value}`;

/** @returns {Cell[]} */
export const mistakeRings = () => trial.answer?.trial?.mistakes ?? [];

/** @param {Info} info */
export function openLab({ hasModel, hasData, question }) {
  element("lab").hidden = false;
  setMessage("lab-question", question);
  element("lab-parameters").hidden = hasData;
  if (hasData) Object.assign(element("lab-try"), { textContent: "Try on the data", title: "Run it on a copy of the data (Ctrl+Enter)" });
  const firstAnswer = hasData ? "MATCH (n)\nRETURN labels(n), count(*)" : "MATCH (cell:Cell {board: $board})\nRETURN count(cell)";
  // An answer to a model's question is kept apart from the tick.
  const storageKey = hasModel ? `${STORAGE_KEY}-answer${question}` : STORAGE_KEY;
  editor.value = localStorage.getItem(storageKey) ?? (hasModel ? firstAnswer : STARTER);
  if (hasModel) setText("lab-title", "Your answer");
  editor.addEventListener("input", () => {
    localStorage.setItem(storageKey, editor.value);
    requestRender();
  });
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element("lab-try").click();
  });
  onClick("lab-try", async () => {
    cancel();
    if (await holdStill()) trial.start(trialSubject(), submitTo("try"));
  });
  onClick("lab-grade", () => {
    cancel();
    grade.start(gradeSubject(), submitTo("grade"));
  });
  onClick("lab-running-cancel", cancel);
  onRender(render);
}

function cancel() {
  trial.cancel();
  grade.cancel();
}

/**
 * @template T
 * @param {string} route
 * @returns {import("./latest.js").Load<T>}
 */
function submitTo(route) {
  return (cancelled, onProgress) => requestWithProgress(pathInView(route), { statement: editor.value }, cancelled, onProgress);
}

function render() {
  trial.keepOnlyFor(trialSubject());
  grade.keepOnlyFor(gradeSubject());
  const work = grade.busy ? grade : trial;
  setEnabled("lab-try", !work.busy);
  setEnabled("lab-grade", !work.busy);
  showProgress("lab-running", work, work.progress ? `Test ${work.progress.done + 1} of ${work.progress.total}` : "Running…");
  const example = grade.answer?.counterexample;
  const toldByCells = example && "toldByCells" in example && example.toldByCells ? example : undefined;
  showCounterexample(toldByCells);
  showExampleGraph(example && "nodes" in example ? example : undefined);
  const tried = trial.answer?.trial?.missing ? trial.answer.trial.picture : trial.answer?.result;
  setMessage("lab-picture", toldByCells ? "" : (example?.picture ?? tried ?? ""));

  const { kind, text } = verdict();
  setMessage("lab-verdict", text);
  element("lab-verdict").dataset.state = kind;
  if (text !== "" && text !== shownVerdict) element("lab-outcome").scrollIntoView({ block: "nearest" });
  shownVerdict = text;
}

function verdict() {
  if (trial.answer) {
    const { wrong, generation, summary } = trial.answer;
    const where = mistakeRings().length > 0 ? " They are ringed on the board." : "";
    const start = generation === undefined ? "On the whole of the data" : `From generation ${thousands(generation)}`;
    return { kind: wrong ? "wrong" : "right", text: `${start}, ${summary}.${where} Nothing was stored.` };
  }
  if (grade.answer) {
    const { verdict: kind, reason, dbHits, dbHitsOn, ourDbHits = {} } = grade.answer;
    const ours = Object.entries(ourDbHits).map(([name, hits]) => `${name} ${thousands(hits)}`).join(", ");
    const hits = dbHits === null ? "" : `\nDatabase hits on ${dbHitsOn}: yours ${thousands(dbHits)}; ${ours}.`;
    return { kind, text: `${capitalised(kind)}: ${reason}${hits}` };
  }
  const error = trial.error || grade.error;
  return { kind: "refused", text: error && `Refused: ${error}` };
}
