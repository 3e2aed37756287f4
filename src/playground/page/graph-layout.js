// Gives each node of a graph a cell of a grid. The same graph always gets the same cells.

import { relax } from "./graph-stress.js";

/** @import { Point } from "./camera.js" */
/** @typedef {[number, number]} Pair the indexes of two nodes that an edge joins */

// These bound the work: a larger graph gets fewer attempts, and fewer moves for each node.
const PAIRS_IN_ALL_ATTEMPTS = 70_000;
const MOST_ATTEMPTS = 16;
const MOVES_PER_NODE = 200;
const MOST_COMPARISONS = 10_000_000;
const COST = { crossing: 24, overNode: 40, slant: 0.7, side: 0.4 };
/** The square of the distance, in cells, at which an edge passes clear of a node. */
const CLEARANCE = 0.19;

/** Xorshift, from 0 up to 1. */
function seededRandom() {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** @type {(a: Point, b: Point, c: Point) => number} */
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** @type {(a: Point, b: Point, c: Point, d: Point) => boolean} */
const cross = (a, b, c, d) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/**
 * Whether the edge from `a` to `b` runs over a third node.
 * @type {(a: Point, b: Point, node: Point) => boolean}
 */
export function runsOver(a, b, node) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = (node.x - a.x) * dx + (node.y - a.y) * dy;
  const squared = dx * dx + dy * dy;
  return along > 0 && along < squared && turn(a, b, node) ** 2 < CLEARANCE * squared;
}

/**
 * How hard one node and its edges are to read.
 * @param {Point[]} cells
 * @param {Pair[]} pairs
 * @param {number} node
 * @param {number[]} neighbours
 * @param {number} [enough] the count may stop once it is above this
 */
function costAt(cells, pairs, node, neighbours, enough = Infinity) {
  const here = cells[node];
  let cost = 0;
  for (const neighbour of neighbours) {
    const dx = cells[neighbour].x - here.x;
    const dy = cells[neighbour].y - here.y;
    cost += dx * dx + dy * dy + (dx && dy ? COST.slant : 0);
  }
  for (const neighbour of neighbours) {
    if (cost > enough) return cost;
    const there = cells[neighbour];
    for (const pair of pairs) if (cross(here, there, cells[pair[0]], cells[pair[1]])) cost += COST.crossing;
    for (const cell of cells) if (runsOver(here, there, cell)) cost += COST.overNode;
  }
  for (const pair of pairs) if (runsOver(cells[pair[0]], cells[pair[1]], here)) cost += COST.overNode;
  return cost;
}

/**
 * The cell nearest to a point that is clear of all the others.
 * @param {Point} wanted
 * @param {Point[]} taken
 * @param {(cell: Point) => boolean} [isAwkward] such a cell counts as farther away
 */
export function freeCellNear(wanted, taken, isAwkward = () => false) {
  let best = { cell: wanted, cost: Infinity };
  for (let reach = 2; best.cost === Infinity; reach *= 2) {
    for (let dx = reach; dx >= -reach; dx--) {
      for (let dy = reach; dy >= -reach; dy--) {
        const cell = { x: Math.round(wanted.x) + dx, y: Math.round(wanted.y) + dy };
        if (taken.some(({ x, y }) => Math.abs(x - cell.x) < 0.9 && Math.abs(y - cell.y) < 0.9)) continue;
        const cost = (cell.x - wanted.x) ** 2 + (cell.y - wanted.y) ** 2 + (isAwkward(cell) ? COST.overNode : 0);
        if (cost < best.cost) best = { cell, cost };
      }
    }
  }
  return best.cell;
}

/**
 * Moves one node at a time, and puts up with less and less harm from a move.
 * @param {Point[]} cells
 * @param {Pair[]} pairs
 * @param {number[][]} neighbours
 * @param {() => number} random
 */
function anneal(cells, pairs, neighbours, random) {
  const below = (/** @type {number} */ bound) => Math.floor(random() * bound);
  const comparisonsPerMove = (cells.length + pairs.length) * (1 + (2 * pairs.length) / cells.length);
  const moves = Math.min(MOVES_PER_NODE * cells.length, MOST_COMPARISONS / comparisonsPerMove);
  for (let move = 0; move < moves; move++) {
    const node = move % cells.length;
    const [old, near] = [cells[node], neighbours[node]];
    if (near.length === 0) continue; // nothing would keep it from drifting off
    const anchor = cells[near[below(near.length + 1)] ?? node];
    const tried = { x: anchor.x + below(3) - 1, y: anchor.y + below(3) - 1 };
    if (cells.some(({ x, y }) => x === tried.x && y === tried.y)) continue;
    const bearable = costAt(cells, pairs, node, near) + 6 * random() * Math.max(0.85 - move / moves, 0);
    cells[node] = tried;
    if (costAt(cells, pairs, node, near, bearable) >= bearable) cells[node] = old;
  }
}

/** @param {Point[]} points */
export function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * Turns the drawing so that it reads from its first node: down, or to the right.
 * @param {Point[]} cells
 * @param {number} first
 */
function upright(cells, first) {
  const { x, y, width, height } = boundsOf(cells);
  const [flipX, flipY] = [cells[first].x - x > width / 2, cells[first].y - y > height / 2];
  return cells
    .map((cell) => ({ x: flipX ? x + width - cell.x : cell.x - x, y: flipY ? y + height - cell.y : cell.y - y }))
    .map((cell) => (width > height ? { x: cell.y, y: cell.x } : cell));
}

/**
 * @param {number} count of nodes
 * @param {Pair[]} pairs
 * @param {number} first the node that goes to the top
 * @returns {Point[]}
 */
export function layOut(count, pairs, first) {
  if (count === 0) return [];
  /** @type {number[][]} */
  const neighbours = Array.from({ length: count }, () => []);
  for (const [a, b] of pairs) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const random = seededRandom();
  let best = { cells: /** @type {Point[]} */ ([]), cost: Infinity };
  for (
    let left = Math.min(Math.ceil(PAIRS_IN_ALL_ATTEMPTS / Math.max(count, pairs.length) ** 2), MOST_ATTEMPTS);
    left > 0;
    left--
  ) {
    /** @type {Point[]} */
    const cells = [];
    for (const point of relax(neighbours, random)) cells.push(freeCellNear(point, cells));
    anneal(cells, pairs, neighbours, random);
    const { width, height } = boundsOf(cells);
    const reading = neighbours.reduce((sum, near, node) => sum + costAt(cells, pairs, node, near), 0);
    const cost = reading + COST.side * Math.max(width, height) ** 2;
    if (cost < best.cost) best = { cells, cost };
  }
  return upright(best.cells, first);
}
