// The buttons under the board.

import { element, onClick, setEnabled, setText } from "./dom.js";
import { onRender } from "./render.js";
import { goBack } from "./rewind.js";
import { edit, send } from "./session.js";
import { state, update } from "./state.js";
import { stepThroughPast } from "./timeline.js";

const SPEEDS = [1, 2, 5, 10, 20, 60, 100, 300, 1000];
const speed = element("speed", HTMLInputElement);

export function wireControls() {
  onPress("play", playOrPause);
  onPress("step", async () => (state.generation === null ? edit({ do: "step" }) : stepThroughPast(1)));
  onPress("undo", () => edit({ do: "undo" }));
  onPress("redo", () => edit({ do: "redo" }));
  onPress("clear", () => edit({ do: "clear" }));
  onPress("random", () => edit({ do: "random" }));
  onPress("reset", () => goBack(undefined));
  speed.addEventListener("input", () => send({ do: "speed", speed: SPEEDS[speed.valueAsNumber] }));
  onRender(render);
}

/**
 * Shows on a button that it was heard, until its work is done or refused.
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
function onPress(id, work) {
  let waiting = 0;
  onClick(id, async () => {
    waiting++;
    element(id).ariaBusy = "true";
    await work();
    waiting--;
    element(id).ariaBusy = String(waiting > 0);
  });
}

function playOrPause() {
  if (state.frame?.playing) return send({ do: "pause" });
  update({ generation: null });
  return edit({ do: "play" });
}

function render() {
  const { frame } = state;
  const past = state.generation !== null;
  setText("play", frame?.playing ? "Pause" : "Play");
  setEnabled("undo", !past && Boolean(frame?.canUndo));
  setEnabled("redo", !past && Boolean(frame?.canRedo));
  setEnabled("clear", !past);
  setEnabled("random", !past);
  if (!frame) return;
  if (document.activeElement !== speed) speed.valueAsNumber = SPEEDS.findIndex((listed) => listed >= frame.speed);
  speed.ariaValueText = `${frame.speed} generations a second`;
  setText("speed-text", `${frame.speed}/s`);
}
