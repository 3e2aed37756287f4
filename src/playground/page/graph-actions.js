// What the toolbar, the gestures and the keys do to the mission.

import { asProblem } from "./api.js";
import { cellOf } from "./graph-canvas.js";
import { adding, EDGES, NODES, removing, removingNode, renamingNode, unusedName } from "./graph-edits.js";
import { place } from "./graph-places.js";
import { choose, edit, notify, setLinkingFrom, state } from "./graph-state.js";
import { violationsOf } from "./graph-verdict.js";
import { fieldsOf, withField } from "./json-source.js";
import { levelText, readRequest } from "./request.js";

/** @import { Point } from "./camera.js" */
/** @import { Choice } from "./graph-mission.js" */

/** These judge the play, and not the link at which they show. Later edits may mend them. */
const VERDICTS_ON_PLAY = ["softlock", "unwinnable", "missing_key"];

/** @param {string} id */
function chooseNamed(id) {
  choose({ node: state.mission.nodes.findIndex((node) => node.id === id) });
}

/**
 * Under the strict rules, a corridor comes with a room that is added to a room.
 * @param {{from?: number, cell?: Point, corridor?: boolean}} options `from` is the node to link it to
 */
export function addRoom({ from = -1, cell, corridor = false }) {
  const { nodes, strict } = state.mission;
  const parent = nodes[from];
  const newNode = (/** @type {boolean} */ isCorridor) =>
    isCorridor ? { id: unusedName("c", nodes), type: "corridor" } : { id: unusedName("room", nodes) };
  const added = newNode(corridor);
  const chain = strict && parent && parent.kind !== "corridor" && !corridor ? [newNode(true), added] : [added];
  if (chain.length > 1)
    place(chain[0].id, cell && { x: (cellOf(from).x + cell.x) / 2, y: (cellOf(from).y + cell.y) / 2 });
  place(added.id, cell);
  const ids = [...(parent ? [parent.idValue] : []), ...chain.map(({ id }) => id)];
  const links = ids.slice(1).map((to, i) => ({ from: ids[i], to }));
  edit(adding(NODES, ...chain), ...(parent ? [adding(EDGES, ...links)] : []));
  chooseNamed(added.id);
}

/**
 * The rule that one more edge would break. With no verdict to be had, the edge may stand.
 * @param {string} source
 * @param {object} added
 */
async function brokenRule(source, added) {
  const graph = fieldsOf(source).get("graph") ?? "";
  const index = (readRequest(EDGES) || []).length;
  const earlier = index > 0 ? `${fieldsOf(graph).get("edges")?.slice(1, -1)},` : "";
  const trial = withField(source, "graph", withField(graph, "edges", `[${earlier}${JSON.stringify(added)}]`));
  try {
    const violations = await violationsOf(trial);
    return violations.find(({ edge, code }) => edge === index && !VERDICTS_ON_PLAY.includes(code));
  } catch (error) {
    asProblem(error);
    return undefined;
  }
}

/**
 * Adds a link, unless the daemon refuses it.
 * @param {number} from
 * @param {number} to
 */
export async function link(from, to) {
  const ends = [state.mission.nodes[from], state.mission.nodes[to]];
  setLinkingFrom(undefined);
  const source = levelText();
  const added = { from: ends[0].idValue, to: ends[1].idValue };
  notify("Checking the link…");
  const broken = await brokenRule(source, added);
  if (source !== levelText()) {
    const [newFrom, newTo] = ends.map(({ key }) => state.mission.nodes.findIndex((node) => node.key === key));
    if (newFrom >= 0 && newTo >= 0) await link(newFrom, newTo);
    else notify("");
  } else if (broken) {
    notify(`Link refused: ${broken.code}. ${broken.detail}`, true);
  } else {
    edit(adding(EDGES, added));
    choose({ edge: state.mission.edges.length - 1 });
  }
}

/**
 * Chooses a part, or ends the link that was begun.
 * @param {Choice} part
 */
export function pick(part) {
  const from = state.linkingFrom;
  if (from !== undefined && part.node !== undefined && part.node !== from) return link(from, part.node);
  setLinkingFrom(undefined);
  return choose(part);
}

export function toggleLinking() {
  setLinkingFrom(state.linkingFrom === undefined ? state.choice.node : undefined);
}

export function removeChosen() {
  const { mission, choice } = state;
  const [node, edge] = [mission.nodes[choice.node ?? -1], mission.edges[choice.edge ?? -1]];
  if (node) edit(...removingNode(mission, node));
  if (edge) edit(removing(EDGES, edge));
  choose({});
}

/** Adds the chosen node, which only edges name. */
export function declareNode() {
  const { id, idValue } = state.mission.nodes[state.choice.node ?? -1];
  edit(adding(NODES, { id: idValue }));
  chooseNamed(id);
}

/**
 * @param {string} typed
 * @returns {boolean} whether the chosen node took the name
 */
export function renameNode(typed) {
  const { mission, choice } = state;
  const [id, chosen] = [typed.trim(), choice.node ?? -1];
  if (!id || mission.nodes.some((other, i) => i !== chosen && other.id === id && other.index >= 0)) {
    notify(id ? `Another room is named “${id}”.` : "A room needs a name.", true);
    return false;
  }
  place(id, cellOf(chosen));
  edit(...renamingNode(mission, mission.nodes[chosen], id));
  choose({ node: chosen }); // and not another room that has the old name
  return true;
}
