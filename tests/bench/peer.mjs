// Serves a JavaScript generator through Fastify. usage: node peer.mjs PORT dungeon|rot
import process from "node:process";
import dungeonPackage from "@mikewesthad/dungeon";
import Fastify from "fastify";
import * as ROT from "rot-js";

const Dungeon = dungeonPackage.default ?? dungeonPackage;

const generators = {
  dungeon(seed) {
    const dungeon = new Dungeon({
      width: 80,
      height: 50,
      randomSeed: String(seed),
      rooms: { width: { min: 7, max: 15 }, height: { min: 7, max: 11 }, maxRooms: 12 },
    });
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

const generate = generators[process.argv[3]];
const server = Fastify();
server.post("/dungeon", async (request) => generate(request.body.seed));
await server.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
