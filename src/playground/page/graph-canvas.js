// The surface that the mission is drawn on: its camera, and what is marked on it.

import { Camera } from "./camera.js";
import { element, svgElement } from "./dom.js";
import { drawMission, pitchOf } from "./graph-drawing.js";
import { boundsOf } from "./graph-layout.js";
import { arrange, place } from "./graph-places.js";
import { state } from "./graph-state.js";

/** @import { Point } from "./camera.js" */
/** @import { Choice } from "./graph-mission.js" */

/** A small mission gets a sheet of this share of the frame, so that it has room to grow and is not blown up. */
const LEAST_SHEET = { x: 0.8, y: 0.68 };

const parts = svgElement("g", {});
const band = svgElement("path", { class: "band" });
const walker = svgElement("circle", { class: "walker", r: "9" });
const sheet = svgElement("g", {}, parts, band, walker);

export const frame = element("div", {
  id: "graph-canvas",
  tabIndex: 0,
  role: "application",
  ariaLabel: "Mission",
});
frame.setAttribute("aria-describedby", "graph-help");
frame.append(svgElement("svg", { "aria-hidden": "true" }, sheet));
export const camera = new Camera(frame);

/** @type {Point[]} */
let cells = [];
let pitch = { x: 1, y: 1 };
/** What the camera sees of the plane. */
let extent = { x: 0, y: 0, width: 0, height: 0 };
/** @type {{nodes: Element[], edges: Element[]}} */
let drawn = { nodes: [], edges: [] };
/** @type {Map<string, Choice[]>} */
const marks = new Map();

/** @type {(cell: Point) => Point} */
const pointOf = ({ x, y }) => ({ x: x * pitch.x, y: y * pitch.y });

/** @param {string} className */
function showMarks(className) {
  for (const marked of parts.querySelectorAll(`.${className}`)) marked.classList.remove(className);
  for (const { node = -1, edge = -1 } of marks.get(className) ?? []) {
    drawn.nodes[node]?.classList.add(className);
    drawn.edges[edge]?.classList.add(className);
  }
}

function draw() {
  drawn = drawMission(state.mission, cells, cells.map(pointOf));
  parts.replaceChildren(...drawn.edges, ...drawn.nodes);
  for (const className of marks.keys()) showMarks(className);
}

export function fit() {
  if (cells.length === 0) return;
  const box = boundsOf(cells.map(pointOf));
  const width = Math.max(box.width + pitch.x, frame.clientWidth * LEAST_SHEET.x);
  const height = Math.max(box.height + pitch.y / 2, frame.clientHeight * LEAST_SHEET.y);
  extent = { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
  sheet.setAttribute("transform", `translate(${-extent.x} ${-extent.y})`);
  camera.show(width, height, () => {});
  camera.fit();
}

/** The view stays as it is for as long as every node is within its reach. */
export function fitIfOutgrown() {
  const isOutside = (/** @type {Point} */ { x, y }) =>
    Math.abs(x - extent.x - extent.width / 2) > (extent.width - pitch.x / 2) / 2 ||
    Math.abs(y - extent.y - extent.height / 2) > extent.height / 2;
  if (cells.map(pointOf).some(isOutside)) fit();
}

/** @param {boolean} editedHere */
export function showMission(editedHere) {
  const arranged =
    state.mission.nodes.length > 0 ? arrange(state.mission, editedHere) : { cells: [], isNew: false };
  cells = arranged.cells;
  pitch = pitchOf(state.mission);
  draw();
  if (arranged.isNew) fit();
  else fitIfOutgrown();
}

/**
 * Gives a class to these parts, and takes it from all others.
 * @param {"chosen" | "linking" | "target" | "faulty" | "walked"} className
 * @param {Choice[]} marked
 */
export function mark(className, marked) {
  marks.set(className, marked);
  showMarks(className);
}

/** @param {number} node */
export function cellOf(node) {
  return cells[node];
}

/**
 * @param {number} node
 * @param {Point} cell
 */
export function moveNode(node, cell) {
  if (cell.x === cells[node].x && cell.y === cells[node].y) return;
  cells[node] = cell;
  place(state.mission.nodes[node].key, cell);
  draw();
}

/** @param {Choice} part */
export function reveal({ node, edge = -1 }) {
  const cell = cells[node ?? state.mission.edges[edge]?.to];
  if (cell) camera.reveal({ x: pointOf(cell).x - extent.x, y: pointOf(cell).y - extent.y });
}

/** @param {MouseEvent} event */
export function cellAt(event) {
  const { x, y } = camera.toPicture(camera.inFrame(event));
  return { x: (x + extent.x) / pitch.x, y: (y + extent.y) / pitch.y };
}

/**
 * @param {MouseEvent} event
 * @returns {Choice & {onHandle?: boolean}}
 */
export function partAt({ clientX, clientY }) {
  const hit = document.elementFromPoint(clientX, clientY);
  const { node, edge } =
    /** @type {SVGElement | null} */ (hit?.closest("[data-node], [data-edge]"))?.dataset ?? {};
  if (node) return { node: Number(node), onHandle: Boolean(hit?.closest(".handle")) };
  return edge ? { edge: Number(edge) } : {};
}

/**
 * Shows the link that is being drawn.
 * @param {Point[]} ends two cells, or none to hide it
 */
export function showBand(...ends) {
  band.setAttribute(
    "d",
    ends
      .map(pointOf)
      .map(({ x, y }, i) => `${i ? "L" : "M"}${x} ${y}`)
      .join(""),
  );
}

/** @param {number} [node] where the player stands, if anywhere */
export function showWalker(node = -1) {
  walker.classList.toggle("walking", node in cells);
  if (!(node in cells)) return;
  const { x, y } = pointOf(cells[node]);
  walker.style.translate = `${x}px ${y + 20}px`;
}
