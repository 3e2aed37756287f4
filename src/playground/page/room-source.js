// The request's templates and legend as the painter sees them, whatever shape they were typed in.

import { levelText, readRequest } from "./request.js";
import { paletteOf } from "./room-symbols.js";

/**
 * @import { Palette } from "./room-symbols.js"
 *
 * @typedef {object} Template
 * @property {string} id
 * @property {Fields} fields
 * @property {string[]} rows none for a plain room, or with a fault
 * @property {string} [fault] why it cannot be painted
 *
 * @typedef {object} Rooms
 * @property {string} text that they were read from
 * @property {Fields} request
 * @property {Template[]} templates
 * @property {Fields[]} legend
 * @property {Palette} palette
 * @property {string} [fault] why nothing can be painted
 */

export const LARGEST_SIDE = 258;

/** Well over the generator's limits, so that its refusal can be shown and mended. More would stall the page. */
const LARGEST_SIDE_SHOWN = 2 * LARGEST_SIDE;
const LONGEST_LIST_SHOWN = 2048;

/** The fields of what should be an object. As in the generator, names ignore case and null is left out. */
export class Fields {
  /** @param {any} value */
  constructor(value) {
    this.value = value;
    this.isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    this.names = this.isObject ? Object.keys(value) : [];
  }

  /**
   * @param {string} name
   * @returns {unknown}
   */
  get(name) {
    const key = this.names.findLast((each) => each.toLowerCase() === name.toLowerCase());
    return key === undefined ? undefined : (this.value[key] ?? undefined);
  }

  /**
   * Empty for anything but a string or a number.
   * @param {string} name
   */
  text(name) {
    const value = this.get(name);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  /**
   * The entries of a list, or none.
   * @param {string} name
   */
  entries(name) {
    const value = this.get(name);
    return Array.isArray(value) ? value.map((each) => new Fields(each)) : [];
  }
}

/**
 * @param {Fields} fields
 * @returns {Template}
 */
function templateOf(fields) {
  const [id, rows] = [fields.text("id"), fields.get("rows") ?? []];
  if (!fields.isObject) return { id, fields, rows: [], fault: "This template is not an object." };
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) {
    return { id, fields, rows: [], fault: "Its rows are not a list of strings." };
  }
  const isLong = (/** @type {string} */ row) =>
    row.length > LARGEST_SIDE_SHOWN && [...row].length > LARGEST_SIDE_SHOWN;
  if (rows.length > LARGEST_SIDE_SHOWN || rows.some(isLong)) {
    return { id, fields, rows: [], fault: `It is far larger than ${LARGEST_SIDE} by ${LARGEST_SIDE} tiles.` };
  }
  return { id, fields, rows };
}

/** @param {Fields} request */
function faultOf(request) {
  if (!request.isObject) return "The request is not a JSON object yet.";
  for (const name of ["templates", "legend"]) {
    const list = request.get(name) ?? [];
    if (!Array.isArray(list)) return `The request's ${name} must be a list.`;
    if (list.length > LONGEST_LIST_SHOWN) return `The request's list of ${name} is too long.`;
  }
}

/** @type {Rooms | undefined} */
let lastRead;

/** @returns {Rooms} */
export function readRooms() {
  const text = levelText();
  if (lastRead?.text === text) return lastRead;
  const request = new Fields(readRequest());
  const fault = faultOf(request);
  const legend = fault ? [] : request.entries("legend");
  const templates = fault ? [] : request.entries("templates").map(templateOf);
  lastRead = { text, request, templates, legend, palette: paletteOf(legend), fault };
  return lastRead;
}
