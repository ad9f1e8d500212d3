// The words and figures around the board.

/** @import { Board, Frame, Info } from "./types.js" */
import { capitalised, element, onClick, setMessage, setText, thousands } from "./dom.js";
import { onRender } from "./render.js";
import { state, trouble, update, withoutTrouble } from "./state.js";

const CHECKS = {
  waiting: "Cross-check is on for ticks made here",
  passed: "Cross-check passed: Neo4j and the Go engine agree",
  failed: "Cross-check failed, so nothing was stored",
  past: "The past, replayed by the Go engine",
  off: "Cross-check is off",
  none: "In-memory engine: nothing is stored or cross-checked",
};

const TOKENS = /(\$\w+|(?<![:\w])[A-Z]{2,}\b)/;

/** @param {Info} info */
export function wireStatus(info) {
  setText("where", `on ${info.where}`);
  onClick("notice", () => update({ message: "" }));
  onRender(() => {
    const { board, frame, message, space } = state;
    setMessage("trouble", trouble());
    setMessage("notice", withoutTrouble(message || (frame?.notice ?? "")));
    setText("generation", board ? thousands(board.generation) : "–");
    setText("population-name", capitalised(frame?.board?.populationName || "population"));
    setText("population", board ? thousands(board.population) : "–");
    const shaped = board ?? frame?.board;
    const access = shaped?.unlocked ? " · read-only, unlocked" : "";
    setText("shape", shaped && space ? `${space.describe(shaped)} · ${nameRule(shaped)}${access}` : "");
    element("shape").title = shaped?.rule ?? "";
    if (frame) showTick(frame, info);
  });
}

/**
 * A spelling such as B36/S23 says what the statement's parameters are. One such as /2/3 says little.
 * @param {Board} board
 */
function nameRule({ rule, ruleName, randomSeed }) {
  if (randomSeed !== undefined) return `${rule}, random seed ${randomSeed}`;
  if (ruleName === "") return rule;
  return rule.startsWith("B") ? `${ruleName} (${rule})` : ruleName;
}

/**
 * @param {Frame} frame
 * @param {Info} info
 */
function showTick(frame, info) {
  const check = state.generation !== null ? "past" : frame.check;
  setText("check", CHECKS[check]);
  element("check").dataset.state = check;

  const inMemory = frame.check === "none";
  const [classic, usual] = frame.board?.statements ?? ["tick.cypher", "tick.cypher"];
  const name = frame.statement || (inMemory ? classic : usual);
  const time = frame.milliseconds ? `${Number(frame.milliseconds.toPrecision(2))} ms per generation` : "not run yet";
  setText("timing", `${inMemory ? "not used in memory" : name} · ${time}`);
  showStatement(name, info.statements[name]);
}

/**
 * @param {string} name
 * @param {string} code
 */
function showStatement(name, code) {
  const box = element("statement");
  if (box.dataset.name === name) return;
  box.dataset.name = name;
  box.replaceChildren(...code.split(TOKENS).map((token, i) => {
    const span = document.createElement("span");
    span.textContent = token;
    if (i % 2 === 1) span.className = token.startsWith("$") ? "parameter" : "keyword";
    return span;
  }));
}
