// The JavaScript client against real daemons, and its example in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dungeond, DungeondError } from "../../api/clients/javascript/dungeond.js";
import { METHODS, samples } from "./samples.js";
import { expectTheExample, serve, serveFolder, startChromium } from "./web.js";

const { OPEN_DAEMON, KEYED_DAEMON, API_KEY } = process.env;
const client = new Dungeond(`${OPEN_DAEMON}/`);

for (const { name, route, request } of samples) {
  test(`${METHODS[route]} returns the reply to ${name}`, async () => {
    const direct = await fetch(`${OPEN_DAEMON}/${route}`, { method: "POST", body: JSON.stringify(request) });
    assert.deepEqual(await client[METHODS[route]](request), await direct.json());
  });
}

test("renderDungeon returns the picture", async () => {
  assert.match(await client.renderDungeon({ seed: "a" }, "svg"), /<svg/);
});

test("renderRun returns the picture", async () => {
  assert.match(await client.renderRun({ seed: "a", floors: [{ count: 2 }] }, "text"), /floor 1[^]*floor 2/);
});

test("a preset is asked for by its name", async () => {
  assert.deepEqual(await client.listPresets(), { presets: [{ name: "crypt" }, { name: "descent" }] });
  const level = await client.createDungeonFromPreset("crypt", { seed: "a&b=洞 +", floor: 3, revision: undefined });
  assert.deepEqual([level.seed, level.floor], ["a&b=洞 +", 3]);
  assert.equal((await client.createRunFromPreset("descent", { seed: 0 })).seed, "0");
  assert.match(await client.renderPreset("descent", { floor: 2 }, "tmx"), /^<\?xml/);
  for (const name of ["../deck", "..", ".", "", "crypt?"]) {
    await assert.rejects(client.createDungeonFromPreset(name), { status: 404 });
  }
  await assert.rejects(client.createDungeonFromPreset("descent"), /Call createRunFromPreset/);
  await assert.rejects(client.createRunFromPreset("crypt"), /Call createDungeonFromPreset/);
});

test("a refusal carries its problem", async () => {
  const error = await client.createDungeon({ rooms: 0 }).catch((thrown) => thrown);
  assert.ok(error instanceof DungeondError);
  assert.deepEqual([error.status, error.problem.code, error.problem.pointer], [400, "out_of_range", "/rooms"]);
  assert.equal(error.message, error.problem.detail);
});

test("the API key is sent", async () => {
  await assert.rejects(new Dungeond(KEYED_DAEMON).createDeck(), { status: 401 });
  assert.equal((await new Dungeond(KEYED_DAEMON, { apiKey: API_KEY }).createDeck()).cards.length, 16);
});

test("a proxy's error page is an error without a problem", async (context) => {
  const proxy = await serve(context, (_, response) => response.writeHead(502).end("<h1>Bad Gateway</h1>"));
  await assert.rejects(new Dungeond(proxy).createDeck(), { status: 502, problem: undefined });
});

test("a silent server meets the timeout", async (context) => {
  const silent = await serve(context, () => {});
  await assert.rejects(new Dungeond(silent, { timeoutMs: 50 }).createDeck(), { name: "TimeoutError" });
});

test("the example draws the level from another origin", async (context) => {
  const site = await serveFolder(context, new URL("../../api/clients/javascript", import.meta.url).pathname);
  const page = await (await startChromium(context)).newPage();
  await expectTheExample(page, `${site}/example.html?daemon=${OPEN_DAEMON}&`, client);
});

test("going offline without the module names the file", async () => {
  await assert.rejects(Dungeond.offline(), /module cannot be loaded from file:.*dungeond\.wasm/);
});
