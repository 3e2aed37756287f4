// The playground: the map, the contact sheet and the survey.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../src/playground/page/examples.js";
import { fullLevel, openPage, seedDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const dungeon = await daemon.dungeon(fullLevel);

async function openMap(t, options) {
  const page = await openPage(t, browser, daemon.url, { request: fullLevel, ...options });
  await seedDrawn(page, fullLevel.seed);
  return page;
}

/** Where the browser draws the middle of a tile, and how large. */
function onScreen(page, { x, y }) {
  return page.$eval(
    "#map svg",
    (svg, tile) => {
      const matrix = svg.getScreenCTM();
      const point = new DOMPoint(tile.x * 16 + 8, tile.y * 16 + 8).matrixTransform(matrix);
      return { x: point.x, y: point.y, scale: matrix.a };
    },
    { x, y },
  );
}

function assertNear(actual, expected) {
  assert.ok(Math.hypot(actual.x - expected.x, actual.y - expected.y) < 2, JSON.stringify([actual, expected]));
}

test("the mouse pans, and zooms around the pointer", async (t) => {
  const page = await openMap(t);
  const start = await onScreen(page, dungeon.entrance);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 50, start.y - 30);
  await page.mouse.up();
  const dragged = await onScreen(page, dungeon.entrance);
  assertNear(dragged, { x: start.x + 50, y: start.y - 30 });

  await page.mouse.wheel(0, -200);
  await page.waitForFunction(
    (scale) => document.querySelector("#map svg").getScreenCTM().a > scale * 1.2,
    start.scale,
  );
  assertNear(await onScreen(page, dungeon.entrance), dragged);
  await page.getByRole("button", { name: "Fit" }).click();
  assertNear(await onScreen(page, dungeon.entrance), start);
});

test("no id of the picture clashes with one of the page", async (t) => {
  const page = await openMap(t);
  const ids = await page.$$eval("[id]", (elements) => elements.map(({ id }) => id));
  assert.deepEqual(ids, [...new Set(ids)]);
});

test("a huge map draws its items once it is zoomed in", async (t) => {
  const request = { ...fullLevel, rooms: 1500 };
  const page = await openMap(t, { request });
  const items = page.locator("#map .items use");
  assert.equal(await items.count(), 0);
  for (let steps = 0; steps < 5; steps++) await page.press("#map", "+");
  const view = await page.$eval("#map svg", (svg) =>
    svg
      .getAttribute("viewBox")
      .split(" ")
      .map((units) => units / 16),
  );
  const drawn = await items.evaluateAll((all) =>
    all.map(({ x, y }) => `${x.baseVal.value / 16},${y.baseVal.value / 16}`),
  );
  const { placements } = await daemon.dungeon(request);
  const inView = placements.filter(
    ({ x, y }) => x > view[0] && x < view[0] + view[2] && y > view[1] && y < view[1] + view[3],
  );
  assert.ok(inView.length > 0 && drawn.length < placements.length);
  assert.deepEqual(
    inView.filter(({ x, y }) => !drawn.includes(`${x},${y}`)),
    [],
  );
});

test("hovering tells about rooms, items, keys and locks", async (t) => {
  const page = await openMap(t);
  const lock = dungeon.links.find((link) => link.lock);
  const [chest] = dungeon.placements;
  const [key] = dungeon.keys;
  const room = dungeon.rooms.find(({ id, type }) => type === "normal" && id !== key.room);
  for (const [tile, words] of [
    [{ x: room.centerX, y: room.centerY }, `^Room ${room.id}: normaldepth${room.depth}.*1 × chest`],
    [{ x: chest.x + 1, y: chest.y }, "^chest.*7 × gold"],
    [key, "^Key 1"],
    [{ x: lock.fromX, y: lock.fromY }, `^Lock 1.*in room ${key.room}`],
  ]) {
    const { x, y } = await onScreen(page, tile);
    await page.mouse.move(x, y);
    await page.locator("#details", { hasText: new RegExp(words) }).waitFor();
  }
});

