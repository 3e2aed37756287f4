// The playground: writing a request, and being told what is wrong with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../src/playground/page/examples.js";
import {
  AWKWARD,
  awkwardLevel,
  openPage,
  requestOf,
  roomsDrawn,
  seedDrawn,
  startBrowser,
  startDaemon,
} from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

/** The first floor, if the request is a run. */
async function levelOf(request) {
  return request.floors ? JSON.parse(await daemon.post("run", request)).floors[0] : daemon.dungeon(request);
}

test("every example draws, and together they cover every layout", async (t) => {
  const page = await open(t);
  const layouts = new Set();
  for (const { name, request } of examples) {
    const dungeon = await levelOf(JSON.parse(request));
    await page.locator("#examples").getByRole("button", { name }).click();
    await seedDrawn(page, dungeon.seed);
    await roomsDrawn(page, dungeon.rooms.length);
    assert.equal(dungeon.version, 2, name);
    layouts.add(dungeon.layout);
  }
  assert.deepEqual([...layouts].sort(), ["corridors", "graph", "grow", "packed", "templates"]);
});

test("every example works on other seeds", async () => {
  for (const { request } of examples) {
    for (let seed = 1; seed <= 24; seed++) await levelOf({ ...JSON.parse(request), seed });
  }
});

test("the map and the controls follow typing", async (t) => {
  const page = await open(t, { request: '{"seed": "a", "ROOMS": 3' });
  await page.locator("#request").press("Control+End");
  await page.keyboard.type("}");
  await roomsDrawn(page, 3);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("1");
  await roomsDrawn(page, 31);
  assert.equal(await page.locator("#field-rooms").inputValue(), "31");
});

test("a control changes its own field and nothing else", async (t) => {
  const page = await open(t, { request: '{ "seed":9007199254740993, "rooms": 4, "items": [ ] }' });
  await page.locator("#field-rooms").fill("7");
  await page.locator("#field-locks").fill("1");
  await roomsDrawn(page, 7);
  await seedDrawn(page, "9007199254740993");
  assert.equal(
    await page.inputValue("#request"),
    '{ "seed":9007199254740993, "rooms": 7, "locks": 1, "items": [ ] }',
  );
  await page.locator("#field-rooms").fill("");
  await roomsDrawn(page, 10);
  assert.equal(await page.inputValue("#request"), '{ "seed":9007199254740993, "locks": 1, "items": [ ] }');
});

test("any layout can be chosen from any example", async (t) => {
  const page = await open(t);
  for (const { name } of examples) {
    for (const layout of ["grow", "templates", "corridors", "packed", "graph"]) {
      await page.locator("#examples").getByRole("button", { name }).dispatchEvent("click");
      await page.selectOption("#field-layout", layout);
      assert.equal((await levelOf(await requestOf(page))).layout, layout);
      assert.equal(await page.getByLabel("Room share").isVisible(), layout === "corridors");
    }
  }
});

test("an error shows at its control, and goes once it is fixed", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  const rooms = page.locator("#field-rooms");
  await rooms.fill("0");
  assert.match(await page.textContent("#field-rooms >> xpath=../../p"), /1 to 10,?000/);
  assert.equal(await rooms.getAttribute("aria-invalid"), "true");
  await rooms.fill("2");
  await roomsDrawn(page, 2);
  assert.equal(await page.locator("[aria-invalid=true], mark, .field-error, #problem *").count(), 0);
});

test("a field that the API description gains has a control", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  const description = await (await fetch(new URL("openapi.json", daemon.url))).json();
  Object.assign(description.components.schemas.DungeonRequest.properties, {
    trapCount: { type: "integer", minimum: 0, maximum: 9, default: 2 },
    flooded: { type: "boolean", default: false },
    mood: { type: "string", enum: ["calm", "grim"], default: "grim" },
    moss: { type: "number", minimum: 0, maximum: 1, default: 0, "x-layouts": ["corridors"] },
  });
  await page.route("**/openapi.json", (route) => route.fulfill({ json: description }));
  await page.reload();
  assert.equal(await page.getByLabel("Mood").inputValue(), "grim");
  assert.equal(await page.locator("#field-moss").isHidden(), true);
  await page.getByLabel("Trap count").fill("3");
  await page.getByLabel("Flooded").selectOption("true");
  assert.deepEqual(await requestOf(page), { seed: "a", trapCount: 3, flooded: true });
});

test("a warning shows as text, leads to its place, and goes with its cause", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await seedDrawn(page, "a");
  const request = { seed: "b", items: [{ id: "urn", roomTypes: ["<img src=x>"] }] };
  const warnings = [{ code: "unknown_room_type", pointer: "/items/0/roomTypes/0", detail: "No <img src=x>." }];
  const json = { ...(await daemon.dungeon(request)), warnings };
  await page.route("**/dungeon", (route) => route.fulfill({ json }), { times: 1 });
  await page.fill("#request", JSON.stringify(request));
  assert.equal(await page.textContent("#warnings p"), warnings[0].detail);
  await page.click("#warnings button");
  assert.equal(
    await page.$eval("#request", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    '"<img src=x>"',
  );
  await page.fill("#request", '{"seed": "c"}');
  await seedDrawn(page, "c");
  assert.equal(await page.locator("#warnings *").count(), 0);
});

test("an error is marked in the text", async (t) => {
  const nodes = [{ id: 1 }, { id: 2 }];
  const edges = [
    { from: 1, to: 2 },
    { from: 2, to: 2 },
  ];
  for (const [request, marked] of [
    ['{"items": [{"id": "a", "width": 1}, {"id": "b]", "width": -4}]}', '"width": -4'],
    ['{"seed": "a", "r/o~ms": 3}', '"r/o~ms": 3'],
    ['{"seed": "🐉🐉",\n "floor": "🐉", "rooms": twelve }', "twelve"],
    [JSON.stringify({ graph: { rules: "free", nodes, edges } }), '{"from":2,"to":2}'],
  ]) {
    const page = await open(t, { request });
    assert.equal(await page.textContent("mark"), marked);
    await page.click("#problem button");
    assert.equal(
      await page.$eval("#request", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
      marked,
    );
  }
});

test("users' text stays text", async (t) => {
  const page = await open(t, { request: awkwardLevel });
  await seedDrawn(page, awkwardLevel.seed);
  await page.press("#map", "n");
  assert.equal(await page.textContent("#details strong"), `Room 0: name ${AWKWARD}`);
  assert.match(await page.textContent("#legend"), /type <img src=x>&amp;.*item <img src=x>&amp;/);
  assert.equal(await page.locator("main img").count(), 0);
  await page.fill("#request", '{"<img src=x>": 1}');
  assert.equal(await page.textContent("#problem button"), "/<img src=x>");
  assert.equal(await page.locator("main img").count(), 0);
});

test("a daemon that does not answer is reported", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await seedDrawn(page, "a");
  await page.route("**/dungeon", (route) => route.abort());
  await page.getByRole("button", { name: "New seed" }).click();
  await page.getByText("The daemon did not answer").waitFor();
});
