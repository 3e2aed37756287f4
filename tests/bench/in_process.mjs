// The WebAssembly module beside a JavaScript generator, in one process and in alternating rounds.
// usage: node in_process.mjs UNPACKED_NPM_PACKAGE REQUEST.json
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { generators } from "./peer_generators.mjs";

const ROUNDS = 9;
const CALLS = 2000;

const [folder, requestFile] = process.argv.slice(2);
const { Dungeond } = await import(pathToFileURL(join(folder, "dungeond.js")).href);
const dungeond = await Dungeond.offline();
const request = JSON.parse(readFileSync(requestFile, "utf8"));
const reply = await dungeond.renderDungeon(request, "json");

const subjects = {
  "dungeond's `createDungeon`": (seed) => dungeond.createDungeon({ ...request, seed }),
  "its reply as text": (seed) => dungeond.renderDungeon({ ...request, seed }, "json"),
  "`JSON.parse` of that text": () => JSON.parse(reply),
  "`@mikewesthad/dungeon`": generators.bareDungeon,
};
const rounds = Object.keys(subjects).map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, generate] of Object.values(subjects).entries()) {
    const start = performance.now();
    for (let call = 0; call < CALLS; call++) await generate(round * CALLS + call);
    rounds[index].push((1000 * (performance.now() - start)) / CALLS);
  }
}

const medians = rounds.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log("| In Node.js | µs for a level | Times the peer's rate |\n|---|--:|--:|");
for (const [index, name] of Object.keys(subjects).entries()) {
  console.log(`| ${name} | ${medians[index].toFixed(0)} | ${(medians.at(-1) / medians[index]).toFixed(2)} |`);
}
const wasm = readFileSync(join(folder, "dungeond.wasm"));
console.log(`\nThe module has ${wasm.length} bytes, or ${gzipSync(wasm, { level: 9 }).length} gzipped.`);
