// The JavaScript generators that dungeond is measured against. Each takes a seed.
import dungeonPackage from "@mikewesthad/dungeon";
import * as ROT from "rot-js";

const Dungeon = dungeonPackage.default ?? dungeonPackage;

export const generators = {
  bareDungeon(seed) {
    return new Dungeon({
      width: 80,
      height: 50,
      randomSeed: String(seed),
      rooms: { width: { min: 7, max: 15 }, height: { min: 7, max: 11 }, maxRooms: 12 },
    });
  },
  dungeon(seed) {
    const dungeon = generators.bareDungeon(seed);
    const rooms = dungeon.rooms.map(({ x, y, width, height }) => ({ x, y, width, height }));
    return { rooms, rows: dungeon.tiles.map((row) => row.join("")) };
  },
  rot(seed) {
    ROT.RNG.setSeed(Number(seed));
    const map = new ROT.Map.Uniform(80, 50, {});
    const tiles = Array.from({ length: 50 }, () => new Array(80));
    map.create((x, y, wall) => {
      tiles[y][x] = wall;
    });
    const rooms = map.getRooms().map((room) => ({ x: room.getLeft(), y: room.getTop() }));
    return { rooms, rows: tiles.map((row) => row.join("")) };
  },
};
