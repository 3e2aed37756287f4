// A drawing as a grid of characters, and the tiles that each tool covers. No grid is changed in place.

/**
 * @typedef {string[][]} Grid rows of one length, with a code point for each tile
 * @typedef {{x: number, y: number}} Tile
 */

/** What the generator fills short rows up with. */
export const BLANK = " ";

/**
 * @param {string[]} rows
 * @returns {Grid}
 */
export function gridOf(rows) {
  const lines = rows.map((row) => [...row]);
  const width = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return lines.map((line) => line.concat(Array(width - line.length).fill(BLANK)));
}

/**
 * Without trailing spaces, but for those that a drawing needs to keep its width.
 * @param {Grid} grid
 */
export function rowsOf(grid) {
  const rows = grid.map((line) => line.slice(0, line.findLastIndex((each) => each !== BLANK) + 1).join(""));
  if (grid.every((line) => line.at(-1) === BLANK)) rows[grid.length - 1] = grid[grid.length - 1].join("");
  return rows;
}

/** @param {Grid} grid */
export function sizeOf(grid) {
  return { width: grid[0]?.length ?? 0, height: grid.length };
}

/**
 * The same grid if nothing changes. Tiles outside it are left out.
 * @param {Grid} grid
 * @param {Tile[]} tiles
 * @param {string} symbol
 */
export function painted(grid, tiles, symbol) {
  const changed = tiles.filter(({ x, y }) => (grid[y]?.[x] ?? symbol) !== symbol);
  if (changed.length === 0) return grid;
  const copy = [...grid];
  for (const { x, y } of changed) {
    if (copy[y] === grid[y]) copy[y] = [...grid[y]];
    copy[y][x] = symbol;
  }
  return copy;
}

/**
 * Its tiles touch by their sides, as floor must.
 * @param {Tile} from
 * @param {Tile} to
 */
export function lineBetween(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [from];
  for (let i = 0, j = 0; i < across || j < down;) {
    if ((2 * i + 1) * down < (2 * j + 1) * across) i++;
    else j++;
    tiles.push({ x: from.x + i * Math.sign(to.x - from.x), y: from.y + j * Math.sign(to.y - from.y) });
  }
  return tiles;
}

/**
 * @param {Tile} from
 * @param {Tile} to the opposite corner
 */
export function rectangleBetween(from, to) {
  const column = lineBetween(from, { x: from.x, y: to.y });
  return column.flatMap((start) => lineBetween(start, { x: to.x, y: start.y }));
}

/**
 * @param {Tile} from
 * @param {Tile} to the opposite corner
 */
export function outlineBetween(from, to) {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.flatMap((corner, i) => lineBetween(corner, corners[(i + 1) % corners.length]));
}

/**
 * The tiles of one symbol that are joined to `start` by their sides.
 * @param {Grid} grid
 * @param {Tile} start
 */
export function areaAround(grid, start) {
  const unseen = grid.map((line) => line.map((each) => each === grid[start.y][start.x]));
  /** @type {Tile[]} */
  const area = [];
  const visit = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (!unseen[y]?.[x]) return;
    unseen[y][x] = false;
    area.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of area) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return area;
}
