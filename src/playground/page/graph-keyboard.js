// Editing the drawing by keyboard. The keys that are not taken here are the camera's.

import { element } from "./dom.js";
import { addRoom, pick, removeChosen, toggleLinking } from "./graph-actions.js";
import { cellOf, fitIfOutgrown, frame, moveNode, reveal } from "./graph-canvas.js";
import { edgesAt } from "./graph-mission.js";
import { keepPlaces } from "./graph-places.js";
import { choose, setLinkingFrom, state } from "./graph-state.js";

const NUDGE = 0.5;
const HELP = {
  "n p": "rooms",
  e: "its links",
  a: "add",
  l: "link",
  Enter: "edit",
  Delete: "delete",
  arrows: "move",
};

export const keyboardHelp = element("span");
for (const [keys, use] of Object.entries(HELP)) {
  keyboardHelp.append(
    element("span", {}, ...keys.split(" ").flatMap((key) => [element("kbd", {}, key), " "]), use),
    " ",
  );
}

/** The node that was chosen last, which stepping goes on from while an edge is chosen. */
let lastNode = -1;

/** @param {1 | -1} step */
function stepThroughNodes(step) {
  const count = state.mission.nodes.length;
  const from = state.choice.node ?? (state.choice.edge === undefined ? -1 : lastNode);
  if (count > 0) choose({ node: (Math.max(from + step, -1) + count) % count });
}

function stepThroughEdges() {
  const { node, edge = -1 } = state.choice;
  const { from = -1, to } = state.mission.edges[edge] ?? {};
  lastNode = node ?? (to === lastNode ? lastNode : from);
  const edges = edgesAt(state.mission, lastNode);
  if (edges.length > 0) choose({ edge: edges[(edges.indexOf(edge) + 1) % edges.length] });
}

/**
 * @param {number} right
 * @param {number} down
 */
function nudging(right, down) {
  const { node } = state.choice;
  if (node === undefined) return undefined;
  return () => {
    moveNode(node, { x: cellOf(node).x + right * NUDGE, y: cellOf(node).y + down * NUDGE });
    keepPlaces();
    fitIfOutgrown();
  };
}

/** @param {() => void} editChosen */
export function startKeyboard(editChosen) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const linking = state.linkingFrom !== undefined;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      n: () => stepThroughNodes(1),
      p: () => stepThroughNodes(-1),
      e: stepThroughEdges,
      a: () => addRoom({ from: state.choice.node }),
      l: toggleLinking,
      enter: linking ? () => pick(state.choice) : editChosen,
      escape: linking ? () => setLinkingFrom(undefined) : () => choose({}),
      delete: removeChosen,
      backspace: removeChosen,
      arrowleft: nudging(-1, 0),
      arrowright: nudging(1, 0),
      arrowup: nudging(0, -1),
      arrowdown: nudging(0, 1),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
    reveal(state.choice);
  };
  frame.addEventListener("keydown", onKey, { capture: true });
}
