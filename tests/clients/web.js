// What the tests of the JavaScript client share: a web host, Chromium, and a look at the example's canvas.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { design } from "../../api/clients/javascript/example-design.js";

/** Like many hosts, this one does not know .wasm. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves until the test ends, and returns its URL. */
export async function serve(context, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

export function serveFolder(context, folder) {
  return serve(context, async (request, response) => {
    const path = join(folder, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    const file = request.method === "GET" ? await readFile(path).catch(() => null) : null;
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(file);
  });
}

export async function startChromium(context) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  context.after(() => browser.close());
  return browser;
}

/** The example at `url`, which ends in ? or &, shows the level that `client` gives: drawn rooms and a mission. */
export async function expectTheExample(page, url, client) {
  await page.goto(`${url}seed=attic`);
  assert.equal(await page.getByText(/^(Seed|No level)/).textContent(), "Seed attic: 12 rooms");

  const { tiles, keys } = await client.createDungeon({ ...design, seed: "attic" });
  assert.deepEqual([keys.length, tiles.rows.join().includes("%")], [3, true]);
  const drawn = await page.locator("canvas").evaluate((canvas, { width, rows }) => {
    const side = canvas.width / width;
    const symbolAt = (x, y) => {
      const pixel = canvas.getContext("2d").getImageData(x * side, y * side, 1, 1).data.join();
      return { "0,0,0,0": " ", "74,74,94,255": "#", "105,112,138,255": "%" }[pixel] ?? ".";
    };
    return rows.map((row, y) => [...row].map((_, x) => symbolAt(x, y)).join(""));
  }, tiles);
  assert.deepEqual(drawn, tiles.rows.map((row) => row.replace(/[^ #%]/g, ".")));
}
