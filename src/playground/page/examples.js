// Requests to start from, at least one for each layout, and a run.

import { printed } from "./json-print.js";

/**
 * @param {Record<string, string>} types of the rooms that are not normal
 * @param {string[]} walks each a run of rooms that are joined in turn
 */
function freeGraph(types, walks) {
  const runs = walks.map((walk) => walk.split(" "));
  return {
    rules: "free",
    nodes: [...new Set(runs.flat())].map((id) => (types[id] ? { id, type: types[id] } : { id })),
    edges: runs.flatMap((run) => run.slice(1).map((to, i) => ({ from: run[i], to }))),
  };
}

const furnishing = {
  items: [
    { id: "chest", width: 2, placement: "wall", roomTypes: ["treasure", "secret"], table: "hoard" },
    { id: "urn", min: 0, max: 3, placement: "corner" },
    { id: "goblin", min: 1, max: 3, placement: "open", walkable: true, roomTypes: ["normal"] },
  ],
  tables: [
    {
      id: "hoard",
      maxRolls: 3,
      entries: [
        { id: "coin", weight: 5, max: 30 },
        { id: "elixir", weight: 2 },
        { id: "amulet", weight: 0.5 },
      ],
    },
  ],
};

const handmadeRooms = [
  { id: "cell", width: 7, height: 7 },
  {
    id: "colonnade",
    rotate: true,
    rows: [
      "######+######",
      "#...........#",
      "#..#.....#..#",
      "#...........#",
      "+...........+",
      "#...........#",
      "#..#.....#..#",
      "#...........#",
      "######+######",
    ],
  },
  {
    id: "rotunda",
    rows: [
      "  ###+###",
      " ##.....##",
      "##.......##",
      "#.........#",
      "#.........#",
      "+.........+",
      "#.........#",
      "#.........#",
      "##.......##",
      " ##.....##",
      "  ###+###",
    ],
  },
  {
    id: "arena",
    roomTypes: ["boss"],
    rows: [
      "   ####+####",
      "   #.......#",
      " ###.......###",
      " #...........#",
      "##..#.....#..##",
      "#.............#",
      "+.............+",
      "#.............#",
      "##..#.....#..##",
      " #...........#",
      " ###.......###",
      "   #.......#",
      "   ####+####",
    ],
  },
];

const floodedRooms = [
  { id: "dry", width: 11, height: 7 },
  {
    id: "ford",
    mirror: true,
    rows: [
      "######+######",
      "#.m.~~......#",
      "#...~~....?.#",
      "#...==......#",
      "+...==......+",
      "#...==......#",
      "#.?.~~......#",
      "#..~~~....m.#",
      "######+######",
    ],
  },
];

const castle = freeGraph({ gate: "entrance", throne: "boss", hoard: "treasure", smith: "shop" }, [
  "gate yard hall gallery stairs throne",
  "yard stable barracks hall",
  "stable smith",
  "gallery chapel crypt library gallery",
  "crypt hoard",
  "hall kitchen",
]);

export const starterGraph = castle;

