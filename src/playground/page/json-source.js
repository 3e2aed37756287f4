// Finds and edits values in the text of a request. Parsing and printing it again would lose the user's
// formatting, and round an integer seed above 2^53.

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {text: string}} Token
 * @typedef {Span & {members: Member[]}} Outline
 * @typedef {{name: string, start: number, value: Outline}} Member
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

/**
 * Undefined unless the text is a JSON object.
 * @param {string} source
 * @returns {Record<string, any> | undefined}
 */
export function parsedObject(source) {
  try {
    return source.trimStart().startsWith("{") ? JSON.parse(source) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} source */
export function isObject(source) {
  return parsedObject(source) !== undefined;
}

/**
 * Where each value of valid JSON is. An array's members are named by index.
 * @param {string} source
 */
export function outline(source) {
  /** @type {Outline} */
  const whole = { start: 0, end: source.length, members: [] };
  const open = [whole];
  const tokens = tokenize(source);
  tokens.forEach(({ text, start, end }, i) => {
    const parent = open[open.length - 1];
    if (text === "}" || text === "]") {
      parent.end = end;
      open.pop();
    } else if (text !== "," && text !== ":" && tokens[i + 1]?.text !== ":") {
      const label = tokens[i - 1]?.text === ":" ? tokens[i - 2] : undefined;
      const value = { start, end, members: [] };
      const name = label ? JSON.parse(label.text) : String(parent.members.length);
      parent.members.push({ name, start: label?.start ?? start, value });
      if (text === "{" || text === "[") open.push(value);
    }
  });
  return whole.members[0].value;
}

/**
 * None, unless the text is an object.
 * @param {string} source
 */
function topMembers(source) {
  return isObject(source) ? outline(source).members : [];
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
  for (const step of pointer.split("/").slice(1)) {
    const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
    const member = memberNamed(found?.value.members ?? topMembers(source), name);
    if (!member) break;
    found = member;
  }
  return found && { start: found.start, end: found.value.end };
}

/**
 * The JSON text of each field at the top of a request, by its name in lower case.
 * @param {string} source
 */
export function fieldsOf(source) {
  return new Map(topMembers(source).map(({ name, value }) => [name.toLowerCase(), source.slice(value.start, value.end)]));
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
  const members = topMembers(source);
  if (members.length === 0) return `{\n  ${added}\n}`;
  const member = memberNamed(members, name);
  if (member) return source.slice(0, member.value.start) + json + source.slice(member.value.end);

  const lastScalar = members.findLast(({ value }) => !"{[".includes(source[value.start]));
  const { end } = (lastScalar ?? members[members.length - 1]).value;
  const indent = source.slice(source.indexOf("{") + 1, members[0].start) || " ";
  return `${source.slice(0, end)},${indent}${added}${source.slice(end)}`;
}

/**
 * @param {string} source
 * @param {string} name
 */
export function withoutField(source, name) {
  const members = topMembers(source);
  const member = memberNamed(members, name);
  if (!member) return source;
  if (members.length === 1) return "{}";
  const index = members.indexOf(member);
  const [start, end] = index > 0 ? [members[index - 1].value.end, member.value.end] : [member.start, members[1].start];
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
