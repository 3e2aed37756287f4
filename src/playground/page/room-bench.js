// The drawing with its tools, or what stands in for it when a template has none.

import { element } from "./dom.js";
import { editRequest } from "./request.js";
import { Brush } from "./room-brush.js";
import { Choices } from "./room-choices.js";
import { Easel } from "./room-easel.js";
import { drawPlainRoom } from "./room-edits.js";
import { gridOf, rowsOf } from "./room-grid.js";
import { readRooms } from "./room-source.js";
import { paintOf } from "./room-symbols.js";

/**
 * @import { Tile } from "./room-grid.js"
 * @import { SymbolPalette } from "./room-palette.js"
 * @import { Refusal } from "./room-refusals.js"
 * @import { Template } from "./room-source.js"
 */

const TOOLS = ["Pencil", "Rectangle", "Outline", "Fill", "Pan"];
const ZOOM_STEP = 1.5;

/** @param {string} name */
function key(name) {
  return element("kbd", {}, name);
}

export class Bench {
  #index = 0;
  /** @type {Template | undefined} */
  #shown;
  #easel = new Easel();
  #brush;
  #tools = new Choices("room-tools", "Tool", (index) => this.#takeUp(index));
  #place = element("p", { id: "room-place", ariaLive: "polite" });
  #standInText = element("p");
  #drawIt = element("button", { className: "primary", onclick: () => this.#drawPlain() }, "Draw it");
  #standIn = element("div", { className: "room-stand-in" }, this.#standInText, this.#drawIt);
  root = element("div", { className: "room-bench" });

  /** @param {SymbolPalette} palette */
  constructor(palette) {
    const zoom = (/** @type {string} */ face, /** @type {string} */ ariaLabel, /** @type {number} */ factor) =>
      element("button", { ariaLabel, onclick: () => this.#easel.zoom(factor) }, face);
    const zoomButtons = [
      zoom("+", "Enlarge the drawing", ZOOM_STEP),
      zoom("−", "Shrink the drawing", 1 / ZOOM_STEP),
      zoom("Fit", "Fit the drawing", 0),
    ];
    const keys = element("p", { id: "room-keys" }, "Drag to paint. Or move with ", key("arrows"), ", paint with ");
    keys.append(key("Space"), " or a symbol's own key, and drag with ", key("Shift"), ".");
    this.#easel.sheet.setAttribute("aria-describedby", keys.id);
    this.root.append(
      palette.swatches,
      this.#tools.root,
      this.#easel.root,
      this.#standIn,
      element("div", { className: "room-bar" }, this.#place, ...zoomButtons),
      keys,
    );
    this.#brush = new Brush(this.#easel, {
      tool: () => this.root.dataset.tool ?? "",
      symbol: () => palette.symbol,
      choose: (symbol) => palette.choose(symbol),
      keep: (grid) => editRequest([[["templates", this.#index, "rows"], rowsOf(grid)]]),
      tell: ({ x, y }, symbol) => {
        this.#place.textContent = `Row ${y}, column ${x}: ${symbol} ${paintOf(readRooms().palette, symbol).name}`;
      },
    });
    this.#takeUp(0);
  }

  /**
   * @param {number} index
   * @param {Refusal} [refusal] of that template
   */
  show(index, refusal) {
    const { templates, palette } = readRooms();
    const template = templates[index];
    const isDrawn = template.rows.length > 0;
    this.#easel.root.hidden = !isDrawn;
    this.#standIn.hidden = isDrawn;
    this.#drawIt.hidden = template.fault !== undefined;
    this.#standInText.textContent = template.fault
      ? `${template.fault} Mend it in the JSON, or delete it.`
      : "This is a plain room, which the generator shapes. Draw it to give it walls and tiles of your own.";
    if (template !== this.#shown) {
      const grid = gridOf(template.rows);
      this.#easel.show(grid, palette);
      this.#brush.setGrid(grid);
      if (index !== this.#index) this.#easel.zoom(0);
    }
    if (!isDrawn) this.#place.textContent = "";
    [this.#index, this.#shown] = [index, template];
    this.#easel.markFaults(refusal);
  }

  /** @param {Tile} tile */
  goTo(tile) {
    this.#brush.goTo(tile);
  }

  #drawPlain() {
    drawPlainRoom(this.#index);
    this.goTo({ x: 1, y: 1 });
  }

  /** @param {number} tool */
  #takeUp(tool) {
    this.root.dataset.tool = TOOLS[tool].toLowerCase();
    this.#tools.show(
      TOOLS.map((name) => ({ look: name, face: () => [name] })),
      tool,
    );
  }
}
