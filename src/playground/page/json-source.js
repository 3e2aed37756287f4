// Finds and edits values in the text of a request. Parsing and printing it again would lose the user's
// formatting, and round an integer seed above 2^53.

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {text: string}} Token
 * @typedef {Span & {name: string, valueStart: number}} Member
 */

/**
 * Splits any text, valid or not, into strings, punctuation and other words.
 * @param {string} source
 * @returns {Token[]}
 */
export function tokenize(source) {
  const matches = source.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s"{}[\]:,]+/gs);
  return Array.from(matches, ({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** @param {string} source */
export function isObject(source) {
  try {
    return source.trimStart().startsWith("{") && Boolean(JSON.parse(source));
  } catch {
    return false;
  }
}

/**
 * The members of the object or array that opens at `offset` of valid JSON. An array's are named by index.
 * @param {string} source
 * @param {number} offset
 */
function membersAt(source, offset) {
  const [opening, ...tokens] = tokenize(source).filter((token) => token.start >= offset);
  /** @type {Member[]} */
  const members = [];
  if (!"{[".includes(opening.text)) return members;
  for (let i = 0, first = 0, depth = 1; depth > 0; i++) {
    const { text } = tokens[i];
    depth += Number("{[".includes(text)) - Number("}]".includes(text));
    if ((depth === 0 || (depth === 1 && text === ",")) && i > first) {
      const named = opening.text === "{";
      members.push({
        name: named ? JSON.parse(tokens[first].text) : String(members.length),
        start: tokens[first].start,
        valueStart: tokens[named ? first + 2 : first].start,
        end: tokens[i - 1].end,
      });
      first = i + 1;
    }
  }
  return members;
}

/**
 * Ignores case, as the daemon does.
 * @param {Member[]} members
 * @param {string} name
 */
function memberNamed(members, name) {
  return members.findLast((member) => member.name.toLowerCase() === name.toLowerCase());
}

/**
 * Where a JSON Pointer leads, or as far as it leads if its last steps are missing.
 * @param {string} source
 * @param {string} pointer
 */
export function locate(source, pointer) {
  /** @type {Member | undefined} */
  let found;
  for (const step of isObject(source) ? pointer.split("/").slice(1) : []) {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    const member = memberNamed(membersAt(source, found?.valueStart ?? 0), name);
    if (!member) break;
    found = member;
  }
  return found;
}

/**
 * The JSON text of each field at the top of a request, by its name in lower case.
 * @param {string} source
 */
export function fieldsOf(source) {
  const members = isObject(source) ? membersAt(source, 0) : [];
  return new Map(
    members.map(({ name, valueStart, end }) => [name.toLowerCase(), source.slice(valueStart, end)]),
  );
}

/**
 * Sets a field at the top of a request. Text that is neither blank nor an object is left as it is.
 * @param {string} source
 * @param {string} name
 * @param {string} json
 */
export function withField(source, name, json) {
  const added = `${JSON.stringify(name)}: ${json}`;
  if (source.trim() !== "" && !isObject(source)) return source;
  const members = source.trim() === "" ? [] : membersAt(source, 0);
  if (members.length === 0) return `{\n  ${added}\n}`;
  const member = memberNamed(members, name);
  if (member) return source.slice(0, member.valueStart) + json + source.slice(member.end);

  const lastScalar = members.findLast(({ valueStart }) => !"{[".includes(source[valueStart]));
  const { end } = lastScalar ?? members[members.length - 1];
  const indent = source.slice(source.indexOf("{") + 1, members[0].start) || " ";
  return `${source.slice(0, end)},${indent}${added}${source.slice(end)}`;
}

/**
 * @param {string} source
 * @param {string} name
 */
export function withoutField(source, name) {
  const members = isObject(source) ? membersAt(source, 0) : [];
  const member = memberNamed(members, name);
  if (!member) return source;
  if (members.length === 1) return "{}";
  const index = members.indexOf(member);
  const [start, end] = index > 0 ? [members[index - 1].end, member.end] : [member.start, members[1].start];
  return source.slice(0, start) + source.slice(end);
}

/**
 * Without the white space between tokens.
 * @param {string} source
 */
export function compacted(source) {
  return isObject(source)
    ? tokenize(source)
        .map(({ text }) => text)
        .join("")
    : source;
}