test("a mission shows its terrain and markers, and tells about markers and one-way doors", async (t) => {
  const request = JSON.parse(examples.find(({ name }) => name === "Flooded keep").request);
  const { links, markers, placements, keys } = await daemon.dungeon(request);
  const page = await openPage(t, browser, daemon.url, { request });
  await seedDrawn(page, request.seed);
  for (const ground of ["terrain", "solid"]) assert.ok(await page.locator(`#map .${ground}`).first().isVisible());
  assert.equal(await page.locator("#map .markers use").count(), markers.length);

  const bare = markers.find(({ x, y }) => ![...placements, ...keys].some((at) => at.x === x && at.y === y));
  const oneWay = links.find((link) => link.oneWay);
  const shortcut = links.find((link) => link.shortcut);
  for (const [tile, words] of [
    [bare, "^Marker spawn"],
    [{ x: oneWay.fromX, y: oneWay.fromY }, `only from room ${oneWay.from}length`],
    [{ x: shortcut.toX, y: shortcut.toY }, `opens from room ${shortcut.from}length`],
  ]) {
    const { x, y } = await onScreen(page, tile);
    await page.mouse.move(x, y);
    await page.locator("#details", { hasText: new RegExp(words) }).waitFor();
  }
});

test("the keyboard reads all that hovering shows", async (t) => {
  const page = await openMap(t);
  const told = [];
  const doorEnds = 2 * dungeon.links.length;
  await page.focus("#map");
  for (let presses = 0; presses < 2 + dungeon.keys.length + dungeon.placements.length + doorEnds; presses++) {
    await page.keyboard.press("j");
    told.push(await page.textContent("#details"));
  }
  for (const { x, y } of dungeon.placements) assert.ok(told.some((words) => words.includes(`at ${x}, ${y}loot7 × gold`)));
  for (const title of ["Start", "Boss", "Key 1", "Lock 1", "Secret door"]) {
    assert.ok(told.some((words) => words.startsWith(title)), title);
  }
  await page.keyboard.press("k");
  assert.equal(await page.textContent("#details"), told.at(-2));

  await page.press("#field-rooms", "Tab");
  const title = await page.evaluate(() => document.activeElement.closest("[title]").title);
  assert.equal(await page.textContent("#hint"), title);
});

test("overlays show the solution, the zones and the markers, and stay for the next level", async (t) => {
  const request = JSON.parse(examples.find(({ name }) => name === "Flooded keep").request);
  const page = await openPage(t, browser, daemon.url, { request });
  await seedDrawn(page, request.seed);
  for (const name of ["solution", "zones", "markers"]) await page.click(`#overlay-${name}`);
  await page.fill("#field-seed", "next");
  await seedDrawn(page, "next");
  const { solution, rooms, markers } = await daemon.dungeon({ ...request, seed: "next" });

  const stepsIn = (room) => solution.flatMap((id, i) => (id === room ? [i + 1] : [])).join(", ");
  assert.deepEqual(await page.locator(".solution text").allTextContents(), [...new Set(solution)].map(stepsIn));
  assert.deepEqual(await page.locator(".named text").allTextContents(), markers.map(({ marker }) => marker));
  const fills = () => page.$$eval("#map [data-room]", (all) => all.map((floor) => [floor.dataset.room, floor.style.fill]));
  const zoneCount = new Set(rooms.map(({ zone }) => zone)).size;
  assert.ok(zoneCount > 1);
  assert.equal(new Set((await fills()).map(([, fill]) => fill)).size, zoneCount);
  assert.equal(new Set((await fills()).map(([id, fill]) => rooms[id].zone + fill)).size, zoneCount);

  for (const name of ["solution", "zones", "markers"]) await page.click(`#overlay-${name}`);
  assert.equal(await page.locator(".overlay, #zone-legend li").count(), 0);
  assert.ok((await fills()).every(([, fill]) => fill === ""));
});

test("a bar of a survey leads to its seeds, and Back to the survey", async (t) => {
  const page = await openMap(t);
  await page.click("#tab-survey");
  const { metrics } = JSON.parse(await daemon.post("survey", { dungeon: fullLevel }));
  const { histogram } = metrics.find(({ metric }) => metric === "bossDepth");
  const bars = page.locator("#charts figure", { hasText: "Boss depth" }).locator("button:enabled");
  await bars.first().waitFor();
  assert.deepEqual(
    await bars.evaluateAll((all) => all.map(({ title }) => title.match(/\d+/g).map(Number))),
    histogram.map(({ value, count }) => [value, count]),
  );
  const totals = await page.$$eval("#charts .bars", (charts) =>
    charts.map((chart) => [...chart.children].reduce((sum, { title }) => sum + Number(/(\d+) seeds?$/.exec(title)[1]), 0)),
  );
  assert.deepEqual(totals, metrics.map(() => 1000));

  await bars.first().press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.locator("#bar-sheet img").nth(11).waitFor();
  const seeds = (await page.locator("#bar-sheet span").allTextContents()).map((words) => words.slice(5));
  for (const seed of seeds) {
    const { rooms, boss } = await daemon.dungeon({ ...fullLevel, seed });
    assert.equal(rooms[boss.room].depth, histogram[1].value);
  }
  await page.locator("#bar-sheet button").last().click();
  await seedDrawn(page, seeds.at(-1));
  await page.goBack();
  await page.locator("#bar-sheet img").last().waitFor();
});

