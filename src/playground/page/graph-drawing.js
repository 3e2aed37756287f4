// Draws a mission as SVG: boxes for its nodes, lines for its edges, and symbols for keys and doors.

import { svgElement } from "./dom.js";
import { runsOver } from "./graph-layout.js";
import { describeChoice } from "./graph-mission.js";
import { keyColour, keyNumber, symbol } from "./graph-symbols.js";

/** @import { Point } from "./camera.js" */
/** @import { GraphEdge, GraphNode, Mission } from "./graph-mission.js" */

const LETTER_WIDTH = 9;
const MOST_LETTERS = 12;
const BOX_HEIGHT = 36;
const GAP = 42;
const BEND = 44;
const SYMBOL_PITCH = 21;
const MOST_KEYS_DRAWN = 3;
const COLOURED_KINDS = ["normal", "entrance", "boss", "corridor", "none"];
const DOORS = /** @type {const} */ (["secret", "warp", "oneWay", "shortcut"]);

/** @type {(letter: string) => number} */
const columnsOf = (letter) => (letter >= "\u2e80" ? 2 : 1);

/** @param {string} text */
function shortened(text) {
  let [shown, columns] = ["", 0];
  for (const letter of text) {
    if (columns + columnsOf(letter) > MOST_LETTERS) return { text: `${shown}…`, columns: columns + 1 };
    shown += letter;
    columns += columnsOf(letter);
  }
  return { text, columns };
}

/** @type {(node: GraphNode) => string} */
const captionOf = ({ index, kind }) => (index < 0 ? "missing" : ["normal", "corridor"].includes(kind) ? "" : kind);

/** @param {GraphNode} node */
function boxOf(node) {
  const small = node.kind === "corridor";
  const columns = Math.max(
    shortened(node.id).columns * (small ? 0.75 : 1),
    shortened(captionOf(node)).columns * 0.6,
  );
  return { width: Math.max(columns * LETTER_WIDTH + 14, 42), height: small ? 22 : BOX_HEIGHT };
}

/**
 * The size of a cell, in which the widest node has room.
 * @param {Mission} mission
 * @returns {Point}
 */
export function pitchOf({ nodes }) {
  return { x: Math.max(...nodes.map((node) => boxOf(node).width), 42) + GAP, y: BOX_HEIGHT + GAP };
}

/** @type {(words: string, className: string, y?: number) => Element} */
const label = (words, className, y = 0) => svgElement("text", { class: className, y: `${y}` }, new Text(words));
/** @type {(words: string) => Element} */
const tooltip = (words) => svgElement("title", {}, new Text(words));
/** @type {(at: Point, ...children: Element[]) => Element} */
const placed = ({ x, y }, ...children) => svgElement("g", { transform: `translate(${x} ${y})` }, ...children);

/**
 * @param {Mission} mission
 * @param {"key" | "lock"} shape
 * @param {string[]} ids
 */
function keySymbols(mission, shape, ids) {
  const shown = ids.length > MOST_KEYS_DRAWN ? ids.slice(0, MOST_KEYS_DRAWN - 1) : ids;
  const backing = () => svgElement("circle", { r: "12", class: "backing" });
  const symbols = shown.map((id) => {
    const drawn = symbol(shape, keyColour(mission, id));
    const number = label(keyNumber(mission, id), `${shape}-number`, shape === "lock" ? 3 : -6);
    return svgElement("g", {}, ...(shape === "key" ? [backing()] : []), drawn, number);
  });
  if (shown === ids) return symbols;
  return [...symbols, svgElement("g", {}, backing(), label(`+${ids.length - shown.length}`, "more"))];
}

/**
 * @param {Mission} mission
 * @param {number} index
 * @param {Point} at
 */
function drawNode(mission, index, at) {
  const node = mission.nodes[index];
  const { width, height } = boxOf(node);
  const [name, caption] = [shortened(node.id), captionOf(node)];
  const box = (/** @type {string} */ className, /** @type {number} */ margin) =>
    svgElement("rect", {
      class: className,
      x: `${-width / 2 - margin}`,
      y: `${-height / 2 - margin}`,
      width: `${width + 2 * margin}`,
      height: `${height + 2 * margin}`,
      rx: `${(node.kind === "corridor" ? 11 : 6) + margin}`,
    });
  const keys = keySymbols(mission, "key", node.gives);
  const handle = svgElement(
    "g",
    { class: "handle", transform: `translate(${width / 2 + 6} ${height / 2 + 4})` },
    tooltip("Drag to a room to link it, or to empty space for a new room"),
    svgElement("circle", { r: "17", class: "reach" }),
    svgElement("circle", { r: "10" }),
    svgElement("path", { d: "M-5 0H5M0-5V5" }),
  );
  const kind = node.index < 0 ? "missing" : COLOURED_KINDS.includes(node.kind) ? node.kind : "special";
  const chancy = node.chance !== "" && Number(node.chance) < 1;
  return svgElement(
    "g",
    {
      class: `node ${kind}${chancy ? " chancy" : ""}`,
      "data-node": `${index}`,
      transform: `translate(${at.x} ${at.y})`,
    },
    tooltip(describeChoice(mission, { node: index })),
    box("halo", 5),
    box("box", 0),
    label(name.text, name.columns <= 2 && !caption ? "name short" : "name", caption ? -5 : 0),
    ...(caption ? [label(shortened(caption).text, "caption", 10)] : []),
    ...keys.map((key, i) => placed({ x: -width / 2 - 2 + i * SYMBOL_PITCH, y: -height / 2 - 4 }, key)),
    handle,
  );
}

