// The request as a value, for the views that edit it. Its text stays the one source.
// Of a run, they see and edit the floor on show, with the lists that it takes from the top.

import { Problem } from "./api.js";
import { requestText, setRequestText } from "./editor.js";
import { shownFloor } from "./floors.js";
import { rewrite } from "./json-rewrite.js";
import { parsedObject } from "./json-source.js";
import { entriesByFloor, fieldOf, inheritedFields, isRun, keyIn, standingAlone } from "./runs.js";

/** @import { Fields } from "./runs.js" */
/** @typedef {(string | number)[]} Path */

function source() {
  return requestText().trim() === "" ? "{}" : requestText();
}

/** @param {Fields | undefined} run */
function shownIndex(run) {
  return entriesByFloor(run)[shownFloor() - 1];
}

/**
 * @param {Fields | undefined} run
 * @returns {Fields | undefined}
 */
function shownEntry(run) {
  const entry = fieldOf(run, "floors")?.[shownIndex(run)];
  return entry?.constructor === Object ? entry : undefined;
}

/**
 * @param {any} parent
 * @param {string | number} step
 */
function keyOf(parent, step) {
  return typeof step === "number" ? step : keyIn(parent, step);
}

/**
 * A fresh copy of the request or of a part of it. It is undefined if missing, or if the text is not an object.
 * @param {Path} [path]
 * @returns {any}
 */
export function readRequest(path = []) {
  const whole = parsedObject(source());
  const entry = shownEntry(whole);
  /** @type {any} */
  const request = whole && isRun(whole) ? entry && standingAlone(whole, entry) : whole;
  return path.reduce((parent, step) => parent?.[keyOf(parent, step)], request);
}

/** The text that readRequest reads, for a view that needs the spelling of a value or posts a part. */
export function levelText() {
  return isRun(parsedObject(requestText())) ? JSON.stringify(readRequest() ?? null) : requestText();
}

/**
 * Whether a field is one that the floor on show takes from the top of its run.
 * @param {string} name
 */
export function isInherited(name) {
  const run = parsedObject(source()) ?? {};
  const entry = shownEntry(run);
  return entry !== undefined && inheritedFields(run, entry).includes(keyIn(run, name));
}

/**
 * @param {any} parent
 * @param {Path} path
 * @param {unknown} value
 * @returns {any}
 */
function withValue(parent, [step, ...rest], value) {
  if (step === undefined) return value;
  if (typeof parent !== "object" || parent === null) {
    if (value === undefined) return parent;
    parent = typeof step === "number" ? [] : {};
  }
  const key = keyOf(parent, step);
  const child = withValue(parent[key], rest, value);
  if (child === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = child;
  return parent;
}

/**
 * The whole request, after each changed field has gone back to where it was read.
 * @param {Fields} changed
 */
function wholeWith(changed) {
  const run = parsedObject(source()) ?? {};
  const entry = shownEntry(run);
  if (!entry) return changed;
  const [before, inherited] = [standingAlone(run, entry), inheritedFields(run, entry)];
  for (const key of Object.keys({ ...before, ...changed })) {
    if (JSON.stringify(before[key]) === JSON.stringify(changed[key])) continue;
    (inherited.includes(key) ? run : entry)[key] = changed[key];
  }
  return run;
}

/**
 * Makes changes as one step of the undo history. Text that is not an object is left as it is.
 * @param {[Path, unknown][]} changes undefined removes a field or an item
 * @param {unknown} [gesture] edits in a row that have the same one are undone together
 */
export function editRequest(changes, gesture) {
  const request = readRequest();
  if (request === undefined) return;
  const changed = changes.reduce((whole, [path, value]) => withValue(whole, path, value), request);
  const text = rewrite(source(), wholeWith(changed));
  if (text !== source()) setRequestText(text, gesture);
}

/**
 * A problem with its pointer as a path of readRequest. That of another floor keeps only its words.
 * @param {Problem} problem
 */
export function asSeenFromFloor(problem) {
  const [, index, pointer] = /^\/floors\/(\d+)(.*)/s.exec(problem.pointer) ?? [];
  if (index === undefined) return problem;
  const isShown = Number(index) === shownIndex(parsedObject(source()));
  return new Problem({ detail: problem.message, ...(isShown && { ...problem, pointer }) });
}
