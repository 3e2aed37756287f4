// Resizes a drawing by repeating or dropping its plainest lines, so that its walls and doors stay.

/**
 * @import { Grid } from "./room-grid.js"
 * @import { Palette } from "./room-symbols.js"
 */

/** @param {Grid} grid */
function transposed(grid) {
  return grid[0].map((_, x) => grid.map((line) => line[x]));
}

/**
 * Plain is without a door, then with floor, then often repeated.
 * @param {Grid} grid
 * @param {number} height
 * @param {Palette} palette
 */
function withHeight(grid, height, palette) {
  const lines = grid.map((symbols) => {
    const kinds = new Set(symbols.map((symbol) => palette.get(symbol)?.kind));
    const rank = 2 * Number(!kinds.has("door")) + Number(kinds.has("floor"));
    return { symbols, text: symbols.join(""), rank };
  });
  while (lines.length !== height) {
    const copies = new Map();
    for (const { text } of lines) copies.set(text, (copies.get(text) ?? 0) + 1);
    const scores = lines.map(({ text, rank }, i) =>
      i === 0 || i === lines.length - 1 ? 0 : rank * lines.length + copies.get(text),
    );
    const best = Math.max(...scores);
    // Taking turns at the two ends keeps a door in the middle.
    const at =
      Math.min(lines.length, lines.length + Math.sign(height - lines.length)) % 2
        ? scores.lastIndexOf(best)
        : scores.indexOf(best);
    if (lines.length < height) lines.splice(at, 0, lines[at]);
    else lines.splice(at, 1);
  }
  return lines.map(({ symbols }) => symbols);
}

/**
 * @param {Grid} grid
 * @param {{width: number, height: number}} size whole numbers above 0
 * @param {Palette} palette
 */
export function resized(grid, { width, height }, palette) {
  return transposed(withHeight(transposed(withHeight(grid, height, palette)), width, palette));
}
