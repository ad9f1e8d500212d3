// The part of the New dialog that says how to read a graph file, and shows what comes of that.

/** @import { Choice, GraphFile, Names, Question, Source } from "./types.js" */
import { request } from "./api.js";
import { element, setOptions, setText } from "./dom.js";
import { Latest } from "./latest.js";
import { onRender, requestRender } from "./render.js";

/** @type {Latest<GraphFile>} */
const reading = new Latest();
/** @type {Source | undefined} */
let file;
let files = 0;
/** @type {{question: Question, choice: Choice}[]} in the order in which they were made */
let answers = [];
let shownQuestions = "";
/** @type {Names | undefined} the latest that were read, which outlast a pick that is refused */
let names;
/** @type {((graph: GraphFile) => void) | undefined} */
let onRead;

/** @param {string} name */
const list = (name) => element(`reading-${name}`, HTMLSelectElement);

export function wireReading() {
  for (const id of ["reading", "creator-rule"]) {
    element(id).addEventListener("input", requestRender, { capture: true });
    element(id).addEventListener("change", requestRender, { capture: true });
  }
  // The two ends are picked together, or not at all.
  for (const [picked, other] of [[list("from"), list("to")], [list("to"), list("from")]]) {
    picked.addEventListener("change", () => {
      if (picked.value === "") other.value = "";
      else if (other.value === "" || other.value === picked.value) other.value = picked.value === "1" ? "2" : "1";
      requestRender();
    });
  }
  onRender(render);
}

/**
 * @param {Source | undefined} source a graph file, or none to hide these fields
 * @param {(graph: GraphFile) => void} [listener] is told of each reading
 */
export function showReading(source, listener) {
  file = source;
  onRead = listener;
  files++;
  answers = [];
  names = undefined;
  for (const picked of element("reading").querySelectorAll("select")) picked.value = "";
  element("reading").hidden = !source;
  requestRender();
}

/** What is picked from a list overrules the answers. */
export function readingOptions() {
  const [from, to, key, weight, orientation] = ["from", "to", "key", "weight", "orientation"].map((name) => list(name).value);
  const picked = Object.entries({ columns: from && to && `${from},${to}`, key, weight, orientation }).filter(([, value]) => value !== "");
  return Object.assign({}, ...answers.map(({ choice }) => choice.options), Object.fromEntries(picked));
}

function render() {
  const asked = { ...readingOptions(), rule: element("creator-rule", HTMLInputElement).value.trim() };
  reading.follow(file ? `${files} ${JSON.stringify(asked)}` : "", () => request("graph", { ...file, ...asked }));
  const { answer, error } = reading;
  if (answer && answer !== names) onRead?.(answer);
  names = answer ?? names;
  // A question that depends on another's answer waits for it.
  const open = (answer?.questions ?? []).filter(({ assuming }) => !assuming);
  const questions = [...answers.map(({ question }) => question), ...open];
  showQuestions(questions);
  showNames();
  element("reading-orientation-row").hidden = questions.some(({ topic }) => topic === "orientation");
  element("reading-preview").hidden = open.length > 0;
  element("reading-preview").dataset.state = error ? "refused" : "read";
  setText("reading-preview", answer?.preview?.join("\n") ?? (error || "Reading…"));
}

function showNames() {
  /** @type {(name: string, options: HTMLOptionElement[]) => void} */
  const offer = (name, options) => {
    const { value } = list(name);
    setOptions(list(name), [new Option("Automatic", ""), ...options]);
    if (list(name).value !== value) list(name).value = value;
  };
  const columns = () => (names?.columns ?? []).map((name, i) => new Option(name || `column ${i + 1}`, String(i + 1)));
  const attributes = (/** @type {string[] | null | undefined} */ all) => (all ?? []).map((name) => new Option(name, name));
  offer("from", columns());
  offer("to", columns());
  offer("key", attributes(names?.nodeAttributes));
  // A column goes by its name where it has one, so that the notes do too.
  const byName = columns().map((option) => (/^(column )?\d+$|^none$/i.test(option.text) ? option : new Option(option.text, option.text)));
  offer("weight", [new Option("No weights", "none"), ...(names?.columns ? byName : attributes(names?.edgeAttributes))]);
  element("reading-from-row").hidden = element("reading-to-row").hidden = !names?.columns;
  element("reading-key-row").hidden = !names?.nodeAttributes;
}

/** @param {Question[]} questions */
function showQuestions(questions) {
  const spelt = JSON.stringify([files, questions]);
  if (spelt === shownQuestions) return;
  shownQuestions = spelt;
  const focused = document.activeElement?.id;
  element("reading-questions").replaceChildren(...questions.map((question) => {
    const group = document.createElement("fieldset");
    group.append(Object.assign(document.createElement("legend"), { textContent: question.text }));
    group.append(...question.choices.map((choice, i) => choiceLabel(question, choice, i)));
    return group;
  }));
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Question} question
 * @param {Choice} choice
 * @param {number} i its place among the question's
 */
function choiceLabel(question, choice, i) {
  const checked = answers.some((answer) => answer.choice === choice);
  const button = Object.assign(document.createElement("input"), { type: "radio", name: question.topic, id: `choose-${question.topic}-${i}`, checked });
  button.addEventListener("change", () => {
    // Later answers were given under the old one.
    const at = answers.findIndex((answer) => answer.question.topic === question.topic);
    answers = [...(at < 0 ? answers : answers.slice(0, at)), { question, choice }];
    requestRender();
  });
  const label = document.createElement("label");
  label.append(button, choice.meaning, Object.assign(document.createElement("samp"), { textContent: choice.preview?.join("\n") ?? "" }));
  return label;
}
