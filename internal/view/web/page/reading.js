// The part of the New dialog that says how to read a graph file, and shows what comes of that.

/** @import { Choice, GraphFile, Question, Source } from "./types.js" */
import { request } from "./api.js";
import { element, setText } from "./dom.js";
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

export function wireReading() {
  for (const id of ["reading", "creator-rule"]) {
    element(id).addEventListener("input", requestRender, { capture: true });
    element(id).addEventListener("change", requestRender, { capture: true });
  }
  onRender(render);
}

/** @param {Source | undefined} source a graph file, or none to hide these fields */
export function showReading(source) {
  file = source;
  files++;
  answers = [];
  element("reading").hidden = !source;
  requestRender();
}

/** What is typed overrules what was chosen. */
export function readingOptions() {
  const typed = (/** @type {string} */ name) => element(`reading-${name}`, HTMLInputElement).value.trim();
  const fields = { orientation: element("reading-orientation", HTMLSelectElement).value, columns: typed("columns"), weight: typed("weight"), key: typed("key") };
  const filled = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
  return Object.assign({}, ...answers.map(({ choice }) => choice.options), filled);
}

function render() {
  const asked = { ...readingOptions(), rule: element("creator-rule", HTMLInputElement).value.trim() };
  reading.follow(file ? `${files} ${JSON.stringify(asked)}` : "", () => request("graph", { ...file, ...asked }));
  const { answer, error } = reading;
  // A question that depends on another's answer waits for it.
  const open = (answer?.questions ?? []).filter(({ assuming }) => !assuming);
  showQuestions([...answers.map(({ question }) => question), ...open]);
  element("reading-preview").hidden = open.length > 0;
  element("reading-preview").dataset.state = error ? "refused" : "read";
  setText("reading-preview", answer ? [...(answer.preview ?? []), ...answer.notes].join("\n") : error || "Reading…");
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
