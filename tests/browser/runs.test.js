// The playground: the floors of a run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { copied, downloaded, openPage, requestOf, roomsDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

const run = {
  seed: "a",
  floors: [{ count: 2, rooms: 3 }, { layout: "packed", rooms: 5 }],
  templates: [{ id: "cell", width: 5, height: 5 }],
  items: [{ id: "urn" }],
};

async function openLastFloor(t) {
  const page = await open(t, { request: run });
  await roomsDrawn(page, 3);
  await page.click("#floor-below");
  await page.click("#floor-below");
  await roomsDrawn(page, 5);
  return page;
}

test("each floor can be seen, and the controls edit the one on show", async (t) => {
  const page = await openLastFloor(t);
  assert.equal(await page.textContent("#floor-count"), "of 3");
  await page.fill("#field-rooms", "6");
  await page.selectOption("#field-layout", "grow");
  await roomsDrawn(page, 6);
  assert.deepEqual(await requestOf(page), { ...run, floors: [run.floors[0], { layout: "grow", rooms: 6 }] });

  await page.fill("#field-rooms", "0");
  assert.equal(await page.textContent("#problem button"), "/floors/1/rooms");
  assert.equal(await page.getAttribute("#field-rooms", "aria-invalid"), "true");
  await page.click("#floor-above");
  await page.locator("#field-rooms:not([aria-invalid])").waitFor();
  assert.equal(await page.textContent("#problem button"), "/floors/1/rooms");
});

test("a view edits a shared list where it stands", async (t) => {
  const page = await openLastFloor(t);
  await page.evaluate(async () => {
    const { editRequest } = await import("./playground/request.js");
    editRequest([[["templates", 0, "width"], 7]]);
  });
  assert.deepEqual(await requestOf(page), { ...run, templates: [{ id: "cell", width: 7, height: 5 }] });
});

test("a link keeps the floor, a command makes the run, and a Tiled map is of the floor", async (t) => {
  const page = await openLastFloor(t);
  const command = await copied(page, "Copy as curl", "Command copied");
  assert.equal(execFileSync("sh", ["-c", command]).toString(), await daemon.post("run", run));
  await page.getByText("Download", { exact: true }).click();
  assert.deepEqual(await downloaded(page, page.locator('[data-format="tiled"]')), [
    "run-a-floor-3.tmj",
    Buffer.from(await daemon.post("run?format=tiled", { ...run, only: 3 })),
  ]);
  const link = await copied(page, "Copy link", "Link copied");
  const other = await open(t);
  await other.goto(link);
  await roomsDrawn(other, 5);
});

test("the seeds and the survey are of the floor on show", async (t) => {
  const page = await openLastFloor(t);
  await page.click("#tab-seeds");
  await page.locator("#sheet img").nth(11).waitFor();
  await page.click("#tab-survey");
  await page.locator("#charts figcaption", { hasText: "Item urnalways 5" }).waitFor();
});
