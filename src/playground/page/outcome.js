// What the generator made of the request: a level, or a problem.

/** @import { Problem } from "./api.js" */
/** @import { Dungeon } from "./describe.js" */
/** @typedef {{level?: Dungeon, problem?: Problem}} Outcome */

/** @type {((outcome: Outcome) => void)[]} */
const listeners = [];

/** @param {(outcome: Outcome) => void} listener called once the map, or the problem, is on show */
export function onOutcome(listener) {
  listeners.push(listener);
}

/** @param {Outcome} outcome */
export function announce(outcome) {
  for (const listener of listeners) listener(outcome);
}
