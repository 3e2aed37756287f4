// JSON as a person would lay it out.

export const LONGEST_LINE = 50;

/**
 * Puts the members of an object or array on one line if they fit. The rows of a drawing each get their own.
 * @param {string} brackets
 * @param {string[]} members
 * @param {string} indent of the line on which it opens
 * @param {string} [name] that it has in its parent
 */
export function laidOut([open, close], members, indent, name) {
  const line = open + members.join(", ") + close;
  const labelLength = name === undefined ? 0 : name.length + 4;
  const fits = indent !== "" && name !== "rows" && indent.length + labelLength + line.length < LONGEST_LINE;
  if (members.length === 0 || (fits && !line.includes("\n"))) return line;
  return `${open}\n${indent}  ${members.join(`,\n${indent}  `)}\n${indent}${close}`;
}

/**
 * @param {unknown} value
 * @param {string} [indent]
 * @param {string} [name]
 * @returns {string}
 */
export function printed(value, indent = "", name = undefined) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    const items = value.map((each) => printed(each, inner));
    return laidOut("[]", items, indent, name);
  }
  const members = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `${JSON.stringify(key)}: ${printed(each, inner, key)}`);
  return laidOut("{}", members, indent, name);
}
