// Turns the pointer and the keys into strokes. A stroke shows as it is made, and is handed over once, at its end.

import { BLANK, areaAround, lineBetween, outlineBetween, painted, rectangleBetween } from "./room-grid.js";
import { isOneCharacter } from "./room-symbols.js";

/**
 * @import { Easel } from "./room-easel.js"
 * @import { Grid, Tile } from "./room-grid.js"
 *
 * @typedef {object} Hand what the brush needs of the painter
 * @property {() => string} tool
 * @property {() => string} symbol
 * @property {(symbol: string) => boolean} choose false if the palette lacks it
 * @property {(grid: Grid) => void} keep takes a finished stroke
 * @property {(tile: Tile, symbol: string) => void} tell what is under the cursor
 */

const PAGE = 10;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
};

export class Brush {
  /** @type {Grid} */
  #grid = [];
  #cursor = { x: 0, y: 0 };
  /** @type {{start: Tile, grid: Grid, heldBy: "pointer" | "shift" | "corner"} | undefined} */
  #stroke;
  #easel;
  #hand;

  /**
   * @param {Easel} easel
   * @param {Hand} hand
   */
  constructor(easel, hand) {
    this.#easel = easel;
    this.#hand = hand;
    const { sheet } = easel;
    sheet.addEventListener("pointerdown", (event) => this.#press(event));
    sheet.addEventListener("pointermove", (event) => this.#drag(event));
    sheet.addEventListener("pointerup", () => this.#stroke?.heldBy === "pointer" && this.#finish());
    sheet.addEventListener("pointercancel", () => this.#giveUp());
    sheet.addEventListener("contextmenu", (event) => event.preventDefault());
    sheet.addEventListener("keydown", (event) => this.#type(event) && event.preventDefault());
    sheet.addEventListener(
      "keyup",
      ({ shiftKey }) => !shiftKey && this.#stroke?.heldBy === "shift" && this.#finish(),
    );
    sheet.addEventListener("blur", () => (this.#stroke?.heldBy === "corner" ? this.#giveUp() : this.#finish()));
  }

  /**
   * Drops a stroke that is under way, as it was made on another drawing.
   * @param {Grid} grid
   */
  setGrid(grid) {
    this.#grid = grid;
    this.#stroke = undefined;
    this.#moveTo(this.#cursor);
  }

  /** @param {Tile} tile */
  goTo(tile) {
    this.#easel.sheet.focus();
    this.#moveTo(tile);
    this.#easel.revealCursor();
  }

  /** @param {Tile} tile */
  #moveTo(tile) {
    const from = this.#cursor;
    const to = (this.#cursor = this.#easel.nearest(tile));
    const stroke = this.#stroke;
    if (stroke) {
      const [tool, symbol] = [this.#hand.tool(), this.#hand.symbol()];
      if (tool === "pencil") stroke.grid = painted(stroke.grid, lineBetween(from, to), symbol);
      if (tool === "rectangle") stroke.grid = painted(this.#grid, rectangleBetween(stroke.start, to), symbol);
      if (tool === "outline") stroke.grid = painted(this.#grid, outlineBetween(stroke.start, to), symbol);
      if (tool === "fill") stroke.grid = painted(stroke.grid, areaAround(this.#grid, to), symbol);
      this.#easel.show(stroke.grid);
    }
    this.#easel.showCursor(to);
    this.#hand.tell(to, (stroke?.grid ?? this.#grid)[to.y]?.[to.x] ?? BLANK);
  }

  /** @param {"pointer" | "shift" | "corner"} heldBy */
  #begin(heldBy) {
    if (!isOneCharacter(this.#hand.symbol())) return;
    this.#stroke = { start: this.#cursor, grid: this.#grid, heldBy };
    this.#moveTo(this.#cursor);
  }

  #finish() {
    const grid = this.#stroke?.grid ?? this.#grid;
    this.#stroke = undefined;
    if (grid !== this.#grid) this.#hand.keep(grid);
  }

  #giveUp() {
    this.#stroke = undefined;
    this.#easel.show(this.#grid);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#giveUp();
    if (!event.isPrimary) return; // a second finger is no stroke
    this.#easel.sheet.focus({ preventScroll: true });
    this.#easel.sheet.setPointerCapture(event.pointerId);
    this.#moveTo(this.#easel.tileAt(event));
    if (event.button === 2) this.#hand.choose(this.#grid[this.#cursor.y][this.#cursor.x]);
    if (event.button === 0 && this.#hand.tool() !== "pan") this.#begin("pointer");
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!event.isPrimary || (this.#stroke && this.#stroke.heldBy !== "pointer")) return;
    if (this.#hand.tool() === "pan" && event.buttons && event.pointerType === "mouse") {
      this.#easel.scroller.scrollBy(-event.movementX, -event.movementY);
    }
    const tile = this.#easel.tileAt(event);
    if (tile.x !== this.#cursor.x || tile.y !== this.#cursor.y) this.#moveTo(tile);
  }

  /**
   * Whether the key was of use.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (metaKey || (ctrlKey && !altKey)) return false; // AltGr comes as both, and types characters
    const step = altKey ? undefined : STEPS[key];
    const symbol = key === "Delete" || key === "Backspace" ? BLANK : key;
    if (step) {
      if (shiftKey && !this.#stroke) this.#begin("shift");
      this.goTo({ x: this.#cursor.x + step[0], y: this.#cursor.y + step[1] });
    } else if (key === " " || key === "Enter") {
      const hasCorners = ["rectangle", "outline"].includes(this.#hand.tool());
      const isFirst = !this.#stroke;
      if (isFirst) this.#begin("corner");
      if (!isFirst || !hasCorners) this.#finish();
    } else if (key === "Escape" && this.#stroke) {
      this.#giveUp();
    } else if (isOneCharacter(symbol) && this.#hand.choose(symbol)) {
      this.#stroke ??= {
        start: this.#cursor,
        grid: painted(this.#grid, [this.#cursor], symbol),
        heldBy: "corner",
      };
      this.#finish();
    } else {
      return false;
    }
    return true;
  }
}
