/** @import { Info, Pattern, Source } from "./types.js" */
import { request } from "./api.js";
import { drawChart } from "./chart.js";
import { Creator, listPatterns } from "./creator.js";
import { element, messageOf, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { acceptPatterns } from "./files.js";
import { inspect } from "./inspector.js";
import { followKeyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { SPEEDS } from "./status.js";
import { followTheme } from "./theme.js";

const ZOOM_STEP = 1.5;

/** @type {Info} */
const info = await request("info");
const scene = new Scene(element("board", HTMLCanvasElement), () => {
  inspect(scene);
  drawChart(session.frame?.history ?? []);
});
const session = new Session(scene, info);
const editor = new Editor(scene, (action) => session.act(action));
const creator = new Creator(info, openBoard);

/** @param {string} name */
function openBoard(name) {
  editor.stopPlacing();
  session.open(name);
}

/**
 * Offers to place a pattern or, if it would not behave here as it should, to give it a board of its own.
 * @param {Source | Promise<Source>} pending
 */
async function offer(pending) {
  try {
    const source = await pending;
    /** @type {Pattern} */
    const pattern = await request("pattern", source);
    const { board } = scene;
    session.refuse("");
    const fits = board && pattern.cells.length > 0 && pattern.width <= board.width && pattern.height <= board.height;
    if (fits && (!source.content || (pattern.rule === board.rule && !pattern.bounded))) editor.startPlacing(source, pattern);
    else creator.open(source, pattern);
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

function wirePlay() {
  onClick("play", () => session.act({ do: session.frame?.playing ? "pause" : "play" }));
  for (const name of ["step", "undo", "clear", "random", "reset"]) onClick(name, () => session.act({ do: name }));
  const speed = element("speed", HTMLInputElement);
  speed.addEventListener("input", () => session.act({ do: "speed", speed: SPEEDS[speed.valueAsNumber] }));
}

function wireView() {
  for (const [id, change] of Object.entries({
    "zoom-in": () => scene.camera.zoom(ZOOM_STEP),
    "zoom-out": () => scene.camera.zoom(1 / ZOOM_STEP),
    fit: () => scene.camera.fit(),
    graph: () => scene.showGraph(),
  })) {
    onClick(id, () => {
      change();
      scene.redraw();
    });
  }
  followTheme(() => scene.redraw());
}

function wireEditing() {
  onClick("tool-draw", () => editor.choose("draw"));
  onClick("tool-inspect", () => editor.choose("inspect"));
  onClick("place", () => editor.placePattern());
  onClick("rotate", () => editor.rotatePattern());
  onClick("place-cancel", () => {
    editor.stopPlacing();
    session.refuse("");
  });
  onClick("place-new", () => {
    creator.open(editor.placing?.source, editor.placing?.pattern);
    editor.stopPlacing();
  });
  const patterns = element("patterns", HTMLSelectElement);
  listPatterns(patterns, info);
  patterns.addEventListener("change", () => {
    if (patterns.value) offer({ name: patterns.value });
    patterns.value = "";
  });
  acceptPatterns(offer);
  followPointer(scene, editor);
  followKeyboard(scene, editor);
}

function wireBoards() {
  const boards = element("boards", HTMLSelectElement);
  boards.addEventListener("change", () => openBoard(boards.value));
  for (const event of ["focus", "pointerenter"]) boards.addEventListener(event, () => session.listBoards());
  onClick("new", () => creator.open());
}

wirePlay();
wireView();
wireEditing();
wireBoards();
setText("where", `on ${info.where}`);
const asked = new URLSearchParams(location.search).get("board") ?? "";
openBoard(/^[A-Za-z0-9][\w.-]{0,63}$/.test(asked) ? asked : info.board);
