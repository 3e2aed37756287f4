// Draws a grid on a canvas: a pixel for each tile, or enlarged with its characters.

import { sizeOf } from "./room-grid.js";
import { inkOf, paintOf } from "./room-symbols.js";

/**
 * @import { Grid } from "./room-grid.js"
 * @import { Palette } from "./room-symbols.js"
 */

const SMALLEST_LINED_TILE = 7;
const SMALLEST_LETTERED_TILE = 12;
const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Grid} grid not empty
 * @param {Palette} palette
 */
export function drawThumbnail(canvas, grid, palette) {
  const { width, height } = sizeOf(grid);
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colors = new Map();
  let offset = 0;
  for (const line of grid) {
    for (const symbol of line) {
      if (!colors.has(symbol)) colors.set(symbol, parseInt(`${paintOf(palette, symbol).color.slice(1)}ff`, 16));
      pixels.setUint32(offset, colors.get(symbol));
      offset += 4;
    }
  }
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * Draws the part of a grid that is in sight, since a canvas for all of a large one would not fit in memory.
 * @param {HTMLCanvasElement} canvas
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {{left: number, top: number, tile: number}} view the grid's corner on the canvas, and a tile's side
 */
export function drawEnlarged(canvas, grid, palette, { left, top, tile }) {
  const { clientWidth, clientHeight } = canvas;
  canvas.width = Math.round(clientWidth * devicePixelRatio);
  canvas.height = Math.round(clientHeight * devicePixelRatio);
  const [firstX, firstY] = [left, top].map((corner) => Math.max(0, Math.floor(-corner / tile)));
  const seen = grid
    .slice(firstY, firstY + clientHeight / tile + 2)
    .map((line) => line.slice(firstX, firstX + clientWidth / tile + 2));
  const { width, height } = sizeOf(seen);
  const context = canvas.getContext("2d");
  if (!context || width === 0) return;

  const small = document.createElement("canvas");
  drawThumbnail(small, seen, palette);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(left + firstX * tile, top + firstY * tile);
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, width * tile, height * tile);
  if (tile >= SMALLEST_LINED_TILE) drawLines(context, width, height, tile);
  if (tile >= SMALLEST_LETTERED_TILE) drawCharacters(context, seen, palette, tile);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} height
 * @param {number} tile
 */
function drawLines(context, width, height, tile) {
  context.fillStyle = "#787e9440";
  for (let x = 1; x < width; x++) context.fillRect(x * tile, 0, 1, height * tile);
  for (let y = 1; y < height; y++) context.fillRect(0, y * tile, width * tile, 1);
}

/**
 * Plain floor, wall and void are told by their colours, and stay bare so that the rest stands out.
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 * @param {Palette} palette
 * @param {number} tile
 */
function drawCharacters(context, grid, palette, tile) {
  const bare = ["floor", "wall", "void"].flatMap((kind) => {
    const plain = [...palette.values()].filter((paint) => paint.kind === kind && !paint.isMarked);
    return plain.slice(0, 2).map(({ symbol }) => symbol);
  });
  Object.assign(context, { font: `700 ${tile * 0.55}px ${FONT}`, textAlign: "center", textBaseline: "middle" });
  grid.forEach((line, y) =>
    line.forEach((symbol, x) => {
      if (bare.includes(symbol)) return;
      context.fillStyle = inkOf(paintOf(palette, symbol));
      context.fillText(symbol, (x + 0.5) * tile, (y + 0.55) * tile, tile);
    }),
  );
}
