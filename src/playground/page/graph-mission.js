// Reads the mission out of a request, as leniently as the daemon does, and passes over what has the wrong shape.

/**
 * `index` is a part's place in the request's list. `key` tells it from the others across edits.
 * @typedef {{index: number, key: string, id: string, idValue: string | number, type: string, kind: string,
 *   template: string, chance: string, gives: string[]}} GraphNode its index is -1 if only edges name it
 * @typedef {{index: number, key: string, from: number, to: number, needs: string[], oneWay: boolean,
 *   shortcut: boolean, secret: boolean, warp: boolean, minRooms: string, maxRooms: string,
 *   roomType: string}} GraphEdge its ends are places in the mission's nodes
 * @typedef {{index: number, id: string, consumed: boolean, held: string}} KeyType
 * @typedef {{nodes: GraphNode[], edges: GraphEdge[], keyTypes: KeyType[], templates: string[], strict: boolean,
 *   allowSoftlocks: boolean}} Mission
 * @typedef {{node?: number, edge?: number}} Choice a place in the mission's nodes or edges, or neither
 */

/** @param {unknown} value */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
function isLeftOut(value) {
  return value === undefined || value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>} by names in lower case
 */
function fieldsIn(value) {
  const entries = isRecord(value) ? Object.entries(Object(value)) : [];
  return Object.fromEntries(entries.map(([name, field]) => [name.toLowerCase(), field]));
}

/** @type {(value: unknown) => string} */
const textOf = (value) => (typeof value === "string" || typeof value === "number" ? String(value) : "");
/** @type {(value: unknown) => string} */
const wordOf = (value) => textOf(value).trim().toLowerCase();
/** @type {(value: unknown) => unknown[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);
/** @type {(value: unknown) => boolean} */
const isOn = (value) => value === true || wordOf(value) === "true";

/**
 * The entries of a list that have all these fields, each with its index.
 * @param {unknown} list
 * @param {...string} required
 */
function entriesOf(list, ...required) {
  return listOf(list)
    .map((entry, index) => ({ fields: fieldsIn(entry), index }))
    .filter(({ fields }) => required.every((name) => textOf(fields[name]) !== ""));
}

/**
 * Keeps the digits of an id that is too long for a number.
 * @param {string} _name
 * @param {unknown} value
 * @param {{source?: string}} [context]
 */
function exactly(_name, value, context) {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

/**
 * @param {Record<string, unknown>} fields
 * @param {number} index
 * @returns {GraphNode}
 */
function readNode({ id, type, template, chance, gives }, index) {
  return {
    index,
    key: textOf(id),
    id: textOf(id),
    idValue: typeof id === "number" ? id : textOf(id),
    type: textOf(type),
    kind: wordOf(type) || "normal",
    template: textOf(template),
    chance: textOf(chance),
    gives: listOf(gives).map(textOf),
  };
}

/** @param {Record<string, unknown>} graph */
function readGraph(graph) {
  const nodes = entriesOf(graph.nodes, "id").map(({ fields, index }) => readNode(fields, index));
  /** @type {Map<string, number>} */
  const firstWithId = new Map();
  nodes.forEach((node, i) => {
    if (firstWithId.has(node.id)) node.key += `\0${node.index}`;
    else firstWithId.set(node.id, i);
  });
  const nodeNamed = (/** @type {unknown} */ id) => {
    const node = firstWithId.get(textOf(id)) ?? nodes.push(readNode({ id }, -1)) - 1;
    firstWithId.set(textOf(id), node);
    return node;
  };
  const edges = entriesOf(graph.edges, "from", "to").map(({ fields, index }) => ({
    index,
    key: [textOf(fields.from), textOf(fields.to)].sort().join("\0"),
    from: nodeNamed(fields.from),
    to: nodeNamed(fields.to),
    needs: listOf(fields.needs).map(textOf),
    oneWay: isOn(fields.oneway),
    shortcut: isOn(fields.shortcut),
    secret: isOn(fields.secret),
    warp: isOn(fields.warp),
    minRooms: textOf(fields.minrooms),
    maxRooms: textOf(fields.maxrooms),
    roomType: textOf(fields.roomtype),
  }));
  return { nodes, edges };
}

/**
 * The mission, which may have no nodes, or else what keeps it from being read.
 * @param {string} source
 * @returns {Mission | string}
 */
export function readMission(source) {
  let parsed;
  try {
    parsed = JSON.parse(source.trim() || "{}", exactly);
  } catch {
    return "The request is not valid JSON yet.";
  }
  if (!isRecord(parsed)) return "The request must be a JSON object.";
  const request = fieldsIn(parsed);
  if (!isLeftOut(request.graph) && !isRecord(request.graph)) return "The request's graph must be an object.";
  const graph = fieldsIn(request.graph);
  const lists = Object.entries({ nodes: graph.nodes, edges: graph.edges, keyTypes: request.keytypes });
  const misshapen = lists.find(([, list]) => !isLeftOut(list) && !Array.isArray(list));
  if (misshapen) return `The request's ${misshapen[0]} must be a list.`;
  return {
    ...readGraph(graph),
    keyTypes: entriesOf(request.keytypes, "id").map(({ fields, index }) => ({
      index,
      id: textOf(fields.id),
      consumed: isOn(fields.consumed),
      held: textOf(fields.held),
    })),
    templates: entriesOf(request.templates, "id").map(({ fields }) => textOf(fields.id)),
    strict: wordOf(graph.rules) !== "free",
    allowSoftlocks: isOn(graph.allowsoftlocks),
  };
}

/**
 * @param {Mission} mission
 * @param {GraphEdge} edge
 */
export function edgeName({ nodes, strict }, { from, to, oneWay, shortcut }) {
  return `${nodes[from].id} ${strict || oneWay || shortcut ? "→" : "–"} ${nodes[to].id}`;
}

/**
 * The places in the mission's edges of those that touch a node.
 * @param {Mission} mission
 * @param {number} node
 */
export function edgesAt({ edges }, node) {
  return edges.flatMap(({ from, to }, edge) => (from === node || to === node ? [edge] : []));
}

/**
 * What the drawing shows of a node or an edge, in words.
 * @param {Mission} mission
 * @param {Choice} choice
 */
export function describeChoice(mission, choice) {
  const [node, edge] = [mission.nodes[choice.node ?? -1], mission.edges[choice.edge ?? -1]];
  if (node)
    return [node.id, node.index < 0 ? "missing" : node.kind, ...node.gives.map((id) => `key ${id}`)].join(", ");
  if (!edge) return "";
  const doors = [
    edge.oneWay && "one way",
    edge.shortcut && "shortcut",
    edge.secret && "secret",
    edge.warp && "warp",
  ];
  return [edgeName(mission, edge), ...edge.needs.map((id) => `needs ${id}`), ...doors.filter(Boolean)].join(", ");
}
