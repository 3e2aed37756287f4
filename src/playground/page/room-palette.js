// The symbols to paint with, and the form for the chosen one's entry in the legend.

import { element } from "./dom.js";
import { editRequest } from "./request.js";
import { Choices } from "./room-choices.js";
import { renameSymbol } from "./room-edits.js";
import { Form } from "./room-form.js";
import { readRooms } from "./room-source.js";
import { freeSymbol, inkOf, isOneCharacter, paintOf } from "./room-symbols.js";

/**
 * @import { Refusal } from "./room-refusals.js"
 * @import { Paint } from "./room-symbols.js"
 */

/** Of the characters that a drawing has and the legend lacks. */
const MOST_UNKNOWN_SHOWN = 20;

/** @type {Record<string, string | undefined>} */
const MEANINGS = {
  floor: "Floor is walkable, and open to items.",
  terrain: "Terrain is walkable, and takes no item.",
  solid: "Solid is neither walkable nor a wall: a pit, a pillar.",
  wall: "Wall closes the room in.",
  void: "Void is outside the room.",
  door: "A straight run of doors opens whole, or stays wall.",
  "door spot": "A door spot is wall that may become a door.",
  chance: "Each tile becomes one of the symbols listed.",
};

/** @param {Paint} paint */
function faceOf(paint) {
  const swatch = element("span", { className: "room-swatch" }, paint.symbol);
  Object.assign(swatch.style, { background: paint.color, color: inkOf(paint) });
  return [swatch, " ", element("bdi", {}, paint.name)];
}

export class SymbolPalette {
  /** What the brush paints. */
  symbol = "#";
  /** @type {Paint[]} */
  #paints = [];
  #redraw;
  #choices = new Choices("room-palette", "Palette", (index) => this.choose(this.#paints[index].symbol));
  #form = new Form(
    "symbol",
    [
      { name: "symbol", label: "Character", type: "text" },
      { name: "tile", label: "Tile", type: ["floor", "terrain", "solid", "wall", "void", "door"], span: 4 },
      { name: "marker", label: "Marker", type: "text", properties: { placeholder: "none" } },
      { name: "oneOf", label: "One of", type: "text", properties: { placeholder: "none" } },
      { name: "per", label: "Per", type: ["tile", "room"] },
    ],
    (name, value) => this.#edit(name, value),
  );
  #note = element("p", { className: "room-note" });
  #adopt = element("button", { onclick: () => this.#add({ symbol: this.symbol }, "tile") }, "Add to legend");
  #remove = element("button", { ariaLabel: "Delete symbol", onclick: () => this.#delete() }, "Delete");
  #new = element(
    "button",
    { onclick: () => this.#add({ symbol: freeSymbol(readRooms().palette), tile: "solid" }, "symbol") },
    "New symbol",
  );

  swatches = this.#choices.root;
  section = element(
    "section",
    { ariaLabel: "Symbol" },
    element("h2", {}, "Symbol"),
    this.#note,
    this.#form.root,
    element("div", { className: "room-bar" }, this.#new, this.#adopt, this.#remove),
  );

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * Whether there is such a symbol.
   * @param {string} symbol
   */
  choose(symbol) {
    if (!this.#paints.some((paint) => paint.symbol === symbol)) return false;
    this.symbol = symbol;
    this.#redraw();
    return true;
  }

  /**
   * @param {number} entry of the legend
   * @param {string} field
   */
  goTo(entry, field) {
    if (this.choose(readRooms().legend[entry]?.text("symbol"))) this.#form.focus(field);
  }

  /**
   * @param {string[]} rows of the room on show
   * @param {Refusal} [refusal]
   */
  show(rows, refusal) {
    const { palette, legend } = readRooms();
    const unknown = [...new Set(rows.join(""))].filter((symbol) => !palette.has(symbol));
    this.#paints = [...palette.keys(), ...unknown.slice(0, MOST_UNKNOWN_SHOWN)].map((each) =>
      paintOf(palette, each),
    );
    const paint = this.#paints.find(({ symbol }) => symbol === this.symbol) ?? paintOf(palette, "#");
    this.symbol = paint.symbol;

    const isRefused = (/** @type {Paint} */ { entry }) => refusal?.list === "legend" && refusal.index === entry;
    const choices = this.#paints.map((each) => ({
      look: JSON.stringify(each),
      face: () => faceOf(each),
      title: each.name,
      isRefused: isRefused(each) || !palette.has(each.symbol),
    }));
    this.#choices.show(
      choices,
      this.#paints.findIndex(({ symbol }) => symbol === paint.symbol),
    );

    const { entry, kind, name, symbol } = paint;
    this.#form.root.hidden = this.#remove.hidden = entry === undefined;
    this.#adopt.hidden = palette.has(symbol);
    this.#note.textContent = palette.has(symbol)
      ? (MEANINGS[entry === undefined ? name : kind] ?? "")
      : "The drawing has this character, and the legend does not.";
    if (entry !== undefined)
      this.#form.show((field) => legend[entry].get(field), isRefused(paint) ? refusal : undefined);
  }

  /**
   * @param {{symbol: string, tile?: string}} entry
   * @param {string} field to fill in next
   */
  #add(entry, field) {
    editRequest([[["legend", readRooms().legend.length], entry]]);
    if (this.choose(entry.symbol)) this.#form.focus(field);
  }

  #delete() {
    const { palette, legend } = readRooms();
    const { entry = 0 } = paintOf(palette, this.symbol);
    editRequest([[legend.length > 1 ? ["legend", entry] : ["legend"], undefined]]);
    this.#new.focus();
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #edit(name, value) {
    const rooms = readRooms();
    const { entry } = paintOf(rooms.palette, this.symbol);
    if (entry === undefined) return;
    if (name !== "symbol") return editRequest([[["legend", entry, name], value]]);

    // An emoji keyboard adds a variation selector, which would be a tile of its own.
    const symbol = String(value ?? "").replace(/(?<=.)[\ufe0e\ufe0f]$/u, "");
    if (symbol === this.symbol) return;
    if (!isOneCharacter(symbol)) return "A tile has room for one character, of one code point.";
    if (rooms.palette.has(symbol)) return "The palette has this character already.";
    this.symbol = symbol;
    renameSymbol(entry, symbol);
  }
}
