// The JavaScript client against real daemons, and its example in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Dungeond, DungeondError } from "../../api/clients/javascript/dungeond.js";
import { samples } from "./samples.js";

const { OPEN_DAEMON, KEYED_DAEMON, API_KEY } = process.env;
const client = new Dungeond(`${OPEN_DAEMON}/`);
const METHODS = {
  dungeon: "createDungeon",
  run: "createRun",
  survey: "takeSurvey",
  placements: "createPlacements",
  loot: "rollLoot",
  deck: "createDeck",
  "deck/replay": "replayDeck",
  "deck/play": "playDeck",
  "graph/validate": "validateGraph",
};

/** Serves until the test ends, and returns its URL. */
async function serve(context, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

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
  const site = await serve(context, async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = await readFile(new URL(`../../api/clients/javascript${pathname}`, import.meta.url)).catch(() => null);
    response.writeHead(file ? 200 : 404, { "Content-Type": pathname.endsWith(".js") ? "text/javascript" : "text/html" });
    response.end(file);
  });
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site}/example.html?seed=attic&daemon=${OPEN_DAEMON}`);
  assert.equal(await page.getByText(/^(Seed|No level)/).textContent(), "Seed attic: 12 rooms");

  const { tiles } = await client.createDungeon({ seed: "attic", rooms: 12, locks: 1 });
  const drawn = await page.locator("canvas").evaluate((canvas, { width, rows }) => {
    const side = canvas.width / width;
    const symbolAt = (x, y) => {
      const pixel = canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data.join();
      return { "0,0,0,0": " ", "74,74,94,255": "#" }[pixel] ?? ".";
    };
    return rows.map((row, y) => [...row].map((_, x) => symbolAt(x, y)).join(""));
  }, tiles);
  assert.deepEqual(drawn, tiles.rows.map((row) => row.replace(/[^ #]/g, ".")));
});
