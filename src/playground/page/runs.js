// A request with `floors` is a run. The page shows one floor at a time, and edits it as if it stood alone.

/** @typedef {Record<string, any>} Fields */

const SHARED_LISTS = ["legend", "templates", "items", "tables", "budgets"];
const MOST_FLOORS = 10_000;

/**
 * The key under which a field is found. Names ignore case, as they do in the daemon.
 * @param {Fields | undefined} fields
 * @param {string} name
 */
export function keyIn(fields, name) {
  return Object.keys(fields ?? {}).findLast((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}

/**
 * @param {Fields | undefined} fields
 * @param {string} name
 */
export function fieldOf(fields, name) {
  return fields?.[keyIn(fields, name)] ?? undefined;
}

/** @param {Fields} request */
export function layoutOf(request) {
  return String(fieldOf(request, "layout") || (fieldOf(request, "graph") ? "graph" : "grow")).toLowerCase();
}

/** @param {Fields | undefined} request */
export function isRun(request) {
  return fieldOf(request, "floors") !== undefined;
}

/**
 * For each floor from the first, the index of its entry in `floors`.
 * @param {Fields | undefined} request
 */
export function entriesByFloor(request) {
  const entries = fieldOf(request, "floors");
  /** @type {number[]} */
  const indexes = [];
  for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
    const count = Math.min(Number(fieldOf(entry, "count")) || 1, MOST_FLOORS - indexes.length);
    for (let copy = 0; copy < count; copy++) indexes.push(index);
  }
  return indexes;
}

/**
 * The fields that a floor takes from the top of its run.
 * @param {Fields} run
 * @param {Fields} entry
 */
export function inheritedFields(run, entry) {
  const takesTemplates = ["templates", "graph", "packed"].includes(layoutOf(entry));
  return SHARED_LISTS.filter((name) => takesTemplates || (name !== "legend" && name !== "templates"))
    .filter((name) => fieldOf(entry, name) === undefined && fieldOf(run, name) !== undefined)
    .map((name) => keyIn(run, name));
}

/**
 * An entry of `floors` as a request of its own.
 * @param {Fields} run
 * @param {Fields} entry
 * @returns {Fields}
 */
export function standingAlone(run, entry) {
  const inherited = Object.fromEntries(inheritedFields(run, entry).map((key) => [key, run[key]]));
  const alone = { [keyIn(entry, "version")]: 2, ...entry, ...inherited };
  delete alone[keyIn(entry, "count")];
  return alone;
}
