// Makes the text of a request say a new value, and keeps the text of whatever has not changed.

import { laidOut, printed } from "./json-print.js";
import { outline } from "./json-source.js";

/** @import { Member, Outline } from "./json-source.js" */
/** @typedef {{old?: Member, name?: string, value: unknown}} Pairing a new member, and the one that it replaces */

/**
 * @param {string} source
 * @param {Outline} node
 * @param {unknown} value
 */
function says(source, { start, end }, value) {
  return JSON.stringify(JSON.parse(source.slice(start, end))) === JSON.stringify(value);
}

/**
 * @param {Member[]} members
 * @param {Record<string, unknown>} object
 * @returns {Pairing[]}
 */
function pairedByName(members, object) {
  const wanted = new Map(Object.entries(object).filter(([, value]) => value !== undefined));
  const kept = members.filter(({ name }) => wanted.has(name));
  const added = [...wanted.keys()].filter((name) => !kept.some((old) => old.name === name));
  /** @type {Pairing[]} */
  const pairings = kept.map((old) => ({ old, name: old.name, value: wanted.get(old.name) }));
  for (const name of added) {
    // A number or a word joins its like, above the long lists.
    const lastScalar = pairings.findLastIndex(({ value }) => typeof value !== "object");
    const joinsScalars = typeof wanted.get(name) !== "object" && lastScalar >= 0;
    pairings.splice(joinsScalars ? lastScalar + 1 : pairings.length, 0, { name, value: wanted.get(name) });
  }
  return pairings;
}

/**
 * The items that are the same at the end pair off from there, so that an insertion or a removal moves no others.
 * @param {string} source
 * @param {Member[]} members
 * @param {unknown[]} items
 * @returns {Pairing[]}
 */
function pairedByPlace(source, members, items) {
  let [oldCount, newCount] = [members.length, items.length];
  while (oldCount > 0 && newCount > 0 && says(source, members[oldCount - 1].value, items[newCount - 1])) {
    oldCount--;
    newCount--;
  }
  return items.map((value, i) => ({
    old: i >= newCount ? members[i - newCount + oldCount] : i < oldCount ? members[i] : undefined,
    value,
  }));
}

/**
 * @param {string} source
 * @param {number} offset
 */
function indentAt(source, offset) {
  return /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

/**
 * @param {string} source
 * @param {Outline} node
 * @param {unknown} value
 * @param {string} [name]
 * @returns {string}
 */
function rewritten(source, node, value, name) {
  const { start, end, members } = node;
  if (says(source, node, value)) return source.slice(start, end);
  const indent = indentAt(source, start);
  const brackets = Array.isArray(value) ? "[]" : typeof value === "object" && value !== null ? "{}" : "";
  if (source[start] !== brackets[0] || members.length === 0) return printed(value, indent, name);

  const pairings = Array.isArray(value)
    ? pairedByPlace(source, members, value)
    : pairedByName(members, /** @type {Record<string, unknown>} */ (value));
  const opening = source.slice(start, members[0].start);
  const inner = opening.includes("\n") ? indentAt(source, members[0].start) : `${indent}  `;
  const texts = pairings.map(({ old, name: key, value: each }) => {
    if (old) return source.slice(old.start, old.value.start) + rewritten(source, old.value, each, key);
    return (key === undefined ? "" : `${JSON.stringify(key)}: `) + printed(each, inner, key);
  });
  const grows = texts.length > members.length && (indent !== "" || texts.some((text) => text.includes("\n")));
  const mayOutgrowItsLine = !opening.includes("\n") && (name === "rows" || grows);
  if (texts.length === 0 || mayOutgrowItsLine) return laidOut(brackets, texts, indent, name);

  const gaps = members.slice(1).map((member, i) => source.slice(members[i].value.end, member.start));
  const usualGap = gaps.at(-1) ?? `,${opening.slice(1) || " "}`;
  const body = texts.map((text, i) => (i === 0 ? text : (gaps[i - 1] ?? usualGap) + text)).join("");
  return opening + body + source.slice(members[members.length - 1].value.end, end);
}

/**
 * @param {string} source an object
 * @param {object} value
 */
export function rewrite(source, value) {
  const root = outline(source);
  return source.slice(0, root.start) + rewritten(source, root, value) + source.slice(root.end);
}