export const examples = [
  {
    name: "Adventure",
    about: "The grow layout with loops, locks, a secret room and loot",
    request: {
      seed: "ember",
      layout: "grow",
      rooms: 16,
      loops: 1,
      locks: 2,
      secretRooms: 1,
      specials: [
        { type: "shop", deadEnd: true },
        { type: "treasure", deadEnd: true },
      ],
      ...furnishing,
    },
  },
  { name: "Minimal", about: "The grow layout with its defaults", request: { seed: "first", rooms: 10 } },
  {
    name: "Door sets",
    about: "The templates layout, weighted towards long halls",
    request: {
      seed: "halls",
      layout: "templates",
      rooms: 18,
      roomWidth: 9,
      roomHeight: 7,
      templates: [
        ...["N", "E", "S", "W"].map((doors) => ({ id: `end${doors}`, doors })),
        { id: "hallNS", doors: "NS", weight: 3 },
        { id: "hallEW", doors: "EW", weight: 3 },
        { id: "crossing", doors: "NESW" },
      ],
    },
  },
  {
    name: "Drawn rooms",
    about: "The templates layout with rooms drawn in text",
    request: {
      seed: "temple",
      layout: "templates",
      rooms: 11,
      locks: 1,
      sealDoors: true,
      templates: handmadeRooms,
    },
  },
  {
    name: "Caves",
    about: "The corridors layout",
    request: {
      seed: "grotto",
      layout: "corridors",
      rooms: 10,
      loops: 1,
      locks: 1,
      roomWidth: 21,
      roomHeight: 17,
      specials: [{ type: "spring", deadEnd: true }],
      items: [
        { id: "pool", min: 0, max: 1, width: 2, height: 2, placement: "open", margin: 1 },
        { id: "ore", min: 1, max: 4, placement: "wall" },
        { id: "spider", min: 2, max: 4, walkable: true, roomTypes: ["normal"] },
      ],
    },
  },
  {
    name: "Castle graph",
    about: "The graph layout: the same plan, drawn anew on each seed",
    request: {
      seed: "keep",
      layout: "graph",
      locks: 1,
      graph: castle,
      templates: handmadeRooms,
      ...furnishing,
    },
  },
  {
    name: "Roguelike",
    about: "The packed layout: rooms of many shapes that fill a map of one size",
    request: {
      seed: "delve",
      layout: "packed",
      rooms: 18,
      mapWidth: 80,
      mapHeight: 48,
      loops: 3,
      secretRooms: 1,
      specials: [{ type: "treasure", deadEnd: true }],
      ...furnishing,
    },
  },
  {
    name: "Tomb mission",
    about: "A graph with small keys, a bow, a drop and a shortcut. Change it in the Mission tab",
    request: {
      seed: "barrow",
      keyTypes: [{ id: "small", consumed: true }, { id: "bow" }],
      graph: {
        rules: "free",
        nodes: [
          { id: "gate", type: "entrance" },
          { id: "hall" },
          { id: "well", gives: ["small"] },
          { id: "cellar", gives: ["small"] },
          { id: "armoury", gives: ["bow"] },
          { id: "vault", type: "treasure" },
          { id: "lair", type: "boss" },
        ],
        edges: [
          { from: "gate", to: "hall" },
          { from: "hall", to: "well" },
          { from: "well", to: "cellar", oneWay: true },
          { from: "cellar", to: "gate", shortcut: true },
          { from: "gate", to: "vault", needs: ["small"] },
          { from: "hall", to: "armoury", needs: ["small"] },
          { from: "hall", to: "lair", needs: ["bow"] },
        ],
      },
      ...furnishing,
    },
  },
  {
    name: "Flooded keep",
    about: "Small keys, a boss key and a one-way door, in rooms with terrain and markers",
    request: {
      seed: "sluice",
      layout: "templates",
      rooms: 14,
      sealDoors: true,
      oneWays: 1,
      shortcuts: 1,
      keyTypes: [
        { id: "small", consumed: true, locks: 2 },
        { id: "crown", locks: 1 },
      ],
      legend: [
        { symbol: "~", tile: "solid" },
        { symbol: "=", tile: "terrain" },
        { symbol: "m", marker: "spawn" },
        { symbol: "?", oneOf: "..~" },
      ],
      templates: floodedRooms,
      items: [{ id: "eel", marker: "spawn", walkable: true, chance: 0.7 }],
    },
  },
  {
    name: "Run",
    about: "Five floors whose stairs line up, with more foes on each and relics that drop once",
    request: {
      seed: "descent",
      floors: [
        { count: 2, rooms: 8, locks: 1 },
        { count: 2, layout: "packed", rooms: 12, loops: 2 },
        { layout: "corridors", rooms: 7, roomWidth: 21, roomHeight: 17 },
      ],
      budgets: [{ id: "foes", base: 2, perFloor: 1 }],
      items: [
        { id: "chest", per: "dungeon", placement: "wall", table: "relics" },
        { id: "rat", budget: "foes", walkable: true, roomTypes: ["normal"] },
        { id: "ogre", budget: "foes", cost: 4, walkable: true, roomTypes: ["normal"] },
      ],
      tables: [
        { id: "relics", once: true, fallback: "coins", entries: [{ id: "orb" }, { id: "horn" }, { id: "mask" }] },
        { id: "coins", entries: [{ id: "gold", min: 20, max: 50 }] },
      ],
    },
  },
  {
    name: "300 rooms",
    about: "The grow layout at size",
    request: { seed: "sprawl", rooms: 300, roomWidth: 7, roomHeight: 5, loops: 8, locks: 4, secretRooms: 6 },
  },
].map((example) => ({ ...example, request: printed({ version: 2, ...example.request }) }));
