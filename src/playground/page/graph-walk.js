// Follows the steps of a softlock through the drawn mission, and counts the keys taken and spent on the way.

import { edgesAt } from "./graph-mission.js";

/** @import { Mission } from "./graph-mission.js" */
/** @typedef {{id: string, node: number, edges: number[], keys?: Map<string, number>}} Step `edges` lead to it */

/**
 * Each way from one room to the next: an edge, or the two edges of a corridor.
 * @param {Mission} mission
 * @param {number} from
 * @param {number} to
 */
function waysBetween(mission, from, to) {
  /** @type {(edge: number, node: number) => number} */
  const beyond = (edge, node) => mission.edges[edge].from + mission.edges[edge].to - node;
  return edgesAt(mission, from).flatMap((first) => {
    const next = beyond(first, from);
    if (next === to) return [[first]];
    const onward = mission.nodes[next].kind === "corridor" ? edgesAt(mission, next) : [];
    return onward.filter((second) => beyond(second, next) === to).map((second) => [first, second]);
  });
}

/**
 * The daemon names only the rooms. If they leave the doors in doubt, or the keys do not add up, no step has keys.
 * @param {Mission} mission
 * @param {string[]} ids
 * @returns {Step[]}
 */
export function followWalk(mission, ids) {
  const keys = new Map(mission.keyTypes.map(({ id, held }) => [id, Number(held)]));
  const consumed = new Set(mission.keyTypes.filter((keyType) => keyType.consumed).map(({ id }) => id));
  const [entered, opened] = [new Set(), new Set()];
  let certain = true;
  let last = -1;
  const steps = ids.map((id, i) => {
    const node = mission.nodes.findIndex((each) => each.id === id);
    const ways = i === 0 ? [[]] : waysBetween(mission, last, node);
    const edges = ways.length === 1 ? ways[0] : [];
    certain &&= node >= 0 && ways.length === 1;
    for (const need of edges.flatMap((edge) => (opened.has(edge) ? [] : mission.edges[edge].needs))) {
      const count = keys.get(need) ?? 0;
      certain &&= count > 0;
      if (consumed.has(need)) keys.set(need, count - 1);
    }
    for (const edge of edges) opened.add(edge);
    for (const key of entered.has(node) ? [] : (mission.nodes[node]?.gives ?? []))
      keys.set(key, (keys.get(key) ?? 0) + 1);
    entered.add(node);
    last = node;
    return { id, node, edges, keys: new Map([...keys].filter(([, count]) => count > 0)) };
  });
  return certain ? steps : steps.map((step) => ({ ...step, keys: undefined }));
}
