// Draws a level on a canvas. Serve this folder, and open example.html?seed=a. With daemon=URL it asks that daemon.

import { Dungeond } from "./dungeond.js";
import { design } from "./example-design.js";

const TILE_PIXELS = 12;

/** @type {Record<string, string>} */
const TILE_COLORS = {
  "#": "#4a4a5e",
  "%": "#69708a",
  ".": "#d9cfb8",
  ",": "#b3a98f",
  "+": "#a9713a",
  S: "#8a5fbf",
  L: "#d9a521",
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./dungeond.js").Schemas["Dungeon"]} level
 */
function draw(canvas, level) {
  canvas.width = level.tiles.width * TILE_PIXELS;
  canvas.height = level.tiles.height * TILE_PIXELS;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(TILE_PIXELS, TILE_PIXELS);

  /** @type {(color: string, box: {x: number, y: number, width?: number, height?: number}) => void} */
  const fill = (color, { x, y, width = 1, height = 1 }) => {
    context.fillStyle = color;
    context.fillRect(x, y, width, height);
  };
  level.tiles.rows.forEach((row, y) => {
    [...row].forEach((tile, x) => fill(TILE_COLORS[tile] ?? "transparent", { x, y }));
  });
  level.placements.forEach((placement) => fill("#3f7fbf", placement));
  // A wide door is all in the tiles. A warp has none there, and joins two floor tiles.
  for (const { fromX, fromY, toX, toY } of level.links.filter((link) => link.warp)) {
    fill("#22b8cf", { x: fromX, y: fromY });
    fill("#22b8cf", { x: toX, y: toY });
  }
  level.keys.forEach((key) => fill(TILE_COLORS.L, key));
  fill("#2f9e44", level.entrance);
  fill("#d6336c", level.boss);
}

const query = new URLSearchParams(location.search);
const caption = /** @type {HTMLElement} */ (document.querySelector("p"));
try {
  const daemon = query.get("daemon");
  const dungeond = daemon ? new Dungeond(daemon) : await Dungeond.offline();
  const level = await dungeond.createDungeon({ ...design, seed: query.get("seed") ?? "cellar" });
  draw(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), level);
  caption.textContent = `Seed ${level.seed}: ${level.rooms.length} rooms`;
} catch (error) {
  caption.textContent = `No level: ${error}`;
}
