// The form for the chosen template: its id, size and common fields.

import { element } from "./dom.js";
import { editRequest } from "./request.js";
import { renameRoom } from "./room-edits.js";
import { Form } from "./room-form.js";
import { gridOf, rowsOf, sizeOf } from "./room-grid.js";
import { resized } from "./room-resize.js";
import { LARGEST_SIDE, readRooms } from "./room-source.js";

/**
 * @import { FormField } from "./room-form.js"
 * @import { Refusal } from "./room-refusals.js"
 */

const side = { min: "1", max: String(LARGEST_SIDE), placeholder: "auto" };

/** @type {FormField[]} */
const FIELDS = [
  { name: "id", label: "Name", type: "text", span: 4, properties: { required: true } },
  { name: "weight", label: "Weight", type: "number", properties: { min: "0", step: "any", placeholder: "1" } },
  { name: "width", label: "Width", type: "number", span: 3, properties: side },
  { name: "height", label: "Height", type: "number", span: 3, properties: side },
  {
    name: "roomTypes",
    label: "Room types",
    type: "list",
    span: 6,
    properties: { placeholder: "such as boss, shop" },
  },
  { name: "rotate", label: "Rotate", type: "checkbox", properties: { title: "It may be turned by quarters" } },
  { name: "mirror", label: "Mirror", type: "checkbox", properties: { title: "It may be flipped left to right" } },
  { name: "open", label: "Open", type: "checkbox", properties: { title: "Floor beside void gets a wall" } },
];

const SHOWN = ["rows", ...FIELDS.map(({ name }) => name.toLowerCase())];

export class RoomFields {
  #index = 0;
  #others = element("p", { className: "room-note" });
  form = new Form("room", FIELDS, (name, value) => this.#edit(name, value));
  root = element("div", { className: "room-fields" }, this.form.root, this.#others);

  /**
   * @param {number} index
   * @param {Refusal} [refusal] of that template
   */
  show(index, refusal) {
    this.#index = index;
    const { fields, rows } = readRooms().templates[index];
    const size = new Map(rows.length > 0 ? Object.entries(sizeOf(gridOf(rows))) : []);
    this.form.show((name) => size.get(name) ?? fields.get(name), refusal);
    this.root.inert = !fields.isObject;
    const others = fields.names.filter((name) => !SHOWN.includes(name.toLowerCase()));
    this.#others.textContent = others.length > 0 ? `Also in the JSON: ${others.join(", ")}` : "";
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #edit(name, value) {
    const rooms = readRooms();
    const { rows } = rooms.templates[this.#index];
    const path = ["templates", this.#index];
    if (name === "id") return renameRoom(this.#index, String(value));
    if (rows.length === 0 || (name !== "width" && name !== "height"))
      return editRequest([[[...path, name], value]]);
    if (value === undefined) return `Give a number from 1 to ${LARGEST_SIDE}.`;
    const grid = gridOf(rows);
    editRequest([[[...path, "rows"], rowsOf(resized(grid, { ...sizeOf(grid), [name]: value }, rooms.palette))]]);
  }
}
