// Words for the parts of a dungeon.

/**
 * The parts of a reply that the page reads.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{room: number, x: number, y: number}} Mark
 * @typedef {{id: string, count: number}} Stack
 * @typedef {Box & {item: string, room: number, loot: Stack[]}} Placement
 * @typedef {Box & {id: number, type: string, name: string, depth: number, template: string, rotation: number,
 *   centerX: number, centerY: number}} Room
 * @typedef {{from: number, to: number, secret: boolean, lock: number, length: number, fromX: number,
 *   fromY: number, toX: number, toY: number}} Link
 * @typedef {{seed: string, floor: number, entrance: Mark, boss: Mark, rooms: Room[], links: Link[],
 *   keys: (Mark & {lock: number})[], placements: Placement[], tiles: {width: number, height: number}}} Dungeon
 *
 * @typedef {{title: string, facts: Record<string, string>}} Description an empty fact is not shown
 */

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Dungeon} dungeon */
export function summarize({ rooms, placements, tiles }) {
  return `${counted(rooms.length, "room")} · ${counted(placements.length, "item")} · ${tiles.width} × ${tiles.height} tiles`;
}

/** @param {Iterable<[string, number]>} counts */
function listed(counts) {
  return Array.from(counts, ([id, count]) => `${count} × ${id}`).join(", ");
}

/**
 * @param {Dungeon} dungeon
 * @param {number} id
 * @returns {Description}
 */
export function describeRoom({ rooms, links, keys, placements }, id) {
  const { name, type, depth, template, rotation, x, y, width, height } = rooms[id];
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const { item } of placements.filter(({ room }) => room === id))
    copies.set(item, (copies.get(item) ?? 0) + 1);
  const exits = links
    .filter(({ from, to }) => from === id || to === id)
    .map(
      ({ from, to, secret, lock }) =>
        `${from === id ? to : from}${secret ? " (secret)" : lock ? ` (lock ${lock})` : ""}`,
    );
  return {
    title: `Room ${id}: ${name || type}`,
    facts: {
      type: name && type,
      depth: String(depth),
      floor: `${width} × ${height} at ${x}, ${y}`,
      template: rotation ? `${template}, turned ${rotation}°` : template,
      "leads to": exits.join(", "),
      holds: keys
        .filter(({ room }) => room === id)
        .map(({ lock }) => `key ${lock}`)
        .join(", "),
      items: listed(copies),
    },
  };
}

/**
 * @param {Dungeon} dungeon
 * @param {Link} link
 * @returns {Description}
 */
function describeLink({ keys }, { from, to, secret, lock, length }) {
  const key = keys.find((each) => each.lock === lock);
  return {
    title: secret ? "Secret door" : lock ? `Lock ${lock}` : "Door",
    facts: {
      joins: `rooms ${from} and ${to}`,
      length: counted(length, "tile"),
      key: key ? `in room ${key.room}` : "",
    },
  };
}

/**
 * The item, mark or door on a tile, if there is one.
 * @param {Dungeon} dungeon
 * @param {number} x
 * @param {number} y
 * @returns {Description | undefined}
 */
export function describeTile(dungeon, x, y) {
  const isHere = (/** @type {Mark} */ mark) => mark.x === x && mark.y === y;
  const marks = [
    { title: "Start", ...dungeon.entrance },
    { title: "Boss", ...dungeon.boss },
    ...dungeon.keys.map((key) => ({ title: `Key ${key.lock}`, ...key })),
  ];
  const mark = marks.find(isHere);
  if (mark) return { title: mark.title, facts: { room: String(mark.room), tile: `${x}, ${y}` } };

  const placement = dungeon.placements.find(
    (at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height,
  );
  if (placement) {
    const { item, room, width, height, loot } = placement;
    const footprint = `${width} × ${height} at ${placement.x}, ${placement.y}`;
    return {
      title: item,
      facts: { room: String(room), footprint, loot: listed(loot.map(({ id, count }) => [id, count])) },
    };
  }
  const link = dungeon.links.find(
    (at) => (at.fromX === x && at.fromY === y) || (at.toX === x && at.toY === y),
  );
  return link && describeLink(dungeon, link);
}
