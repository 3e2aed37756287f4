// The example's request: twelve drawn rooms, two small keys, and a boss key.

/** @type {import("./dungeond.js").Schemas["DungeonRequest"]} */
export const design = {
  layout: "templates",
  sealDoors: true,
  rooms: 12,
  loops: 1,
  keyTypes: [
    { id: "small", consumed: true, locks: 2 },
    { id: "boss", locks: 1 },
  ],
  legend: [
    { symbol: "O", tile: "solid" },
    { symbol: "?", oneOf: "..O" },
  ],
  templates: [
    {
      id: "pillars",
      rows: [
        "#####+#####",
        "#.........#",
        "#..O...O..#",
        "#.........#",
        "+.........+",
        "#.........#",
        "#..O...O..#",
        "#.........#",
        "#####+#####",
      ],
    },
    {
      id: "ruin",
      rows: [
        "#####+#####",
        "###.....###",
        "#.........#",
        "#...???...#",
        "+...?O?...+",
        "#...???...#",
        "#.........#",
        "###.....###",
        "#####+#####",
      ],
    },
  ],
  items: [{ id: "chest", width: 2, placement: "wall" }],
};
