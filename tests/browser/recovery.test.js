// The playground: a daemon that is slow, down or refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, seedDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

const mapDimmed = (page) => page.waitForFunction(() => getComputedStyle(document.getElementById("map")).opacity < 0.5);
const settled = (page) => page.locator("#stage[data-state=current]").waitFor({ state: "attached" });

test("a slow daemon gets a busy sign, then a timeout and a retry", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await seedDrawn(page, "a");
  await page.clock.install();
  const held = new Promise((resolve) => page.route("**/dungeon", resolve, { times: 1 }));
  await page.fill("#field-seed", "b");
  await held;
  assert.equal(await page.textContent("#status"), "Generating…");
  await mapDimmed(page);
  await page.clock.fastForward(20_000);
  await page.getByText("No answer came in 20 seconds.").waitFor();
  await page.getByRole("button", { name: "Retry" }).click();
  await seedDrawn(page, "b");
  await settled(page);
  assert.equal(await page.textContent("#status"), "");
});

test("the map of an earlier request does not pass for a refused one", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await seedDrawn(page, "a");
  await page.fill("#field-rooms", "0");
  await page.getByRole("button", { name: "See why" }).click();
  assert.equal(await page.evaluate(() => document.activeElement.id), "problem");
  await mapDimmed(page);
});

test("every view recovers by itself once the daemon is back", async (t) => {
  const page = await open(t, { request: { seed: "a", rooms: 2 } });
  await seedDrawn(page, "a");
  for (const [view, content, fail] of [
    ["seeds", "#sheet button:nth-child(12) img", (route) => route.abort()],
    ["survey", "#charts figure", (route) => route.fulfill({ status: 502, body: "<html>" })],
    ["memory", "#board button", (route) => route.abort()],
  ]) {
    await page.route("**", fail);
    await page.click(`#tab-${view}`);
    await page.getByRole("button", { name: "Retry" }).waitFor();
    await page.unroute("**");
    await page.locator(content).first().waitFor();
    await settled(page);
  }
  assert.equal(await page.locator("#sheet p").count(), 0);
});

test("the controls come once their description does", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await page.route("**/openapi.json", (route) => route.abort(), { times: 1 });
  await page.reload();
  await page.locator("#field-rooms").waitFor();
  await seedDrawn(page, "a");
});

test("the seeds that work are shown when the current one is refused", async (t) => {
  const page = await open(t, { request: { seed: "a", rooms: 2 } });
  const refusal = { status: 422, contentType: "application/problem+json", body: '{"detail": "No luck."}' };
  await page.route("**/dungeon*", (route) =>
    ["b", "3"].includes(route.request().postDataJSON().seed) ? route.fulfill(refusal) : route.continue(),
  );
  await page.fill("#field-seed", "b");
  await page.locator("#problem", { hasText: "No luck." }).waitFor();
  await page.click("#tab-seeds");
  await page.locator("#sheet img").nth(10).waitFor();
  assert.equal(await page.textContent("#sheet button:nth-child(3)"), "No luck.seed 3");
});
