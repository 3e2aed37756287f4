// The playground: no edit is lost, and each can be taken back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../src/playground/page/examples.js";
import { openPage, requestOf, roomsDrawn, seedDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

const textOf = (page) => page.inputValue("#request");
const castle = examples.find(({ name }) => name === "Castle graph").request;

test("a graph and templates outlive a change of layout, and an example", async (t) => {
  const page = await open(t, { request: castle });
  await page.selectOption("#field-layout", "grow");
  assert.equal((await requestOf(page)).graph, undefined);
  assert.match(await page.textContent("#toast"), /templates, graph/);
  await page.click("#undo");
  assert.equal(await textOf(page), castle);

  for (const layout of ["grow", "packed", "graph"]) await page.selectOption("#field-layout", layout);
  assert.deepEqual(await requestOf(page), JSON.parse(castle));

  await page.getByRole("button", { name: "Minimal" }).click();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await requestOf(page), JSON.parse(castle));
  await page.getByRole("button", { name: "Caves" }).click();
  await page.reload();
  await seedDrawn(page, "grotto");
  await page.goBack();
  await seedDrawn(page, "keep");
  assert.deepEqual(await requestOf(page), JSON.parse(castle));
});

test("pasting, controls and typing share one history, wherever the focus is", async (t) => {
  const page = await open(t, { request: '{"seed": "a"}' });
  await seedDrawn(page, "a");
  assert.ok(await page.isDisabled("#undo"));
  await page.evaluate(() => navigator.clipboard.writeText('{"seed": "b", "rooms": 4}'));
  await page.press("#request", "Control+a");
  await page.keyboard.press("Control+v");
  await page.press("#field-rooms", "ArrowUp");
  await page.click("#new-seed");
  await page.keyboard.press("Control+z");
  assert.equal(await textOf(page), '{"seed": "b", "rooms": 5}');
  await page.press("#field-rooms", "Control+z");
  assert.equal(await textOf(page), '{"seed": "b", "rooms": 4}');
  assert.equal(await page.inputValue("#field-rooms"), "4");
  await page.press("#request", "Control+z");
  assert.equal(await textOf(page), '{"seed": "a"}');
  await page.keyboard.press("Control+Shift+z");
  await page.keyboard.press("Control+y");
  await roomsDrawn(page, 5);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.press("#request", "Control+End");
  await page.keyboard.type("oops");
  assert.ok(await page.isDisabled("#redo"));
  await page.keyboard.press("Control+z");
  assert.equal(await textOf(page), '{"seed": "b", "rooms": 5}');
});

test("a missing comma is named, marked and mended", async (t) => {
  const page = await open(t);
  for (const [before, after, value] of [
    ['{"seed": "🐉 a"', '\n "rooms": 3}', '"🐉 a"'],
    ['{"items": [{"id": "a"}', ' {"id": "b"}]}', "}"],
    ['{"rooms": 3', '"seed": "b"}', "3"],
  ]) {
    await page.fill("#request", before + after);
    await page.getByText(`A comma is missing in line 1, after ${value}`).waitFor();
    assert.equal(await page.textContent("mark"), value);
    await page.getByRole("button", { name: "Add the comma" }).click();
    assert.equal(await textOf(page), `${before},${after}`);
  }
  await page.fill("#request", '{"rooms": 3');
  await page.locator("#problem", { hasText: "ends too early" }).waitFor();
});

test("a message never hides the line that is being typed", async (t) => {
  for (const width of [1280, 375]) {
    const page = await open(t, { request: castle, viewport: { width, height: 700 } });
    await seedDrawn(page, "keep");
    await page.press("#request", "Control+End");
    await page.keyboard.type("x");
    const message = await page.locator("#problem:not(:empty)").boundingBox();
    const [typed, text] = [await page.locator("mark").boundingBox(), await page.locator("#request-scroller").boundingBox()];
    assert.ok(typed.y >= text.y && typed.y + typed.height <= text.y + text.height && text.y + text.height <= message.y);
  }
});

test("a drawn seed is shown, outlives edits and a reload, and can be kept", async (t) => {
  const page = await open(t, { request: { rooms: 3 } });
  await page.locator("#keep-seed").waitFor();
  const seed = await page.getAttribute("#map", "data-seed");
  assert.equal(await page.getAttribute("#field-seed", "placeholder"), seed);
  await page.fill("#field-rooms", "4");
  await roomsDrawn(page, 4);
  await page.waitForFunction(() => history.state?.request.includes("4") && history.state.seed);
  await page.reload();
  await roomsDrawn(page, 4);
  assert.equal(await page.getAttribute("#map", "data-seed"), seed);
  assert.deepEqual(await requestOf(page), { rooms: 4 });
  await page.click("#keep-seed");
  assert.deepEqual(await requestOf(page), { rooms: 4, seed });
  assert.ok(await page.isHidden("#keep-seed"));
});

test("the arrows of an empty number field step from its default", async (t) => {
  const page = await open(t, { request: { seed: "a", version: 2 } });
  await page.press("#field-rooms", "ArrowUp");
  await page.press("#field-branching", "ArrowDown");
  await page.press("#field-locks", "ArrowDown");
  await page.press("#field-roomHeight", "5");
  await page.hover("#field-roomWidth");
  const { width, height } = await page.locator("#field-roomWidth").boundingBox();
  await page.click("#field-roomWidth", { position: { x: width - 9, y: height / 2 - 4 } });
  const stepped = { rooms: 11, branching: 0.45, locks: 0, roomHeight: 5, roomWidth: 14 };
  assert.deepEqual(await requestOf(page), { seed: "a", version: 2, ...stepped });
});

test("Back returns from a seed to its page, and from there to the page before", async (t) => {
  const page = await open(t, { request: { seed: "a", rooms: 2 } });
  const cell = (seed) => page.getByRole("button", { name: `seed ${seed}`, exact: true });
  await page.click("#tab-seeds");
  await page.click("#more-seeds");
  await page.click("#more-seeds");
  await cell(25).waitFor();
  await page.click("#earlier-seeds");
  await cell(17).click();
  await seedDrawn(page, "17");
  await page.goBack();
  await cell(17).waitFor();
  assert.equal((await requestOf(page)).seed, "a");
  await page.goBack();
  await cell(25).waitFor();
});
