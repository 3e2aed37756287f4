// What stands in for the drawing when there is no mission to draw, and the start of a new one.

import { fetchSchemas } from "./api.js";
import { element } from "./dom.js";
import { frame } from "./graph-canvas.js";
import { EDGES, NODES } from "./graph-edits.js";
import { button } from "./graph-fields.js";
import { choose, MOST_DRAWN, state } from "./graph-state.js";
import { editRequest } from "./request.js";

/** @import { Change } from "./graph-edits.js" */

const FIRST_NODES = [
  { id: "gate", type: "entrance" },
  { id: "hall" },
  { id: "well" },
  { id: "crypt" },
  { id: "lair", type: "boss" },
];
const FIRST_EDGES = [
  { from: "gate", to: "hall" },
  { from: "hall", to: "well" },
  { from: "hall", to: "crypt" },
  { from: "hall", to: "lair" },
];

const WORDS = {
  drawn: "",
  absent:
    "A mission says which rooms connect, and where the keys and locks are. Starting one changes the request to " +
    "the graph layout, and Undo changes it back.",
  tooLarge: `Missions of up to ${MOST_DRAWN.nodes} nodes and ${MOST_DRAWN.edges} edges are drawn. Edit this one as JSON.`,
  unreadable: "The mission shows again once that is mended, or undone.",
};

/** @returns {Promise<Change[]>} the removal of each field that only other layouts can use */
async function removingUnusableFields() {
  const fields = Object.entries((await fetchSchemas()).DungeonRequest.properties);
  return fields
    .filter(([, field]) => field["x-layouts"]?.includes("graph") === false)
    .map(([name]) => [[name], undefined]);
}

async function startMission() {
  const removals = await removingUnusableFields().catch(() => []); // the daemon then names them
  if (state.status !== "absent") return;
  editRequest([
    ...removals,
    [["locks"], undefined], // five rooms may have no place for them
    [["layout"], "graph"],
    [["graph", "rules"], "free"],
    [NODES, FIRST_NODES],
    [EDGES, FIRST_EDGES],
  ]);
  choose({ node: 1 });
  frame.focus({ preventScroll: true });
}

const words = element("p");
const start = button("Start a mission", startMission, { className: "primary" });

export const blank = element("div", { id: "graph-blank" }, words, start);

export function showBlank() {
  blank.hidden = state.status === "drawn";
  start.hidden = state.status !== "absent";
  words.textContent = `${state.fault} ${WORDS[state.status]}`;
}
