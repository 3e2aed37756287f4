// Plays the steps of a softlock on the drawing.

import { element } from "./dom.js";
import { mark, reveal, showWalker } from "./graph-canvas.js";
import { button } from "./graph-fields.js";
import { state } from "./graph-state.js";
import { icon, keyColour } from "./graph-symbols.js";
import { followWalk } from "./graph-walk.js";

/** @import { Step } from "./graph-walk.js" */

const STEP_MS = 650;

/** @type {Step[]} */
let steps = [];
let timer = 0;

const toggle = button("Play", () => (timer ? pause() : play()));
const slider = element("input", { type: "range", min: "0", ariaLabel: "Step of the softlock" });
const caption = element("p");

export const player = element("div", { id: "graph-player", hidden: true }, toggle, slider, caption);

/** @param {Map<string, number>} keys */
function keysInHand(keys) {
  const held = [...keys].flatMap(([id, count]) => [
    ", ",
    icon("key", keyColour(state.mission, id)),
    `${count} × ${id}`,
  ]);
  return [", holds ", ...(held.length > 0 ? held.slice(1) : ["no keys"])];
}

/** @param {number} place */
function showStep(place) {
  const step = steps[place];
  slider.valueAsNumber = place;
  caption.replaceChildren(`${place + 1} of ${steps.length}: `, element("strong", {}, step.id));
  if (step.keys) caption.append(...keysInHand(step.keys));
  if (place === steps.length - 1) caption.append(", ", element("em", {}, "stranded"));
  slider.ariaValueText = caption.textContent;
  mark(
    "walked",
    steps.slice(0, place + 1).flatMap(({ edges }) => edges.map((edge) => ({ edge }))),
  );
  showWalker(step.node);
}

function pause() {
  clearInterval(timer);
  timer = 0;
  toggle.textContent = "Play";
}

/** @param {boolean} [followed] whether the view keeps the player in sight */
function play(followed = true) {
  if (slider.valueAsNumber === steps.length - 1) showStep(0);
  toggle.textContent = "Pause";
  timer = setInterval(() => {
    showStep(Math.min(slider.valueAsNumber + 1, steps.length - 1));
    if (followed) reveal({ node: steps[slider.valueAsNumber].node });
    if (slider.valueAsNumber === steps.length - 1) pause();
  }, STEP_MS);
}

/** @param {string[]} ids the rooms of the walk, or none to put the player away */
export function playWalk(ids) {
  pause();
  steps = followWalk(state.mission, ids);
  player.hidden = steps.length === 0;
  mark("walked", []);
  showWalker();
  if (player.hidden) return;
  slider.max = String(steps.length - 1);
  showStep(steps.length - 1);
  if (!matchMedia("(prefers-reduced-motion)").matches) play(false);
}

slider.addEventListener("input", () => {
  pause();
  showStep(slider.valueAsNumber);
  reveal({ node: steps[slider.valueAsNumber].node });
});
