// A passing message.

import { byId } from "./dom.js";

const SHORTEST_MS = 2000;
const MS_PER_LETTER = 60;

let timer = 0;

/** @param {string} message */
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), SHORTEST_MS + MS_PER_LETTER * message.length);
}
