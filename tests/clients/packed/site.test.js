// The playground as a static site, below a path on a host that serves only files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { serveFolder, startChromium } from "../web.js";

const site = readdirSync("dist").findLast((name) => /^dungeond-playground-[\d.]+\d$/.test(name));

async function open(context, request, prepare = () => {}) {
  const url = `${await serveFolder(context, "dist")}/${site}/`;
  const page = await (await startChromium(context)).newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.ok() || faults.push(response.url()));
  page.on("request", (sent) => sent.url().startsWith(url) || sent.url().startsWith("blob:") || faults.push(sent.url()));
  context.after(() => assert.deepEqual(faults, []));
  await prepare(page);
  await page.goto(`${url}#${new URLSearchParams({ request: JSON.stringify(request) })}`);
  return page;
}

test("it draws a level, and downloads the daemon's bytes", async (context) => {
  const request = { seed: "地下", version: 2, rooms: 7, locks: 1 };
  const page = await open(context, request);
  await page.locator("#map [data-room]").nth(6).waitFor({ state: "attached" });
  await page.getByText("Download", { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator('[data-format="json"]').click()]);
  const expected = await fetch(`${process.env.OPEN_DAEMON}/dungeon`, { method: "POST", body: JSON.stringify(request) });
  assert.equal(readFileSync(await download.path(), "utf8"), await expected.text());
});

test("it shows a refusal", async (context) => {
  const page = await open(context, { rooms: 500, gridWidth: 20, gridHeight: 20 });
  await page.getByText(/500 rooms cannot fit/).first().waitFor();
});

test("its other views work, and its command names a daemon", async (context) => {
  const page = await open(context, { seed: 1 });
  await page.locator("#tab-seeds").click();
  await page.locator("#sheet svg, #sheet img").nth(11).waitFor();
  await page.getByRole("button", { name: "Copy as curl" }).click();
  await page.getByText("Command copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /'http:\/\/localhost:8080\/dungeon'/);
  await page.locator("#tab-memory").click();
  await page.locator("#board button").nth(15).waitFor();
});

test("it says so if the module does not load", async (context) => {
  const spoil = (page) => page.context().route("**/*.wasm", (route) => route.fulfill({ body: "<html>" }));
  const page = await open(context, { seed: 1 }, spoil);
  await page.getByText(/The generator did not start/).first().waitFor();
});

test("it shows the floors of a run, and a survey of one", async (context) => {
  const page = await open(context, { seed: 1, floors: [{ rooms: 2 }, { rooms: 5 }] });
  await page.locator("#floor-below").click();
  await page.locator("#map [data-room]").nth(4).waitFor({ state: "attached" });
  await page.locator("#tab-survey").click();
  await page.locator("#charts button").first().click();
  await page.locator("#bar-sheet img").first().waitFor();
});
