// The changes to templates and legend that touch more than one field. Each is one step of undo.

import { editRequest } from "./request.js";
import { rowsOf } from "./room-grid.js";
import { Fields, LARGEST_SIDE, readRooms } from "./room-source.js";
import { isOneCharacter } from "./room-symbols.js";

/** @typedef {[import("./request.js").Path, unknown]} Change */

/** The generator's defaults for a plain room's floor. */
const USUAL_FLOOR = { roomWidth: 13, roomHeight: 9 };

/** What a drawing takes the place of. */
const PLAIN_FIELDS = ["width", "height", "maxWidth", "maxHeight", "shape"];

/**
 * @param {unknown} value
 * @param {number} otherwise
 */
function countOr(value, otherwise) {
  return Number.isInteger(value) && Number(value) > 0 ? Math.min(Number(value), LARGEST_SIDE - 2) : otherwise;
}

/**
 * An empty room of the size that a plain template has, with a door spot in the middle of each side that it opens.
 * @param {Fields} template
 */
function emptyRows(template) {
  const { request, palette } = readRooms();
  const width = countOr(template.get("width"), countOr(request.get("roomWidth"), USUAL_FLOOR.roomWidth)) + 2;
  const height = countOr(template.get("height"), countOr(request.get("roomHeight"), USUAL_FLOOR.roomHeight)) + 2;
  const doorWidth = countOr(request.get("doorWidth"), 1);
  const sides = template.text("doors").toUpperCase() || "NESW";
  const [floor, wall, door] = Object.entries({ floor: ".", wall: "#", door: "+" }).map(
    ([kind, usual]) =>
      [...palette.values()].find((paint) => paint.kind === kind && !paint.isMarked)?.symbol ?? usual,
  );
  const isMiddle = (/** @type {number} */ at, /** @type {number} */ length) =>
    at >= (length - doorWidth) >> 1 && at < (length + doorWidth) >> 1;
  const grid = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_tile, x) => {
      const side = y === 0 ? "N" : y === height - 1 ? "S" : x === 0 ? "W" : x === width - 1 ? "E" : "";
      if (!side) return floor;
      return sides.includes(side) && ("NS".includes(side) ? isMiddle(x, width) : isMiddle(y, height))
        ? door
        : wall;
    }),
  );
  return rowsOf(grid);
}

/** @param {string} wish */
function freeId(wish) {
  const taken = new Set(readRooms().templates.map(({ id }) => id));
  const stem = wish.replace(/\d+$/, "");
  let id = wish;
  for (let number = 2; taken.has(id); number++) id = `${stem}${number}`;
  return id;
}

/**
 * Adds an empty room at the end, with the floor of the room on show.
 * @param {{width: number, height: number}} [size] with its walls
 */
export function addRoom(size) {
  const like = new Fields(size && { width: size.width - 2, height: size.height - 2 });
  editRequest([[["templates", readRooms().templates.length], { id: freeId("room"), rows: emptyRows(like) }]]);
}

/**
 * A plain room keeps any request working, whatever doors the first drawing has.
 * @returns {Change[]}
 */
export function firstRooms() {
  return [[["templates"], [{ id: "room", rows: emptyRows(new Fields({})) }, { id: "plain" }]]];
}

/** @param {number} index */
export function drawPlainRoom(index) {
  const rows = emptyRows(readRooms().templates[index].fields);
  const removals = PLAIN_FIELDS.map((name) => /** @type {Change} */ ([["templates", index, name], undefined]));
  editRequest([...removals, [["templates", index, "rows"], rows]]);
}

/**
 * The copy follows its original.
 * @param {number} index
 */
export function duplicateRoom(index) {
  const { templates } = readRooms();
  const values = templates.map(({ fields }) => structuredClone(fields.value));
  editRequest([
    [["templates"], values.toSpliced(index + 1, 0, structuredClone(values[index]))],
    [["templates", index + 1, "id"], freeId(templates[index].id || "room")],
  ]);
}

/**
 * The graph's nodes that name a template, changed to name another, or none.
 * @param {number} index
 * @param {string} [newId]
 * @returns {Change[]}
 */
function redirectedNodes(index, newId) {
  const { request, templates } = readRooms();
  const { id } = templates[index];
  if (!id || templates.some((other, i) => i !== index && other.id === id)) return [];
  const nodes = new Fields(request.get("graph")).entries("nodes");
  return nodes.flatMap((node, i) =>
    node.text("template") === id ? [[["graph", "nodes", i, "template"], newId]] : [],
  );
}

/**
 * @param {number} index
 * @param {string} id
 */
export function renameRoom(index, id) {
  editRequest([[["templates", index, "id"], id], ...redirectedNodes(index, id)]);
}

/** @param {number} index */
export function deleteRoom(index) {
  const path = readRooms().templates.length > 1 ? ["templates", index] : ["templates"];
  editRequest([[path, undefined], ...redirectedNodes(index)]);
}

/**
 * Changes an entry's character, also in every drawing and oneOf.
 * @param {number} entry
 * @param {string} symbol
 */
export function renameSymbol(entry, symbol) {
  const { templates, legend } = readRooms();
  const old = legend[entry].text("symbol");
  const renamed = (/** @type {string} */ text) =>
    Array.from(text, (each) => (each === old ? symbol : each)).join("");
  /** @type {Change[]} */
  const changes = [[["legend", entry, "symbol"], symbol]];
  if (isOneCharacter(old)) {
    templates.forEach(({ rows }, i) => {
      if (rows.some((row) => row.includes(old))) changes.push([["templates", i, "rows"], rows.map(renamed)]);
    });
    legend.forEach((fields, i) => {
      const oneOf = fields.text("oneOf");
      if (oneOf.includes(old)) changes.push([["legend", i, "oneOf"], renamed(oneOf)]);
    });
  }
  editRequest(changes);
}
