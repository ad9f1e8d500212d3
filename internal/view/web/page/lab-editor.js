// The lab's text, with its line numbers. Each tab saves a draft of its own, so that none overwrites another's.

import { element, onChoice, setOptions, setText } from "./dom.js";
import { onRender, requestRender } from "./render.js";

const MOST_DRAFTS = 20;
/** In a draft's key, this parts its subject from when it was saved. */
const SAVED_AT = "\0";

export const editor = element("lab-editor", HTMLTextAreaElement);
const others = element("lab-drafts", HTMLSelectElement);

/**
 * @param {string} subject
 * @returns {string[]} the keys of its drafts, the latest first
 */
const draftsOf = (subject) => Object.keys(localStorage).filter((key) => key.split(SAVED_AT)[0] === subject).sort().reverse();

/**
 * @param {string} subject what the text is an answer to
 * @param {string} starter
 */
export function openEditor(subject, starter) {
  let own = "";
  const save = () => {
    const previous = own;
    own = `${subject}${SAVED_AT}${Date.now()} ${Math.random()}`;
    localStorage.setItem(own, editor.value);
    sessionStorage.setItem(subject, editor.value);
    for (const key of [previous, ...draftsOf(subject).slice(MOST_DRAFTS)]) localStorage.removeItem(key);
    requestRender();
  };
  const listOthers = () => {
    const texts = new Set(draftsOf(subject).map((key) => localStorage.getItem(key) ?? ""));
    for (const unwanted of [editor.value, ""]) texts.delete(unwanted);
    setOptions(others, [new Option("Other drafts…", ""), ...[...texts].map((text) => new Option(abridge(text), text))]);
    others.hidden = texts.size === 0;
  };
  // A reload keeps this tab's text, and a new tab starts from the latest.
  editor.value = sessionStorage.getItem(subject) ?? localStorage.getItem(draftsOf(subject)[0]) ?? starter;
  editor.addEventListener("input", () => {
    save();
    listOthers();
  });
  onChoice(others, (text) => {
    own = ""; // so that the text that was here stays among the drafts
    editor.value = text;
    save();
    listOthers();
  });
  addEventListener("storage", listOthers);
  listOthers();
  editor.addEventListener("scroll", numberLines);
  onRender(numberLines);
}

/** @param {string} text */
function abridge(text) {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > 70 ? `${line.slice(0, 25)}…${line.slice(-44)}` : line;
}

function numberLines() {
  setText("lab-lines", editor.value.split("\n").map((_, i) => i + 1).join("\n"));
  element("lab-lines").scrollTop = editor.scrollTop;
}
