// One pointer draws or pans, two pinch, and the wheel zooms.

import { camera } from "./camera.js";
import { beginStroke, cancelStroke, endStroke, extendStroke, select, wire } from "./editor.js";
import { movePattern, placePattern } from "./placing.js";
import { requestRender } from "./render.js";
import { toggleImmunity } from "./roles.js";
import { state, update } from "./state.js";

const CLICK_SLOP = 5;
const DOUBLE_CLICK_MS = 400;
const { canvas } = camera;

/** @type {Map<number, [number, number]>} where each pointer that is down last was */
const down = new Map();
let drawing = false;
let travelled = 0;

export function wirePointer() {
  ignoreStrayClicks();
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    cancelStroke();
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as Ctrl and a small turn of the wheel.
    camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), event.offsetX, event.offsetY);
    requestRender();
  }, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** The first half of a double click may open or close a dialog. The second must not act on whatever is then there. */
function ignoreStrayClicks() {
  /** @type {{control: Element | null, time: number, x: number, y: number} | null} */
  let first = null;
  let stray = false;
  document.addEventListener("pointerdown", ({ target, timeStamp: time, screenX: x, screenY: y }) => {
    const control = /** @type {Element} */ (target).closest("button, a, select, input, canvas");
    const isSecond = first !== null && time - first.time < DOUBLE_CLICK_MS && Math.hypot(x - first.x, y - first.y) <= CLICK_SLOP;
    stray = isSecond && control !== first?.control;
    first = stray ? null : { control, time, x, y };
  }, { capture: true });
  for (const type of /** @type {const} */ (["pointerdown", "click"])) {
    document.addEventListener(type, (event) => {
      const byKeyboard = type === "click" && event.detail === 0;
      if (!stray || byKeyboard) return;
      event.stopPropagation();
      event.preventDefault();
    }, { capture: true });
  }
}

/** @param {PointerEvent} event */
const pointOf = (event) => camera.point(event.offsetX, event.offsetY);

/** @param {PointerEvent} event */
function press(event) {
  canvas.setPointerCapture(event.pointerId);
  down.set(event.pointerId, [event.offsetX, event.offsetY]);
  travelled = down.size > 1 || event.button !== 0 ? Infinity : 0;
  drawing = travelled === 0 && !event.shiftKey && state.tool === "draw" && !state.placing;
  if (drawing) beginStroke(pointOf(event));
  else cancelStroke();
}

/** @param {PointerEvent} event */
function move(event) {
  const { offsetX: x, offsetY: y, pointerId } = event;
  const last = down.get(pointerId);
  if (!last) {
    if (state.placing && state.space) movePattern(state.space.at(pointOf(event)));
    return;
  }
  const [other] = [...down].filter(([id]) => id !== pointerId).map(([, at]) => at);
  down.set(pointerId, [x, y]);
  travelled += Math.hypot(x - last[0], y - last[1]);
  if (drawing) {
    extendStroke(pointOf(event));
    return;
  }
  if (travelled <= CLICK_SLOP) return;
  camera.pan((x - last[0]) / down.size, (y - last[1]) / down.size);
  if (other) {
    const spread = (/** @type {number[]} */ at) => Math.max(1, Math.hypot(at[0] - other[0], at[1] - other[1]));
    camera.zoom(spread([x, y]) / spread(last), (x + other[0]) / 2, (y + other[1]) / 2);
  }
  update({ follower: null });
}

/** @param {PointerEvent} event */
function release(event) {
  if (!down.delete(event.pointerId)) return;
  if (drawing) {
    drawing = false;
    endStroke();
    return;
  }
  if (travelled > CLICK_SLOP || !state.space) return;
  const cell = state.space.at(pointOf(event));
  if (state.placing) {
    movePattern(cell);
    placePattern();
  } else if (state.tool === "wire") {
    wire(cell);
  } else if (state.tool === "immune") {
    toggleImmunity(cell);
  } else {
    select(cell);
  }
}
