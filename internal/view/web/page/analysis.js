// What the board in view becomes: a census whose lines ring their objects, or how far it spreads.

/** @import { Analysis, Cell } from "./types.js" */
import { requestWithProgress } from "./api.js";
import { capitalised, element, onClick, setEnabled, setMessage, setText, showProgress, thousands } from "./dom.js";
import { Latest } from "./latest.js";
import { onRender } from "./render.js";
import { holdStill } from "./session.js";
import { pathInView, state, trouble, update, whichCells } from "./state.js";

/** @type {Latest<Analysis>} */
const analysis = new Latest();
/** @type {Latest<Analysis>} that of one seed, which is picked from a ranking */
const oneSeed = new Latest();
/** @type {Analysis | null} the one whose census is listed */
let listed = null;
/** The number of the census's line that is pressed. */
let chosen = -1;

/** @returns {Cell[]} */
export const censusRings = () => analysis.answer?.cells?.[chosen] ?? [];

export const listingInView = () => analysis.answer?.table;

export const risksInView = () => (oneSeed.answer ?? analysis.answer)?.risks;

/**
 * @param {Record<string, string>} query
 * @returns {import("./latest.js").Load<Analysis>}
 */
const analyse = (query) => (cancelled, onProgress) => requestWithProgress(pathInView("analysis", query), undefined, cancelled, onProgress);

/** @param {Cell} seed */
export function analyseFrom(seed) {
  oneSeed.start(whichCells(), analyse({ cell: String(seed) }));
}

/** @param {Record<string, string>} query */
async function start(query) {
  oneSeed.cancel();
  if (await holdStill()) analysis.start(whichCells(), analyse(query));
}

export function wireAnalysis() {
  onClick("analyse", () => start({}));
  onClick("analyse-each", () => start({ each: "" }));
  onClick("analysing-cancel", () => analysis.cancel());
  onRender(render);
}

function render() {
  for (const question of [analysis, oneSeed]) {
    question.keepOnlyFor(whichCells());
    if (question.error && trouble()) question.cancel();
  }
  const { answer, progress } = analysis;
  const spreads = Boolean(state.frame?.board?.seedName);
  if (answer !== listed) listCensus(answer);
  element("analyse-each").hidden = !spreads;
  for (const id of ["analyse", "analyse-each"]) setEnabled(id, !analysis.busy && state.board !== null);
  const unit = spreads ? "done" : "generations";
  showProgress("analysing", analysis, progress ? `${thousands(progress.done)} of at most ${thousands(progress.total)} ${unit}` : "Analysing…");
  for (const [number, line] of [...element("census").children].entries()) line.ariaPressed = String(number === chosen);
  setText("risk-from", oneSeed.answer ? `${capitalised(oneSeed.answer.summary)}.` : "");
  if (!answer || oneSeed.error) {
    setMessage("analysis", analysis.error || oneSeed.error);
    return;
  }
  const ringsAreLater = chosen >= 0 && answer.generation !== state.board?.generation;
  const rings = ringsAreLater ? ` The rings show them at generation ${thousands(answer.generation ?? 0)}.` : "";
  setMessage("analysis", `${capitalised(answer.summary)}.${rings}`);
}

/** @param {Analysis | null} answer */
function listCensus(answer) {
  listed = answer;
  chosen = -1;
  const lines = (answer?.census ?? []).map(({ apgcode, name, count }, number) => {
    const line = Object.assign(document.createElement("button"), { textContent: `${thousands(count)} × ${name || apgcode}`, title: apgcode });
    line.addEventListener("click", () => {
      chosen = number;
      state.space?.bringIntoView(censusRings());
      update({ follower: null });
    });
    return line;
  });
  element("census").replaceChildren(...lines);
}
