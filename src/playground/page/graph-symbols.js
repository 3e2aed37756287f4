// The small pictures of keys, locks and doors.

import { svgElement } from "./dom.js";

/** @import { Mission } from "./graph-mission.js" */

const KEY_COLOURS = 8;

/** Each fits a square from -9 to 9. Those of doors point to the right. */
const SHAPES = {
  key: "M-.5-1.6H9V5H6.4V1.6H4.8V4H2.4V1.6H-.5a4.4 4.4 0 1 1 0-3.2zM-4.6-1.5a1.5 1.5 0 1 0 .01 0z",
  lock: "M-7-2h2v-2a5 5 0 0 1 10 0v2h2V8H-7zM-2.5-2h5v-2a2.5 2.5 0 0 0-5 0z",
  oneWay: "M-7-8L9 0-7 8z",
  shortcut: "M-9-7h4l6 7-6 7h-4l6-7zM-1-7h4l6 7-6 7h-4l6-7z",
  secret: "M5.5-6.5C2-10-6-9-6-3.5S2.5 1 2.5 3.5-2 6-4.5 3.5l-2 2.5C-3 10 6 9 6 3.5S-2.5-1-2.5-3.5 2-6 3.5-4z",
  warp: "M0-8a8 8 0 1 0 .01 0zM0-5.5a5.5 5.5 0 1 0 .01 0zM0-3a3 3 0 1 0 .01 0z",
};

/** @typedef {keyof typeof SHAPES} Shape */

/**
 * @param {Shape} shape
 * @param {string} [colour] a class
 */
export function symbol(shape, colour = shape) {
  return svgElement("path", { d: SHAPES[shape], class: `graph-symbol ${colour}` });
}

/**
 * A symbol to stand in a line of text.
 * @param {Shape} shape
 * @param {string} [colour]
 */
export function icon(shape, colour) {
  return svgElement(
    "svg",
    { viewBox: "-10 -10 20 20", class: "graph-icon", "aria-hidden": "true" },
    symbol(shape, colour),
  );
}

/**
 * The class that colours a key type.
 * @param {Mission} mission
 * @param {string} id
 */
export function keyColour({ keyTypes }, id) {
  const index = keyTypes.findIndex((keyType) => keyType.id === id);
  return index < 0 ? "key-unknown" : `key-${index % KEY_COLOURS}`;
}

/**
 * Colours repeat, and not everyone can tell them apart, so a key type also has a number.
 * @param {Mission} mission
 * @param {string} id
 */
export function keyNumber({ keyTypes }, id) {
  return String(keyTypes.findIndex((keyType) => keyType.id === id) + 1 || "?");
}
