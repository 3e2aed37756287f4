// The request as a value, for the views that edit it. Its text stays the one source.

import { requestText, setRequestText } from "./editor.js";
import { rewrite } from "./json-rewrite.js";
import { isObject } from "./json-source.js";

/** @typedef {(string | number)[]} Path */

function source() {
  return requestText().trim() === "" ? "{}" : requestText();
}

/**
 * The key under which a step is found. Names ignore case, as they do in the daemon.
 * @param {any} parent
 * @param {string | number} step
 */
function keyIn(parent, step) {
  if (typeof step === "number") return step;
  return Object.keys(parent ?? {}).findLast((key) => key.toLowerCase() === step.toLowerCase()) ?? step;
}

/**
 * A fresh copy of the request or of a part of it. It is undefined if missing, or if the text is not an object.
 * @param {Path} [path]
 * @returns {any}
 */
export function readRequest(path = []) {
  const request = isObject(source()) ? JSON.parse(source()) : undefined;
  return path.reduce((parent, step) => parent?.[keyIn(parent, step)], request);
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
  const key = keyIn(parent, step);
  const child = withValue(parent[key], rest, value);
  if (child === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = child;
  return parent;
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
  const text = rewrite(source(), changed);
  if (text !== source()) setRequestText(text, gesture);
}
