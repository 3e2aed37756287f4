// Reads where a refusal belongs: which template or legend entry, which field, and which tiles.

/**
 * @import { Tile } from "./room-grid.js"
 * @import { Rooms } from "./room-source.js"
 *
 * @typedef {object} Refusal
 * @property {string} detail
 * @property {string} [list] "templates" or "legend", if it is about one of their entries
 * @property {number} [index] of that entry
 * @property {string} [field] of that entry, in lower case
 * @property {number} [row] of the template's `rows`
 * @property {Tile[]} tiles the one at fault, and then any other that the detail speaks of
 */

/**
 * A pointer reaches no further than a row, so the tiles come from the detail.
 * @param {{pointer: string, message: string}} problem
 * @param {Rooms} rooms
 * @returns {Refusal}
 */
export function placeRefusal({ pointer, message }, rooms) {
  const [, list, index, field, row] =
    /^\/(templates|legend)\/(\d+)(?:\/([^/]*)(?:\/(\d+))?)?/.exec(pointer.toLowerCase()) ?? [];
  if (!list) return { detail: message, tiles: [] };
  const refusal = { detail: message, list, index: Number(index), field, tiles: [] };
  const id = list === "templates" ? rooms.templates[refusal.index]?.id : undefined;
  const opening = /^.*?[Tt]emplate (?=")/.exec(message);
  // The id is the user's text, and may itself read like a place.
  const rest = opening && id !== undefined ? message.slice(opening[0].length + `"${id}"`.length) : "";
  const places = field === "rows" ? /row (\d+), column (\d+)/g : /floor at row (\d+), column (\d+)/g;
  return {
    ...refusal,
    row: field === "rows" && row ? Number(row) : undefined,
    tiles: Array.from(rest.matchAll(places), ([, y, x]) => ({ x: Number(x), y: Number(y) })),
  };
}
