// The request's templates, each with a small picture.

import { element } from "./dom.js";
import { Choices } from "./room-choices.js";
import { gridOf } from "./room-grid.js";
import { drawThumbnail } from "./room-picture.js";

/**
 * @import { Template } from "./room-source.js"
 * @import { Palette } from "./room-symbols.js"
 */

/**
 * @param {Template} template
 * @param {Palette} palette
 */
function thumbnailOf({ rows, fault }, palette) {
  if (rows.length === 0)
    return element("div", { className: "room-thumbnail", ariaHidden: "true" }, fault ? "?" : "plain");
  const canvas = element("canvas", { className: "room-thumbnail" });
  drawThumbnail(canvas, gridOf(rows), palette);
  return canvas;
}

export class RoomList {
  #choices;

  /** @param {(index: number) => void} onChoose */
  constructor(onChoose) {
    this.#choices = new Choices("room-list", "Rooms", onChoose);
    this.root = this.#choices.root;
  }

  /**
   * @param {Template[]} templates
   * @param {Palette} palette
   * @param {number} chosen
   * @param {(number | undefined)[]} refused
   */
  show(templates, palette, chosen, refused) {
    const colors = Array.from(palette.values(), ({ symbol, color }) => symbol + color).join("");
    const choices = templates.map((template, index) => ({
      look: JSON.stringify([template.id, template.fault, template.rows, colors]),
      face: () => [thumbnailOf(template, palette), element("bdi", {}, template.id || "(no id)")],
      title: template.id,
      isRefused: refused.includes(index),
    }));
    this.#choices.show(choices, chosen);
  }
}
