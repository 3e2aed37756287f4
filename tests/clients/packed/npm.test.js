// The npm package, installed outside the checkout: in Node.js, in Chromium, through Vite and through TypeScript.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as vite from "vite";
import { METHODS, samples } from "../samples.js";
import { expectTheExample, serveFolder, startChromium } from "../web.js";

const game = mkdtempSync(join(tmpdir(), "game-"));
after(() => rmSync(game, { recursive: true }));
writeFileSync(join(game, "package.json"), '{"type": "module"}');
const tarball = resolve("dist", readdirSync("dist").findLast((name) => /^dungeond-client-.*\.tgz$/.test(name)));
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: game });

const installed = join(game, "node_modules/dungeond-client");
writeFileSync(join(game, "client.js"), 'export * from "dungeond-client";');
const { Dungeond, DungeondError } = await import(pathToFileURL(join(game, "client.js")));
const { call, instantiate } = await import(pathToFileURL(join(installed, "offline.js")));
const wasm = readFileSync(join(installed, "dungeond.wasm"));
const online = new Dungeond(process.env.OPEN_DAEMON);
const offline = await Dungeond.offline();

const REFUSED = {
  out_of_range: { rooms: 0 },
  unknown_field: { 洞: 1 },
  impossible: { rooms: 500, gridWidth: 20, gridHeight: 20 },
  limit_exceeded: { seed: 1, rooms: 10000, roomWidth: 256, roomHeight: 256 },
  body_too_large: { seed: "洞".repeat(700_000) },
};

for (const { name, route, request } of samples) {
  test(`${METHODS[route]} gives the daemon's reply to ${name}`, async () => {
    assert.deepEqual(await offline[METHODS[route]](request), await online[METHODS[route]](request));
  });
}

test("every format has the daemon's text", async () => {
  const dungeon = { seed: "é洞🐉\ufeff", rooms: 4 };
  const run = { seed: 1, floors: [{ count: 2 }], only: 2 };
  for (const format of ["text", "svg", "tiled", "tmx"]) {
    assert.equal(await offline.renderDungeon(dungeon, format), await online.renderDungeon(dungeon, format));
    assert.equal(await offline.renderRun(run, format), await online.renderRun(run, format));
  }
});

test("errors are the daemon's", async () => {
  const attempts = [
    ...Object.entries(REFUSED).map(([code, request]) => [code, (client) => client.createDungeon(request)]),
    ["invalid_value", (client) => client.renderDungeon({}, "png")],
    ["not_found", (client) => client.createDungeonFromPreset("absent")],
  ];
  for (const [code, attempt] of attempts) {
    const [error, expected] = await Promise.all([offline, online].map((client) => attempt(client).catch((e) => e)));
    assert.ok(error instanceof DungeondError);
    assert.equal(error.problem.code, code);
    assert.deepEqual({ ...error, message: error.message }, { ...expected, message: expected.message });
  }
});

test("a request without a seed gets a new one each time", async () => {
  assert.notEqual((await offline.createDeck()).seed, (await offline.createDeck()).seed);
});

test("calls may overlap, also while a grown module is replaced", async () => {
  const requests = [{ seed: 1, rooms: 10000, roomWidth: 30, roomHeight: 30 }, { seed: 2 }, { seed: 3 }];
  const ask = (client) => Promise.all(requests.map((request) => client.renderDungeon(request, "text")));
  assert.deepEqual(await ask(offline), await ask(online));
});

test("the module may be given as bytes, compiled, or by its URL", async () => {
  for (const source of [wasm, await WebAssembly.compile(wasm), pathToFileURL(join(installed, "dungeond.wasm"))]) {
    assert.equal((await (await Dungeond.offline({ wasm: source })).createDeck()).cards.length, 16);
  }
});

// One instance, which the client would replace if it grew, so that a leak cannot hide.
test("memory does not grow over 100,000 calls", async () => {
  const exports = await instantiate(await WebAssembly.compile(wasm));
  const overBudget = { seed: 1, count: 100_000_000, tables: [] };
  const rare = [...Object.values(REFUSED), overBudget].map((request) => ["dungeon", JSON.stringify(request)]);
  rare.push(["dungeon", "[".repeat(100_000)], ...samples.map(({ route, request }) => [route, JSON.stringify(request)]));
  const common = (seed) => [
    ["dungeon", JSON.stringify({ seed, version: 1 + (seed % 2), items: [{ id: "urn" }] })],
    ["deck", "{}"],
    ["dungeon", '{"rooms": 0}'],
    ["loot", '{"tables": [{"id": "a'],
  ];
  const statuses = new Set();
  const play = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const [route, body] of [...common(round), ...(round % 2500 ? [] : rare)]) {
        statuses.add(call(exports, route, "json", body).status);
      }
    }
    // The allocator's free room hides a small leak from the memory's size, but not from where a large block lands.
    const probe = exports.malloc(1 << 19);
    exports.free(probe);
    return [exports.memory.buffer.byteLength, probe];
  };
  const warm = play(2501);
  assert.deepEqual(play(25_001), warm);
  assert.deepEqual([...statuses].sort(), [200, 400, 413, 422]);
  assert.equal(call(exports, "dungeon", "text", '{"seed":1}').text, await online.renderDungeon({ seed: 1 }, "text"));
});

test("the module is under 300 KB gzipped, and its licences come with it", () => {
  assert.ok(gzipSync(wasm).length < 300_000, `${gzipSync(wasm).length} bytes`);
  assert.match(readFileSync(join(installed, "THIRD-PARTY-NOTICES.txt"), "utf8"), /Lehtinen[^]*Frank Denis[^]*musl/);
});

test("TypeScript finds the types", () => {
  const source = readFileSync(new URL("../types.ts", import.meta.url), "utf8");
  writeFileSync(join(game, "game.ts"), source.replace(/"[./]+api\/.*dungeond\.js"/, '"dungeond-client"'));
  const tsc = new URL("../node_modules/.bin/tsc", import.meta.url).pathname;
  execFileSync(tsc, ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "game.ts"], { cwd: game });
});

test("the example needs no daemon in Chromium", async (context) => {
  const page = await (await startChromium(context)).newPage();
  await expectTheExample(page, `${await serveFolder(context, installed)}/example.html?`, online);
});

test("Vite builds and serves a game that imports the package", async (context) => {
  cpSync(join(installed, "example.html"), join(game, "index.html"));
  cpSync(join(installed, "example-design.js"), join(game, "example-design.js"));
  const example = readFileSync(join(installed, "example.js"), "utf8");
  writeFileSync(join(game, "example.js"), example.replace('from "./dungeond.js"', 'from "dungeond-client"'));
  const warnings = [];
  const customLogger = { ...vite.createLogger("silent"), warn: (text) => warnings.push(text) };
  const settings = { root: game, base: "./", configFile: false, customLogger };
  const page = await (await startChromium(context)).newPage();

  await vite.build(settings);
  assert.deepEqual(warnings, []);
  await expectTheExample(page, `${await serveFolder(context, game)}/dist/?`, online);

  const server = await vite.createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await expectTheExample(page, `${server.resolvedUrls.local[0]}?`, online);
});
