// Editing the drawing by mouse and by touch. What is not a gesture on a node is left to the camera.

import { addRoom, link, pick } from "./graph-actions.js";
import { cellAt, cellOf, fitIfOutgrown, frame, mark, moveNode, partAt, showBand } from "./graph-canvas.js";
import { keepPlaces } from "./graph-places.js";
import { choose, state } from "./graph-state.js";

/** @import { Point } from "./camera.js" */

const LEAST_DRAG_PIXELS = 6;
const STEPS_PER_CELL = 4;

/** @type {(ReturnType<typeof partAt> & {down: PointerEvent, grip: Point, dragged: boolean}) | undefined} */
let gesture;
/** What the last two presses were on. An edit may move the drawing between those of a double click. */
let pressed = /** @type {ReturnType<typeof partAt>[]} */ ([]);

/** @param {Point} cell */
function snapped({ x, y }) {
  return {
    x: Math.round(x * STEPS_PER_CELL) / STEPS_PER_CELL,
    y: Math.round(y * STEPS_PER_CELL) / STEPS_PER_CELL,
  };
}

/** @param {PointerEvent} down */
function begin(down) {
  if (down.button !== 0 || !down.isPrimary) return;
  const part = partAt(down);
  pressed = [...pressed.slice(-1), part];
  frame.focus({ preventScroll: true }); // a field that is being typed in is saved for the part that it belongs to
  const [pointer, cell] = [cellAt(down), cellOf(part.node ?? -1)];
  gesture = {
    ...part,
    down,
    dragged: false,
    grip: cell ? { x: cell.x - pointer.x, y: cell.y - pointer.y } : pointer,
  };
  if (!cell) return;
  down.stopImmediatePropagation();
  frame.setPointerCapture(down.pointerId);
}

/** @param {PointerEvent} event */
function move(event) {
  if (state.linkingFrom !== undefined) showBand(cellOf(state.linkingFrom), cellAt(event));
  if (gesture?.down.pointerId !== event.pointerId) return;
  const { node, onHandle, down, grip } = gesture;
  gesture.dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LEAST_DRAG_PIXELS;
  if (!gesture.dragged || node === undefined || !cellOf(node)) return;
  const pointer = cellAt(event);
  if (onHandle) {
    showBand(cellOf(node), pointer);
    mark("target", [{ node: partAt(event).node }]);
  } else {
    moveNode(node, snapped({ x: pointer.x + grip.x, y: pointer.y + grip.y }));
  }
}

/** @param {PointerEvent} event */
function isOverFrame({ clientX, clientY }) {
  return frame.contains(document.elementFromPoint(clientX, clientY));
}

/** @param {PointerEvent} event */
function end(event) {
  if (gesture?.down.pointerId !== event.pointerId) return;
  const { node, edge, onHandle, dragged } = gesture;
  const cancelled = event.type === "pointercancel";
  gesture = undefined;
  showBand();
  mark("target", []);
  if (node !== undefined && !cellOf(node)) return; // undone during the gesture
  if (!dragged) {
    if (cancelled) return;
    if (onHandle && state.linkingFrom === undefined) addRoom({ from: node });
    else pick({ node, edge });
  } else if (node !== undefined && !onHandle) {
    keepPlaces();
    fitIfOutgrown();
    choose({ node });
  } else if (node !== undefined && !cancelled && isOverFrame(event)) {
    const target = partAt(event).node;
    if (target === undefined) addRoom({ from: node, cell: snapped(cellAt(event)) });
    else if (target !== node) link(node, target);
  }
}

/** @param {() => void} editChosen */
export function startGestures(editChosen) {
  frame.addEventListener("pointerdown", begin, { capture: true });
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", end);
  frame.addEventListener("pointercancel", end);
  frame.addEventListener("dblclick", (event) => {
    if (pressed.every(({ node, edge }) => (node ?? edge) === undefined)) addRoom({ cell: snapped(cellAt(event)) });
    else if (!pressed.some(({ onHandle }) => onHandle)) editChosen();
  });
}