/**
 * Where a line from a node's middle towards a point leaves its box.
 * @param {GraphNode} node
 * @param {Point} at
 * @param {Point} towards
 */
function rimOf(node, at, towards) {
  const { width, height } = boxOf(node);
  const [dx, dy] = [towards.x - at.x, towards.y - at.y];
  const share = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy), 1);
  return { x: at.x + share * dx, y: at.y + share * dy };
}

/** @type {(from: Point, to: Point) => number} */
const degrees = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/**
 * @param {Mission} mission
 * @param {number} index
 * @param {Point[]} points
 * @param {number} bend how far its middle lies to one side
 */
function drawEdge(mission, index, points, bend) {
  const edge = mission.edges[index];
  const [a, b] = [points[edge.from], points[edge.to]];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const along = length > 0 ? { x: (b.x - a.x) / length, y: (b.y - a.y) / length } : { x: 1, y: 0 };
  const pull = { x: (a.x + b.x) / 2 + 2 * bend * along.y, y: (a.y + b.y) / 2 - 2 * bend * along.x };
  const spread = edge.from === edge.to ? 60 : 0;
  const start = rimOf(mission.nodes[edge.from], a, { x: pull.x - spread, y: pull.y });
  const end = rimOf(mission.nodes[edge.to], b, { x: pull.x + spread, y: pull.y });
  const control = bend === 0 ? { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 } : pull;
  const middle = { x: (start.x + 2 * control.x + end.x) / 4, y: (start.y + 2 * control.y + end.y) / 4 };
  const d = `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;

  const doors = DOORS.filter((door) => edge[door]);
  const symbols = keySymbols(mission, "lock", edge.needs);
  for (const door of doors) {
    const turn = door === "oneWay" || door === "shortcut" ? degrees(start, end) : 0;
    symbols.push(svgElement("g", { transform: `rotate(${turn})` }, symbol(door)));
  }
  // Symbols that do not fit along the line stand across it.
  const crowded = symbols.length * SYMBOL_PITCH > Math.hypot(end.x - start.x, end.y - start.y) + 4;
  const row = crowded ? { x: -along.y, y: along.x } : along;
  const arrowhead = { d: "M0 0l-9 5v-10z", class: "arrowhead" };
  const transform = `translate(${end.x} ${end.y}) rotate(${degrees(control, end)})`;
  return svgElement(
    "g",
    { class: ["edge", ...doors].join(" "), "data-edge": `${index}` },
    tooltip(describeChoice(mission, { edge: index })),
    svgElement("path", { d, class: "reach" }),
    svgElement("path", { d, class: "halo" }),
    svgElement("path", { d, class: "line" }),
    ...(mission.strict ? [svgElement("path", { ...arrowhead, transform })] : []),
    ...symbols.map((each, i) => {
      const offset = (i - (symbols.length - 1) / 2) * SYMBOL_PITCH;
      return placed({ x: middle.x + offset * row.x, y: middle.y + offset * row.y }, each);
    }),
  );
}

/**
 * An edge bends around a node in its way, and away from the earlier edges between the same nodes.
 * @param {GraphEdge} edge
 * @param {number} earlier
 * @param {Point[]} cells
 */
function bendOf({ from, to }, earlier, cells) {
  if (from === to) return BEND / 2 + 10 * (earlier + 1);
  const [a, b] = [cells[from], cells[to]];
  const obstacle = cells.find((cell) => runsOver(a, b, cell));
  if (!obstacle) return (from < to ? 1 : -1) * (earlier % 2 ? 1 : -1) * Math.ceil(earlier / 2) * (BEND / 2);
  const side = (b.x - a.x) * (obstacle.y - a.y) - (b.y - a.y) * (obstacle.x - a.x);
  return (side < 0 ? -1 : 1) * (BEND + 10 * earlier);
}

/**
 * @param {Mission} mission
 * @param {Point[]} cells
 * @param {Point[]} points the same, in the picture
 */
export function drawMission(mission, cells, points) {
  /** @type {Map<string, number>} */
  const drawn = new Map();
  const edges = mission.edges.map((edge, index) => {
    const earlier = drawn.get(edge.key) ?? 0;
    drawn.set(edge.key, earlier + 1);
    return drawEdge(mission, index, points, bendOf(edge, earlier, cells));
  });
  return { edges, nodes: points.map((at, index) => drawNode(mission, index, at)) };
}
