// What can be painted, and how it looks: the built-in symbols and the request's legend, in the map's colours.

/**
 * @import { Fields } from "./room-source.js"
 *
 * @typedef {object} Paint
 * @property {string} symbol
 * @property {string} kind a legend's `tile`, "chance" for a `oneOf`, or "unknown"
 * @property {string} name
 * @property {string} color as #rrggbb
 * @property {boolean} isMarked
 * @property {number} [entry] its index in the legend
 *
 * @typedef {Map<string, Paint>} Palette by symbol
 */

/**
 * Symbols of one kind take these in turn.
 * @type {Map<string, string[]>}
 */
const COLORS = new Map([
  ["floor", ["#ddd5c0"]],
  ["wall", ["#3b4259"]],
  ["door", ["#e39a4c"]],
  ["void", ["#0c0d13"]],
  ["solid", ["#69708a", "#35618f", "#262a3d", "#7c6350", "#4f7058", "#7a4a5c"]],
  ["terrain", ["#9bbd88", "#94b8c9", "#d2ab7c", "#c19dc2", "#d59592", "#88baaa"]],
  ["chance", ["#b5a8d6", "#a3a08f"]],
  ["unknown", ["#8c2f39"]],
]);

const BUILT_IN = [
  { symbol: ".", kind: "floor", name: "floor" },
  { symbol: "#", kind: "wall", name: "wall" },
  { symbol: "+", kind: "door", name: "door spot" },
  { symbol: " ", kind: "void", name: "void" },
];

const USUAL_SYMBOLS = "~=$?*%&!^:;ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/**
 * @param {Fields[]} legend
 * @returns {Palette}
 */
export function paletteOf(legend) {
  const entries = legend.map((fields, entry) => {
    const [marker, oneOf] = [fields.text("marker"), fields.text("oneOf")];
    const tile = fields.text("tile").toLowerCase() || "floor";
    const kind = oneOf ? "chance" : COLORS.has(tile) ? tile : "unknown";
    const name = oneOf ? `one of ${oneOf}` : marker || tile;
    return { symbol: fields.text("symbol"), kind, name, isMarked: marker !== "", entry };
  });
  const palette = new Map();
  const turns = new Map();
  for (const paint of [...BUILT_IN, ...entries]) {
    const colors = COLORS.get(paint.kind) ?? [];
    const turn = turns.get(paint.kind) ?? 0;
    turns.set(paint.kind, turn + 1);
    palette.set(paint.symbol, { isMarked: false, ...paint, color: colors[turn % colors.length] });
  }
  return palette;
}

/**
 * Also for a character that a drawing has and the legend lacks.
 * @param {Palette} palette
 * @param {string} symbol
 * @returns {Paint}
 */
export function paintOf(palette, symbol) {
  const color = COLORS.get("unknown")?.[0] ?? "";
  return palette.get(symbol) ?? { symbol, kind: "unknown", name: "not in the legend", color, isMarked: false };
}

/**
 * The colour of a character on its tile.
 * @param {Paint} paint
 */
export function inkOf({ kind }) {
  return ["floor", "terrain", "door", "chance"].includes(kind) ? "#1d2030" : "#e6e3da";
}

/** @param {string} text */
export function isOneCharacter(text) {
  return [...text].length === 1;
}

/**
 * A character that is not in the palette yet.
 * @param {Palette} palette
 */
export function freeSymbol(palette) {
  let symbol = [...USUAL_SYMBOLS].find((each) => !palette.has(each)) ?? "À";
  while (palette.has(symbol)) symbol = String.fromCharCode(symbol.charCodeAt(0) + 1);
  return symbol;
}
