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

/**
 * Which room to show after the request has changed: the one that was added or redrawn, so that an undo is seen.
 * Failing that it is the same room, or the first drawing of a new set.
 * @param {Template[]} before
 * @param {Template[]} after
 * @param {number} index on show before
 */
export function indexAfterChange(before, after, index) {
  const indicesOf = (/** @type {(template: Template, i: number) => boolean} */ test) =>
    after.flatMap((template, i) => (test(template, i) ? [i] : []));
  const ids = new Set(before.map(({ id }) => id));
  const added = indicesOf(({ id }) => !ids.has(id));
  if (added.length === after.length) return indicesOf(({ rows }) => rows.length > 0)[0] ?? 0;
  if (added.length === 1 && after.length > before.length) return added[0];
  if (after.length === before.length) {
    const redrawn = indicesOf(({ rows }, i) => rows.join("\n") !== before[i].rows.join("\n"));
    return redrawn.length === 1 && after[redrawn[0]].rows.length > 0 ? redrawn[0] : index;
  }
  return indicesOf(({ id }) => id === before[index].id)[0] ?? Math.min(index, after.length - 1);
}

export class RoomList {
  #choices;

  /** @param {(index: number) => void} onChoose */
  constructor(onChoose) {
    this.#choices = new Choices("room-list", "Templates", onChoose);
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
