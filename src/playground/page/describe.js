// Words for the parts of a dungeon.

/**
 * The parts of a reply that the page reads.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{room: number, x: number, y: number}} Mark
 * @typedef {{id: string, count: number}} Stack
 * @typedef {Box & {item: string, room: number, rotation?: number, loot: Stack[]}} Placement
 * @typedef {Box & {id: number, type: string, name: string, depth: number, template: string, rotation: number,
 *   centerX: number, centerY: number, mirrored?: boolean, zone?: number}} Room
 * @typedef {{from: number, to: number, secret: boolean, lock: number, length: number, fromX: number,
 *   fromY: number, toX: number, toY: number, width?: number, needs?: string[], oneWay?: boolean,
 *   shortcut?: boolean, warp?: boolean}} Link
 * @typedef {{seed: string, floor: number, entrance: Mark, boss: Mark, rooms: Room[], links: Link[],
 *   keys: (Mark & {lock: number, id?: string})[], markers?: (Mark & {marker: string})[],
 *   solution?: number[], exit?: Mark, placements: Placement[], tiles: {width: number, height: number}}} Dungeon
 *
 * @typedef {{title: string, facts: Record<string, string>}} Description an empty fact is not shown
 * @typedef {Box & {room: number, describe: () => Description}} Thing what can be pointed at in a room or a corridor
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
 * What sets a link apart from a plain door, for someone who stands in this room.
 * @param {Link} link
 * @param {number} room
 */
function rulesOf({ from, secret, lock, needs, oneWay, shortcut, warp }, room) {
  return [
    warp && "warp",
    secret && "secret",
    lock && `lock ${needs?.join(" + ") ?? lock}`,
    oneWay && (from === room ? "one way" : "no way back"),
    shortcut && (from === room ? "shortcut" : "opens from there"),
  ].filter(Boolean);
}

/**
 * @param {Dungeon} dungeon
 * @param {number} id
 * @returns {Description}
 */
export function describeRoom({ rooms, links, keys, placements }, id) {
  const { name, type, depth, template, rotation, mirrored, zone, x, y, width, height } = rooms[id];
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const { item } of placements.filter(({ room }) => room === id))
    copies.set(item, (copies.get(item) ?? 0) + 1);
  const exits = links
    .filter(({ from, to }) => from === id || to === id)
    .map((link) => {
      const rules = rulesOf(link, id).join(", ");
      return `${link.from === id ? link.to : link.from}${rules && ` (${rules})`}`;
    });
  return {
    title: `Room ${id}: ${name || type}`,
    facts: {
      type: name && type,
      depth: String(depth),
      zone: zone ? String(zone) : "",
      floor: `${width} × ${height} at ${x}, ${y}`,
      template: [template, mirrored && "mirrored", rotation && `turned ${rotation}°`].filter(Boolean).join(", "),
      "leads to": exits.join(", "),
      holds: keys
        .filter(({ room }) => room === id)
        .map((key) => `key ${key.id ?? key.lock}`)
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
function describeLink({ keys }, { from, to, secret, lock, length, width = 1, needs, oneWay, shortcut, warp }) {
  const opening = keys.filter((key) => (needs && key.id ? needs.includes(key.id) : key.lock === lock));
  const rooms = [...new Set(opening.map(({ room }) => room))];
  return {
    title: warp ? "Warp" : secret ? "Secret door" : lock ? `Lock ${needs?.join(" + ") ?? lock}` : "Door",
    facts: {
      joins: `rooms ${from} and ${to}`,
      way: oneWay ? `only from room ${from}` : shortcut ? `opens from room ${from}` : "",
      length: warp ? "" : counted(length, "tile"),
      width: width > 1 ? counted(width, "tile") : "",
      needs: warp || secret ? (needs?.join(" + ") ?? "") : "",
      key: rooms.length > 0 ? `in ${rooms.length > 1 ? "rooms" : "room"} ${rooms.join(", ")}` : "",
    },
  };
}

/**
 * The first and the last row of a link. Its two points are on their top or left edge.
 * @param {Dungeon} dungeon
 * @param {Link} link
 * @returns {Thing[]}
 */
function endsOf(dungeon, link) {
  const span = link.warp ? 1 : (link.width ?? 1);
  const ends = [
    { x: link.fromX, y: link.fromY, room: link.from },
    { x: link.toX, y: link.toY, room: link.to },
  ];
  return ends.map((end) => {
    const room = dungeon.rooms[end.room];
    const upright = end.x < room.x || end.x >= room.x + room.width;
    return { ...end, width: upright ? 1 : span, height: upright ? span : 1, describe: () => describeLink(dungeon, link) };
  });
}

/**
 * @param {Placement} placement
 * @returns {Description}
 */
function describePlacement({ item, room, x, y, width, height, rotation, loot }) {
  const footprint = `${width} × ${height} at ${x}, ${y}`;
  return {
    title: item,
    facts: {
      room: room < 0 ? "none: in a corridor" : String(room),
      footprint: rotation ? `${footprint}, turned ${rotation}°` : footprint,
      loot: listed(loot.map(({ id, count }) => [id, count])),
    },
  };
}

/**
 * @param {string} title
 * @param {Mark} mark
 * @returns {Thing}
 */
function marked(title, { room, x, y }) {
  return { room, x, y, width: 1, height: 1, describe: () => ({ title, facts: { room: String(room), tile: `${x}, ${y}` } }) };
}

/**
 * The marks, items, doors and markers. Of two on one tile, the one on top comes first.
 * @param {Dungeon} dungeon
 * @returns {Thing[]}
 */
export function thingsOf(dungeon) {
  const { entrance, boss, exit, keys, placements, links, markers = [] } = dungeon;
  return [
    marked("Start", entrance),
    marked("Boss", boss),
    ...(exit && exit.room >= 0 ? [marked("Exit", exit)] : []),
    ...keys.map((key) => marked(`Key ${key.id ?? key.lock}`, key)),
    ...placements.map((placement) => ({ ...placement, describe: () => describePlacement(placement) })),
    ...links.flatMap((link) => endsOf(dungeon, link)),
    ...markers.map((marker) => marked(`Marker ${marker.marker}`, marker)),
  ];
}
