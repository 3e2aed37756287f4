// Where each node is drawn. A request has no place for positions, so the browser keeps those of the last few
// missions that were edited, and knows a mission again by its nodes and edges.

import { freeCellNear, layOut, runsOver } from "./graph-layout.js";

/** @import { Point } from "./camera.js" */
/** @import { Mission } from "./graph-mission.js" */
/** @import { Pair } from "./graph-layout.js" */
/** @typedef {{cells: Map<string, Point>, edges: Set<string>}} Arrangement it remembers deleted parts too, for undo */

const STORAGE_NAME = "dungeond-graph-places";
const MOST_KEPT = 12;
const LEAST_SHARE_KNOWN = 0.6;

/** @returns {Arrangement[]} */
function load() {
  try {
    /** @type {{cells: [string, Point][], edges: string[]}[]} */
    const stored = JSON.parse(localStorage.getItem(STORAGE_NAME) ?? "[]");
    return stored.map(({ cells, edges }) => ({
      cells: new Map(cells.filter(([, { x, y }]) => Number.isFinite(x) && Number.isFinite(y))),
      edges: new Set(edges),
    }));
  } catch {
    return [];
  }
}

/** Newest first. */
let kept = load();
/** @type {Arrangement} */
let current = { cells: new Map(), edges: new Set() };

function save() {
  try {
    const stored = kept.map(({ cells, edges }) => ({ cells: [...cells], edges: [...edges] }));
    localStorage.setItem(STORAGE_NAME, JSON.stringify(stored));
  } catch {
    // Where storage is full or forbidden, positions last as long as the page.
  }
}

/**
 * @param {Arrangement} arrangement
 * @param {Mission} mission
 */
function fits({ cells, edges }, mission) {
  /** @type {(parts: {key: string}[], known: {has: (key: string) => boolean}) => boolean} */
  const mostlyIn = (parts, known) =>
    parts.filter(({ key }) => known.has(key)).length >= LEAST_SHARE_KNOWN * parts.length;
  return mostlyIn(mission.nodes, cells) && mostlyIn(mission.edges, edges);
}

/** @param {Mission} mission */
function freshArrangement({ nodes, edges }) {
  const pairs = edges
    .filter(({ from, to }) => from !== to)
    .map(({ from, to }) => /** @type {Pair} */ ([from, to]));
  const entrance = nodes.findIndex(({ kind }) => kind === "entrance");
  const cells = layOut(nodes.length, pairs, Math.max(entrance, 0));
  return { cells: new Map(nodes.map(({ key }, i) => [key, cells[i]])), edges: new Set() };
}

/**
 * Puts each node that has no cell of its own beside a neighbour.
 * @param {Mission} mission
 */
function placeNewNodes({ nodes, edges }) {
  const cellOf = (/** @type {number} */ node) => current.cells.get(nodes[node].key);
  nodes.forEach(({ key }, node) => {
    const own = cellOf(node);
    if (own && !nodes.slice(0, node).some((_, other) => cellOf(other)?.x === own.x && cellOf(other)?.y === own.y))
      return;
    const taken = nodes.flatMap((_, other) => cellOf(other) ?? []);
    const neighbours = edges.flatMap(({ from, to }) => (from === node ? [to] : to === node ? [from] : []));
    const beside = neighbours.map(cellOf).find(Boolean) ?? taken.at(-1) ?? { x: 0, y: 0 };
    const isAwkward = (/** @type {Point} */ cell) =>
      taken.some((other) => runsOver(beside, cell, other)) ||
      edges.some(({ from, to }) => runsOver(cellOf(from) ?? cell, cellOf(to) ?? cell, cell));
    current.cells.set(key, freeCellNear(beside, taken, isAwkward));
  });
}

/**
 * The cell of each node, and whether they belong to another drawing than the last.
 * @param {Mission} mission
 * @param {boolean} editedHere then it is the same drawing, however much has changed
 */
export function arrange(mission, editedHere) {
  const last = current;
  const unchanged =
    mission.nodes.length === last.cells.size &&
    mission.edges.length === last.edges.size &&
    mission.nodes.every(({ key }) => last.cells.has(key)) &&
    mission.edges.every(({ key }) => last.edges.has(key));
  if (!editedHere && !unchanged) current = kept.find((each) => fits(each, mission)) ?? freshArrangement(mission);
  placeNewNodes(mission);
  for (const { key } of mission.edges) current.edges.add(key);
  if (editedHere) keepPlaces();
  return { cells: mission.nodes.flatMap(({ key }) => current.cells.get(key) ?? []), isNew: current !== last };
}

/**
 * @param {string} key of a node, which need not exist yet
 * @param {Point} [cell] left out, the node will get a free one
 */
export function place(key, cell) {
  if (cell) current.cells.set(key, cell);
  else current.cells.delete(key);
}

export function keepPlaces() {
  kept = [current, ...kept.filter((each) => each !== current)].slice(0, MOST_KEPT);
  save();
}

/** @param {Mission} mission */
export function forgetPlaces(mission) {
  kept = kept.filter((each) => !fits(each, mission));
  current = { cells: new Map(), edges: new Set() };
  save();
}
