// The changes to a request that each edit of its mission makes. They touch only the fields that they must.

import { readRequest } from "./request.js";

/** @import { GraphEdge, GraphNode, KeyType, Mission } from "./graph-mission.js" */
/** @import { Path } from "./request.js" */
/** @typedef {[Path, unknown]} Change */

export const NODES = ["graph", "nodes"];
export const EDGES = ["graph", "edges"];
export const KEY_TYPES = ["keyTypes"];

/**
 * @param {string} stem
 * @param {{id: string}[]} others
 */
export function unusedName(stem, others) {
  const taken = new Set(others.map(({ id }) => id));
  let number = 1;
  while (taken.has(stem + number)) number++;
  return stem + number;
}

/**
 * An empty value takes the field out, so that a request stays short and asks for no newer version than it needs.
 * @param {Path} list
 * @param {{index: number}} entry
 * @param {string} name
 * @param {unknown} value
 * @returns {Change}
 */
export function setting(list, { index }, name, value) {
  const isEmpty = value === "" || value === false || (Array.isArray(value) && value.length === 0);
  return [[...list, index, name], isEmpty ? undefined : value];
}

/**
 * @param {Path} list
 * @param {{index: number}} entry
 * @returns {Change}
 */
export function removing(list, { index }) {
  return [[...list, index], undefined];
}

/**
 * @param {Mission} mission
 * @param {GraphNode} node
 */
export function removingNode({ nodes, edges }, node) {
  const own = edges.filter(({ from, to }) => nodes[from] === node || nodes[to] === node);
  return [
    ...own.reverse().map((edge) => removing(EDGES, edge)),
    ...(node.index < 0 ? [] : [removing(NODES, node)]),
  ];
}

/**
 * @param {Mission} mission
 * @param {GraphNode} node
 * @param {string} id
 */
export function renamingNode({ nodes, edges }, node, id) {
  const ends = edges.flatMap((edge) =>
    /** @type {const} */ (["from", "to"]).flatMap((end) =>
      nodes[edge[end]] === node ? [setting(EDGES, edge, end, id)] : [],
    ),
  );
  return [setting(NODES, node, "id", id), ...ends];
}

/**
 * @param {Mission} mission
 * @param {GraphEdge} edge
 */
export function reversing({ nodes }, edge) {
  return [
    setting(EDGES, edge, "from", nodes[edge.to].idValue),
    setting(EDGES, edge, "to", nodes[edge.from].idValue),
  ];
}

/**
 * Renames a key type wherever it is given or needed. With no new name, its keys and locks go with it.
 * @param {Mission} mission
 * @param {KeyType} keyType
 * @param {string} [id]
 */
export function replacingKeyType({ nodes, edges, keyTypes }, keyType, id) {
  const own = id === undefined ? removing(KEY_TYPES, keyType) : setting(KEY_TYPES, keyType, "id", id);
  if (keyTypes.some((twin) => twin !== keyType && twin.id === keyType.id)) return [own];
  /** @type {(list: Path, entry: {index: number}, name: string, ids: string[]) => Change[]} */
  const replacing = (list, entry, name, ids) =>
    ids.includes(keyType.id)
      ? [
          setting(
            list,
            entry,
            name,
            ids.flatMap((each) => (each === keyType.id ? (id ?? []) : each)),
          ),
        ]
      : [];
  return [
    ...nodes.flatMap((node) => replacing(NODES, node, "gives", node.gives)),
    ...edges.flatMap((edge) => replacing(EDGES, edge, "needs", edge.needs)),
    own,
  ];
}

/**
 * @param {Path} list
 * @param {...unknown} entries
 * @returns {Change}
 */
export function adding(list, ...entries) {
  return [list, [...(readRequest(list) || []), ...entries]];
}
