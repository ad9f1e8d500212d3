// The editor in which a tick is written, tried and graded.

/** @import { Cell, Grade, Info, Trial } from "./types.js" */
import { requestWithProgress } from "./api.js";
import { showCounterexample } from "./counterexample.js";
import { capitalised, element, onClick, setEnabled, setMessage, setText, showProgress, thousands } from "./dom.js";
import { showExampleGraph } from "./example-graph.js";
import { editor, openEditor } from "./lab-editor.js";
import { Latest } from "./latest.js";
import { onRender, requestRender } from "./render.js";
import { holdStill } from "./session.js";
import { pathInView, state, trouble, whichBoard, whichCells } from "./state.js";

const STORAGE_KEY = "gol-neo4j-lab";
const STARTER = `MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(n:Cell {alive: true})
WITH cell, count(n) AS liveNeighbours
// Half of the rule. Which cells survive?
SET cell.alive = liveNeighbours = 3`;

/** @type {Latest<{wrong: boolean, summary: string, generation?: number, trial?: Trial, result?: string}>} on a board, or on a teacher's data */
const trial = new Latest();
/** @type {Latest<Grade>} */
const grade = new Latest();
let shownVerdict = "";
/** The text that was last tried or graded. Its verdict stays while it is being mended. */
let submitted = "";

// A trial is about the cells in view, and a grade only about their rule.
const gradeSubject = () => `${whichBoard()} ${state.frame?.board?.rule}`;

/** @returns {Cell[]} */
export const mistakes = () => trial.answer?.trial?.mistakes ?? [];

/** @param {Info} info */
export function openLab({ hasModel, hasData, question }) {
  element("lab").hidden = false;
  setMessage("lab-question", question);
  element("lab-parameters").hidden = hasData;
  if (hasData) Object.assign(element("lab-try"), { textContent: "Try on the data", title: "Run it on a copy of the data (Ctrl+Enter)" });
  const firstAnswer = hasData ? "MATCH (n)\nRETURN labels(n), count(*)" : "MATCH (cell:Cell {board: $board})\nRETURN count(cell)";
  // An answer to a model's question is kept apart from the tick.
  if (hasModel) openEditor(`${STORAGE_KEY}-answer${question}`, firstAnswer);
  else openEditor(STORAGE_KEY, STARTER);
  if (hasModel) setText("lab-title", "Your answer");
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element("lab-try").click();
  });
  onClick("lab-try", async () => {
    cancel();
    if (await holdStill()) trial.start(whichCells(), submitTo("try"));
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
  submitted = editor.value;
  requestRender();
  return (cancelled, onProgress) => requestWithProgress(pathInView(route), { statement: submitted }, cancelled, onProgress);
}

function render() {
  trial.keepOnlyFor(whichCells());
  grade.keepOnlyFor(gradeSubject());
  if (trouble() && (trial.error || grade.error) === trouble()) cancel(); // the page says so already
  const work = grade.busy ? grade : trial;
  for (const id of ["lab-try", "lab-grade"]) setEnabled(id, !work.busy && state.board !== null);
  showProgress("lab-running", work, work.progress ? `Test ${work.progress.done + 1} of ${work.progress.total}` : "Running…");
  const example = grade.answer?.counterexample;
  const toldByCells = example && "toldByCells" in example && example.toldByCells ? example : undefined;
  showCounterexample(toldByCells);
  showExampleGraph(example && "nodes" in example ? example : undefined);
  const tried = trial.answer?.trial?.missing ? trial.answer.trial.picture : trial.answer?.result;
  const failed = example && "failed" in example && example.failed;
  setMessage("lab-picture", toldByCells || failed ? "" : (example?.picture ?? tried ?? ""));

  const { kind, text } = verdict();
  setMessage("lab-verdict", text);
  element("lab-verdict").dataset.state = kind;
  element("lab-stale").hidden = text === "" || submitted === editor.value;
  if (text !== "" && text !== shownVerdict) element("lab-outcome").scrollIntoView({ block: "nearest" });
  shownVerdict = text;
}

function verdict() {
  if (trial.answer) {
    const { wrong, generation, summary } = trial.answer;
    const where = mistakes().length > 0 ? " They are crossed on the board." : "";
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
