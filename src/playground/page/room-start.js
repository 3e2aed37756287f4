// What the painter offers to a request that has no templates, or a layout with no use for them.

import { element } from "./dom.js";
import { editRequest } from "./request.js";
import { firstRooms } from "./room-edits.js";
import { gridOf } from "./room-grid.js";
import { drawThumbnail } from "./room-picture.js";
import { readRooms } from "./room-source.js";
import { paletteOf } from "./room-symbols.js";

/** @import { Change } from "./room-edits.js" */

const LAYOUTS_WITH_TEMPLATES = ["templates", "graph", "packed"];

/** What `grow` and `corridors` take, and `templates` does not. */
const OTHER_LAYOUTS_FIELDS = [
  "corridorLength",
  "roomShare",
  "walkLength",
  "minCorridor",
  "maxCorridor",
  "winding",
];

const SAMPLE = [" ###+### ", "##.....##", "#...#...#", "+..###..+", "#...#...#", "##.....##", " ###+### "];

function layoutInUse() {
  const { request } = readRooms();
  return request.text("layout").toLowerCase() || (request.get("graph") ? "graph" : "grow");
}

/** Whether the layout has to change for templates to be used. */
export function ignoresTemplates() {
  return !LAYOUTS_WITH_TEMPLATES.includes(layoutInUse());
}

/** Gives the request what it lacks of a layout with templates, and a first room. */
export function startPainting() {
  const changes = readRooms().templates.length > 0 ? [] : firstRooms();
  if (ignoresTemplates()) {
    changes.push(...OTHER_LAYOUTS_FIELDS.map((name) => /** @type {Change} */ ([[name], undefined])));
    changes.push([["layout"], "templates"]);
  }
  // Rooms with four doors each could not close a grid otherwise.
  if (ignoresTemplates() || layoutInUse() === "templates") changes.push([["sealDoors"], true]);
  editRequest(changes);
}

export class Invitation {
  #change = element("p");
  button = element("button", { className: "primary" }, "Paint a room");

  constructor() {
    const picture = element("canvas");
    drawThumbnail(picture, gridOf(SAMPLE), paletteOf([]));
    this.root = element(
      "div",
      { id: "room-start", hidden: true },
      picture,
      element("h3", {}, "Draw your own rooms"),
      element("p", {}, "Paint walls, doors, pits and spawn points. The generator builds the level from them."),
      this.button,
      this.#change,
    );
  }

  show() {
    this.#change.textContent = ignoresTemplates() ? "This sets the layout to templates. Undo takes it back." : "";
  }
}
