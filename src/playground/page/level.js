// Makes the level of the request and puts it on the map. A seed that was drawn stays until the request names one.

import { asRefusal, post } from "./api.js";
import { requestText } from "./editor.js";
import { forShownFloor, shownFloor } from "./floors.js";
import { parsedObject, withField } from "./json-source.js";
import { showMap } from "./map-view.js";
import { fieldOf, isRun } from "./runs.js";

/** @import { Dungeon } from "./describe.js" */

/** @type {{request: string, floor: number, level: Dungeon, warnings: {pointer: string, detail: string}[]} | undefined} */
let shown;
/** @type {string | undefined} */
let drawn;

/** @param {string} request */
function namesSeed(request) {
  return fieldOf(parsedObject(request), "seed") !== undefined;
}

/** @param {string} request */
export function routeOf(request) {
  return isRun(parsedObject(request)) ? "run" : "dungeon";
}

/**
 * @param {string} request
 * @param {string} seed
 */
export function withSeed(request, seed) {
  return withField(request, "seed", JSON.stringify(seed));
}

/** The seed of the level, if the request names none. */
export function drawnSeed() {
  return namesSeed(requestText()) ? undefined : drawn;
}

/** @param {string | undefined} seed */
export function setDrawnSeed(seed) {
  drawn = seed;
}

/** The request in a form that repeats the level. */
export function seededRequest() {
  const seed = drawnSeed();
  return seed === undefined ? requestText() : withSeed(requestText(), seed);
}

/** What is on the map, if that is what the request asks for. */
export function currentLevel() {
  return shown?.request === seededRequest() && shown.floor === shownFloor() ? shown : undefined;
}

/**
 * @param {string} route
 * @param {AbortSignal} signal
 */
async function postWithDrawnSeed(route, signal) {
  const [typed, seeded] = [requestText(), seededRequest()];
  try {
    return await post(route, seeded, signal);
  } catch (error) {
    // This refusal names a line and a column, which must be those of the user's text.
    if (asRefusal(error).code === "malformed_json" && seeded !== typed) return post(route, typed, signal);
    throw error;
  }
}

/**
 * A run is made whole, so that the refusal of any floor shows.
 * @param {AbortSignal} signal
 */
export async function drawLevel(signal) {
  const [typed, floor, drawnBefore] = [requestText(), shownFloor(), drawn];
  const route = routeOf(typed);
  const reply = JSON.parse(await postWithDrawnSeed(route, signal));
  if (floor !== shownFloor()) return;
  const request = namesSeed(typed) ? typed : withSeed(typed, reply.seed);
  const picture = await post(`${route}?format=svg`, forShownFloor(request), signal);
  const level = reply.floors?.find((/** @type {Dungeon} */ each) => each.floor === floor) ?? reply;
  showMap(level, picture);
  if (drawn === drawnBefore) drawn = namesSeed(typed) ? undefined : reply.seed;
  shown = { request, floor, level, warnings: reply.warnings ?? [] };
}