test("a link from the first release still shows its level", async (t) => {
  const page = await openMap(t);
  assert.equal(dungeon.version, 1);
  assert.deepEqual(JSON.parse(await page.inputValue("#request")), fullLevel);
  const { x, y } = await onScreen(page, dungeon.boss);
  await page.mouse.move(x, y);
  await page.locator("#details", { hasText: `Bossroom${dungeon.boss.room}tile${dungeon.boss.x}, ` }).waitFor();
});

test("the keyboard reaches everything, and drives the map", async (t) => {
  const page = await openMap(t);
  const reached = new Set();
  const stops = await page.locator("a, button, input, select, textarea, summary, [tabindex]").count();
  for (let presses = 0; presses < stops; presses++) {
    await page.keyboard.press("Tab");
    reached.add(await page.evaluate(() => document.activeElement.id || document.activeElement.textContent));
  }
  const wanted = [
    "tab-map",
    "copy-link",
    "copy-curl",
    "Download",
    "map",
    "Caves",
    "field-seed",
    "field-rooms",
    "request",
  ];
  assert.deepEqual(
    wanted.filter((each) => !reached.has(each)),
    [],
  );

  const start = await onScreen(page, dungeon.entrance);
  await page.press("#map", "ArrowLeft");
  assertNear(await onScreen(page, dungeon.entrance), { x: start.x + 60, y: start.y });
  await page.keyboard.press("+");
  assert.ok((await onScreen(page, dungeon.entrance)).scale > start.scale * 1.2);
  await page.keyboard.press("0");
  assertNear(await onScreen(page, dungeon.entrance), start);
  await page.keyboard.press("p");
  assert.equal(await page.textContent("#details strong"), "Room 10: secret");
  await page.keyboard.press("n");
  assert.equal(await page.textContent("#details strong"), "Room 0: entrance");
  await page.press("#tab-map", "ArrowRight");
  assert.ok(await page.isVisible("#view-graph"));
});

test("on a phone nothing overflows, a tap tells and a pinch zooms", async (t) => {
  const page = await openMap(t, { viewport: { width: 340, height: 700 }, hasTouch: true });
  const start = await onScreen(page, dungeon.boss);
  await page.touchscreen.tap(start.x, start.y);
  await page.locator("#details", { hasText: /boss/i }).waitFor();

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ id, x, y: 300 })) });
  await touch("touchStart", 150, 190);
  await touch("touchMove", 110, 230);
  await touch("touchEnd");
  await page.waitForFunction(
    (scale) => document.querySelector("#map svg").getScreenCTM().a > scale * 2,
    start.scale,
  );

  for (const [name, content] of [
    ["Map", "#map svg"],
    ["12 seeds", "#sheet img"],
    ["Mission", "#view-graph"],
    ["Rooms", "#view-rooms"],
    ["Survey", "#charts figure"],
    ["Memory game", "#board button"],
  ]) {
    await page.getByRole("tab", { name }).tap();
    await page.locator(content).first().waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  }
});

test("the contact sheet shows twelve different levels, and opens one", async (t) => {
  const page = await openMap(t);
  await page.getByRole("tab", { name: "12 seeds" }).click();
  await page.locator("#sheet img").nth(11).waitFor();
  const pictures = await page.$$eval("#sheet img", (images) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const canvas = document.createElement("canvas");
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
        return canvas.toDataURL();
      }),
    ),
  );
  assert.equal(new Set(pictures).size, 12);
  await page.getByRole("button", { name: "Twelve more" }).click();
  await page.getByRole("button", { name: "seed 17" }).click();
  await seedDrawn(page, "17");
  assert.ok(await page.isVisible("#map"));
});
