// Shows one drawing, zoomed and scrolled, with the cursor and the marks of a refusal on it.

import { element } from "./dom.js";
import { sizeOf } from "./room-grid.js";
import { drawEnlarged } from "./room-picture.js";

/**
 * @import { Grid, Tile } from "./room-grid.js"
 * @import { Refusal } from "./room-refusals.js"
 * @import { Palette } from "./room-symbols.js"
 */

/** In pixels. */
const LARGEST_FITTED_TILE = 48;
const LARGEST_TILE = 72;
const MARGIN = 14;
/** Tiles are whole pixels, but for those so small that it would waste the easel. */
const SMALLEST_EVEN_TILE = 4;

/**
 * @param {HTMLElement} mark
 * @param {Tile} tile
 */
function place(mark, { x, y }) {
  mark.style.setProperty("--x", String(x));
  mark.style.setProperty("--y", String(y));
  return mark;
}

export class Easel {
  /** @type {Grid} */
  #grid = [];
  /** @type {Palette} */
  #palette = new Map();
  /** A tile's side as the user chose it, or 0 to fit the drawing in. */
  #zoomed = 0;
  #tile = 1;
  #isDue = false;
  #canvas = element("canvas");
  #cursor = element("div", { className: "room-cursor" });
  #faults = element("div");

  /** Lies over the drawing, and takes the pointer and the keys. */
  sheet = element(
    "div",
    { id: "room-sheet", tabIndex: 0, role: "application", ariaLabel: "Drawing" },
    this.#faults,
    this.#cursor,
  );
  scroller = element("div", { className: "room-scroller", tabIndex: -1 }, this.sheet);
  root = element("div", { className: "room-easel" }, this.#canvas, this.scroller);

  constructor() {
    this.scroller.style.padding = `${MARGIN}px`;
    this.scroller.addEventListener("scroll", () => this.#drawSoon());
    new ResizeObserver(() => this.#layOut()).observe(this.root);
  }

  /**
   * @param {Grid} grid
   * @param {Palette} [palette]
   */
  show(grid, palette = this.#palette) {
    this.#grid = grid;
    this.#palette = palette;
    this.#layOut();
  }

  /** @param {number} factor 0 to fit the drawing in */
  zoom(factor) {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const middle = this.tileAt({ clientX: left + width / 2, clientY: top + height / 2 });
    const stepped = factor > 1 ? Math.ceil(this.#tile * factor) : Math.floor(this.#tile * factor);
    this.#zoomed = factor && Math.min(Math.max(stepped, 1), LARGEST_TILE);
    this.#layOut();
    this.#centre(middle);
  }

  /**
   * The nearest, for a point outside the drawing.
   * @param {{clientX: number, clientY: number}} point
   */
  tileAt({ clientX, clientY }) {
    const { left, top } = this.sheet.getBoundingClientRect();
    return this.nearest({
      x: Math.floor((clientX - left) / this.#tile),
      y: Math.floor((clientY - top) / this.#tile),
    });
  }

  /** @param {Tile} tile */
  nearest({ x, y }) {
    const { width, height } = sizeOf(this.#grid);
    return { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
  }

  /** @param {Tile} tile */
  showCursor(tile) {
    place(this.#cursor, tile);
  }

  revealCursor() {
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Marks its tiles, or else its row, or else the whole drawing.
   * @param {Refusal} [refusal]
   */
  markFaults(refusal) {
    const marks = (refusal?.tiles ?? []).map((tile) =>
      place(element("div", { className: "room-fault" }), this.nearest(tile)),
    );
    if (marks.length === 0 && refusal?.row !== undefined) {
      marks.push(place(element("div", { className: "room-fault row" }), { x: 0, y: refusal.row }));
    } else if (marks.length === 0 && ["rows", "doors", "cells"].includes(refusal?.field ?? "")) {
      marks.push(element("div", { className: "room-fault whole" }));
    }
    this.#faults.replaceChildren(...marks);
  }

  /** @param {Tile} tile */
  #centre({ x, y }) {
    const { clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo(
      MARGIN + (x + 0.5) * this.#tile - clientWidth / 2,
      MARGIN + (y + 0.5) * this.#tile - clientHeight / 2,
    );
  }

  #layOut() {
    const { width, height } = sizeOf(this.#grid);
    const { clientWidth, clientHeight } = this.root;
    const fitted = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    const even = fitted < SMALLEST_EVEN_TILE ? fitted : Math.floor(fitted);
    this.#tile = this.#zoomed || Math.max(0.5, Math.min(even, LARGEST_FITTED_TILE));
    this.sheet.style.setProperty("--tile", `${this.#tile}px`);
    this.sheet.style.width = `${width * this.#tile}px`;
    this.sheet.style.height = `${height * this.#tile}px`;
    this.#drawSoon();
  }

  #drawSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const [sheet, canvas] = [this.sheet.getBoundingClientRect(), this.#canvas.getBoundingClientRect()];
      const view = { left: sheet.left - canvas.left, top: sheet.top - canvas.top, tile: this.#tile };
      drawEnlarged(this.#canvas, this.#grid, this.#palette, view);
    });
  }
}
