// Choosing, making, copying and deleting boards.

/** @import { Creator } from "./creator.js" */
import { boardPath, request, send } from "./api.js";
import { onSubmit } from "./dialogs.js";
import { element, onClick, setMessage, setOptions, setText } from "./dom.js";
import { Latest } from "./latest.js";
import { onRender, requestRender } from "./render.js";
import { BOARD_NAME, openBoard } from "./session.js";
import { state, trouble, update, whichBoard } from "./state.js";

const LIST_EVERY_MS = 5000;
const picker = element("boards", HTMLSelectElement);

/** @type {Latest<string[]>} */
const names = new Latest();
let listings = 0;

/** @param {Creator} creator */
export function wireBoards(creator) {
  picker.addEventListener("change", () => openBoard(picker.value));
  picker.addEventListener("focus", listAgain);
  picker.addEventListener("pointerenter", listAgain);
  setInterval(listAgain, LIST_EVERY_MS);

  for (const id of ["new", "offer-new"]) onClick(id, () => creator.open());
  for (const id of ["copy", "past-fork"]) {
    onClick(id, () => {
      if (state.board) creator.openCopy(state.board, state.past?.generation);
      else update({ message: "there is no board here to copy" });
    });
  }
  onClick("delete", () => {
    const past = state.board?.recording ? "its past and its family tree" : "and its past";
    setText("deleter-text", `Board "${state.name}" will be deleted for good, for everyone who uses it: its cells, ${past}.`);
    setMessage("deleter-error", "");
    element("deleter", HTMLDialogElement).showModal();
  });
  // Half a deletion cannot be taken back.
  onSubmit("deleter", { working: "Deleting…", cancellable: false }, async () => {
    await send(boardPath(state.name), { method: "DELETE" });
    const [next] = await listBoards().catch(() => []);
    if (next) openBoard(next);
  });
  onRender(render);
}

function listAgain() {
  if (document.hidden) return;
  listings++;
  requestRender();
}

async function listBoards() {
  /** @type {{board: string, status: string}[]} */
  const boards = await request("boards");
  return boards.filter(({ board, status }) => ["ready", "damaged"].includes(status) && BOARD_NAME.test(board)).map(({ board }) => board);
}

function render() {
  const { name, frame } = state;
  const missing = Boolean(frame?.missing);
  const isAway = trouble() !== "" && !missing;
  names.follow(isAway ? "" : `${whichBoard()} ${missing} ${listings}`, listBoards);

  const others = (names.recent ?? []).filter((other) => other !== name);
  const options = (missing ? others : [...others, name].sort()).map((listed) => new Option(listed));
  if (missing) options.unshift(Object.assign(new Option(others.length > 0 ? "Choose a board" : "No boards", ""), { disabled: true }));
  setOptions(picker, options);
  const shown = missing ? "" : name;
  if (picker.value !== shown || picker.selectedIndex < 0) picker.value = shown;
  element("offer-new").hidden = !missing;
  document.title = `${name} · gol-neo4j`;
}
