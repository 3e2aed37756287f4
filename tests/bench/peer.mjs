// Serves a JavaScript generator through Fastify. usage: node peer.mjs PORT dungeon|rot
import process from "node:process";
import Fastify from "fastify";
import { generators } from "./peer_generators.mjs";

const generate = generators[process.argv[3]];
const server = Fastify();
server.post("/dungeon", async (request) => generate(request.body.seed));
await server.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
