// The room painter: its strokes, forms and refusals, as they show in the request's text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AWKWARD, openPage, roomsDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();

const HALL = ["###+###", "#.....#", "+.....+", "#.....#", "###+###"];

function requestWith(template, others = {}) {
  const templates = [{ id: "hall", rows: HALL, ...template }, { id: "plain" }];
  return { seed: "paint", layout: "templates", rooms: 4, sealDoors: true, templates, ...others };
}

/** The painter's panel, and the ways to work it. */
async function openPainter(t, request, options) {
  const page = await openPage(t, browser, daemon.url, { request, ...options });
  await page.locator("#tab-rooms").click();
  const panel = page.locator("#view-rooms");
  const sheet = panel.locator("#room-sheet");
  const text = () => page.locator("#request").inputValue();
  const read = async () => JSON.parse(await text());
  const tileSide = () => sheet.evaluate((shown) => parseFloat(shown.style.getPropertyValue("--tile")));
  const middleOf = async ([x, y]) => {
    await sheet.scrollIntoViewIfNeeded();
    const [box, side] = [await sheet.boundingBox(), await tileSide()];
    return [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
  };
  return {
    page,
    panel,
    sheet,
    text,
    read,
    middleOf,
    rows: async (index = 0) => (await read()).templates[index].rows,
    type: (typed) => page.locator("#request").fill(typeof typed === "string" ? typed : JSON.stringify(typed)),
    choose: (name) => panel.getByRole("radio", { name }).check(),
    click: (name) => panel.getByRole("button", { name, exact: true }).click(),
    undo: () => page.keyboard.press("Control+z"),
    verdict: () => panel.locator('#room-verdict[aria-busy="false"] p').textContent(),
    async set(label, value) {
      await panel.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press("Enter");
    },
    async press(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    async drag(first, ...others) {
      await page.mouse.move(...(await middleOf(first)));
      await page.mouse.down();
      for (const tile of others) await page.mouse.move(...(await middleOf(tile)));
      await page.mouse.up();
    },
    /** The marks on the drawing, each as "x,y" and any larger size, in tiles. */
    async faults() {
      const side = await tileSide();
      const boxes = await sheet
        .locator(".room-fault")
        .evaluateAll((marks) =>
          marks.map((mark) =>
            ["left", "top", "width", "height"].map((name) => parseFloat(getComputedStyle(mark)[name])),
          ),
        );
      const inTiles = boxes.map((box) => box.map((pixels) => Math.round(pixels / side)));
      return inTiles.map(([x, y, width, height]) => `${x},${y}${width > 1 ? ` ${width}x${height}` : ""}`);
    },
  };
}

test("each tool's stroke is one step of undo, and the rest of the text stays as typed", async (t) => {
  const typed = JSON.stringify(requestWith({ doors: "NESW" })).replace('"paint"', " 12345678901234567890");
  const painter = await openPainter(t, typed);
  const strokes = [
    [
      "Pencil",
      "wall",
      [
        [1, 1],
        [5, 1],
        [5, 2],
      ],
      ["###+###", "#######", "+....#+", "#.....#", "###+###"],
    ],
    [
      "Rectangle",
      "wall",
      [
        [2, 1],
        [5, 3],
        [3, 2],
      ],
      ["###+###", "#.##..#", "+.##..+", "#.....#", "###+###"],
    ],
    [
      "Outline",
      "wall",
      [
        [4, 3],
        [2, 1],
      ],
      ["###+###", "#.###.#", "+.#.#.+", "#.###.#", "###+###"],
    ],
    ["Fill", "void", [[6, 0]], ["###+", "#.....", "+.....+", "#.....#", "###+###"]],
  ];
  for (const [tool, symbol, tiles, rows] of strokes) {
    await painter.choose(tool);
    await painter.choose(symbol);
    await painter.drag(...tiles);
    assert.deepEqual(await painter.read(), {
      ...JSON.parse(typed),
      templates: requestWith({ doors: "NESW", rows }).templates,
    });
    assert.match(await painter.text(), /"seed": 12345678901234567890,/);
    await painter.undo();
    assert.equal(await painter.text(), typed, tool);
  }
});

test("the keyboard alone paints, drags and gives up", async (t) => {
  const painter = await openPainter(t, requestWith({}, { legend: [{ symbol: "~", tile: "solid" }] }));
  await painter.panel.getByRole("button", { name: "New room" }).focus();
  await painter.press("Tab Tab Tab Tab ArrowDown ArrowRight Space ArrowRight ~ ArrowDown ArrowDown");
  await painter.page.keyboard.down("Shift");
  await painter.press("ArrowRight ArrowRight");
  await painter.page.keyboard.up("Shift");
  assert.deepEqual(await painter.rows(), ["###+###", "##~...#", "+.....+", "#.~~~.#", "###+###"]);
  assert.equal(await painter.panel.locator("#room-place").textContent(), "Row 3, column 4: ~ solid");
  await painter.undo();
  await painter.press("Shift+Tab ArrowRight Tab Space Home Escape");
  assert.deepEqual(await painter.rows(), ["###+###", "##~...#", "+.....+", "#.....#", "###+###"]);
  await painter.press("End ArrowLeft Enter ArrowUp ArrowLeft Enter");
  assert.deepEqual(await painter.rows(), ["###+###", "##~...#", "+...~~+", "#...~~#", "###+###"]);
});

test("a finger paints at 375 px, and the painter fits the screen", async (t) => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
  const painter = await openPainter(t, requestWith({ id: "w".repeat(200) }), phone);
  const touch = await painter.page.context().newCDPSession(painter.page);
  for (const [type, tile] of [["touchStart", [2, 1]], ["touchMove", [2, 3]], ["touchEnd"]]) {
    const [x, y] = tile ? await painter.middleOf(tile) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: tile ? [{ x, y }] : [] });
  }
  assert.match(await painter.verdict(), /the floor is in two pieces/);
  assert.deepEqual(await painter.rows(), ["###+###", "#.#...#", "+.#...+", "#.#...#", "###+###"]);
  assert.deepEqual(await painter.panel.evaluate((panel) => [panel.offsetWidth, panel.scrollWidth]), [375, 375]);
  assert.equal(await painter.panel.locator("#room-painter").evaluate((root) => root.scrollWidth), 375);
});

test("rooms are added, duplicated, resized, renamed and deleted, and a graph's nodes follow", async (t) => {
  const graph = {
    rules: "free",
    nodes: [{ id: "a", template: "hall" }, { id: "b" }],
    edges: [{ from: "a", to: "b" }],
  };
  const painter = await openPainter(t, { graph, templates: [{ id: "hall", Rows: HALL, maxFloor: 9 }] });
  await painter.click("Duplicate room");
  await painter.set("Width", "9");
  await painter.set("Height", "7");
  await painter.set("Weight", "0.5");
  await painter.set("Room types", "boss, entrance");
  await painter.panel.getByLabel("Mirror").check();
  const inner = "#.......#";
  assert.deepEqual((await painter.read()).templates[1], {
    id: "hall2",
    Rows: ["####+####", inner, inner, "+.......+", inner, inner, "####+####"],
    maxFloor: 9,
    weight: 0.5,
    roomTypes: ["boss", "entrance"],
    mirror: true,
  });
  await painter.set("Width", "7");
  await painter.set("Height", "5");
  await painter.set("Height", "9999");
  assert.deepEqual((await painter.read()).templates[1].Rows, HALL);

  await painter.click("New room");
  assert.deepEqual((await painter.read()).templates[2], { id: "room", rows: HALL });
  await painter.choose(/^hall$/);
  await painter.set("Name", "<b>洞</b>");
  assert.equal((await painter.read()).graph.nodes[0].template, "<b>洞</b>");
  assert.equal(await painter.panel.locator("#room-list bdi").first().textContent(), "<b>洞</b>");
  await painter.click("Delete room");
  assert.deepEqual((await painter.read()).graph.nodes[0], { id: "a" });
  assert.deepEqual(await painter.panel.locator("#room-list bdi").allTextContents(), ["hall2", "room"]);
  assert.match(await painter.verdict(), /^Accepted/);
});

test("the legend is the palette, with any character", async (t) => {
  const painter = await openPainter(t, requestWith({}, { legend: [{ symbol: "?", oneOf: ".~" }] }));
  assert.match(await painter.verdict(), /oneOf holds "~"/);
  await painter.click("Show");
  assert.equal(await painter.panel.getByLabel("One of", { exact: true }).getAttribute("aria-invalid"), "true");
  await painter.click("New symbol");
  await painter.drag([1, 1], [2, 1]);
  await painter.set("Character", "ab");
  await painter.set("Character", "#");
  assert.equal((await painter.rows())[1], "#~~...#");
  await painter.set("Character", "🐉");
  await painter.set("Marker", "lair");
  await painter.drag([4, 1]);
  assert.equal((await painter.rows())[1], "#🐉🐉.🐉.#");
  const legend = [
    { symbol: "?", oneOf: ".🐉" },
    { symbol: "🐉", tile: "solid", marker: "lair" },
  ];
  assert.deepEqual((await painter.read()).legend, legend);
  assert.match(await painter.verdict(), /^Accepted/);

  await painter.choose("one of");
  await painter.click("Delete symbol");
  await painter.choose("lair");
  await painter.click("Delete symbol");
  await painter.choose("not in the legend");
  await painter.click("Add to legend");
  assert.deepEqual((await painter.read()).legend, [{ symbol: "🐉" }]);
});

test("every refusal of a drawing lands on its tiles", async (t) => {
  const v1 = {};
  const v2 = {
    legend: [
      { symbol: "🌊", tile: "solid" },
      { symbol: "D", tile: "door" },
    ],
  };
  const nook = ["  ####", "  #..#", "  +..#", "#+#..#", "#....#", "######"];
  const ell = ["#######", "#....##", "+....##", "#....##", "#.....#", "#.....+", "#######"];
  const cases = [
    [v1, ["#+##", "#.é#", "####"], /no tile/, "2,1"],
    [v1, ["#+##", "#..", "####"], /open to the void/, "2,1"],
    [v1, ["+###", "#..#", "####"], /no floor is beside it/, "0,0"],
    [v1, ["####", "#+##", "#..#", "####"], /in its way/, "1,1"],
    [v1, ["#+###", "#.#.#", "#####"], /two pieces/, "3,1", "1,1"],
    [v1, ["#+#", "#.#", "###"], /only floor tile/, "1,1"],
    [v1, nook, /would meet/, "2,2", "1,3"],
    [v1, ["##", "##"], /needs a floor/, "0,0 2x2"],
    [v1, ["####", "#..#", "####"], /no way in/, "0,0 4x3"],
    [v1, { rows: ["#+##", "#..#", "####"], doors: "S" }, /no \+ there/, "0,0 4x3"],
    [v1, ["#+##", "#".repeat(259)], /at most 258/, "0,1 259x1"],
    [v2, ["#+###", "#.🌊🐉#", "#####"], /"🐉" is no tile/, "3,1"],
    [v2, ["#+##", "#.\t#", "####"], /a tab/, "2,1"],
    [v2, ["#####", "+.🌊.+", "#####"], /no way on foot/, "0,1", "4,1"],
    [v2, { rows: ["+.🌊.+", "#.#.#"], open: true }, /no way on foot/, "0,0", "4,0"],
    [v2, ["#+##", "#.🌊#", "####"], /only floor tile/, "1,1"],
    [v2, ["#+###", "#🌊..", "#####"], /no floor is behind it/, "1,0"],
    [v2, ["#####", "#.D.#", "#####"], /in its way/, "2,1"],
    [v2, ["##+##", "#🌊..", "#####"], /open to the void/, "3,1"],
    [v2, ["#DD##", "#D..#", "#####"], /not straight/, "1,0"],
    [{ doorWidth: 2 }, HALL, /doorWidth is 2/, "3,0"],
    [v2, nook, /would meet/, "2,2", "1,3"],
    [v2, ["🌊🌊"], /needs a floor/, "0,0 2x1"],
    [v2, { rows: ell, cells: ["# ", "##"] }, /leave out the floor/, "4,1"],
    [v2, { rows: HALL, cells: ["#x"] }, /neither # nor a space/, "0,0 7x5"],
  ];
  const id = `row 1, column 1 (from 0): floor at row 0, column 0 ${AWKWARD}`;
  const painter = await openPainter(t, requestWith({}));
  for (const [others, drawing, phrase, ...tiles] of cases) {
    await painter.type(requestWith({ id, ...(Array.isArray(drawing) ? { rows: drawing } : drawing) }, others));
    assert.match(await painter.verdict(), phrase);
    assert.deepEqual(await painter.faults(), tiles, String(phrase));
  }
  await painter.type(requestWith({ id }));
  assert.match(await painter.verdict(), /^Accepted/);
  assert.deepEqual(await painter.faults(), []);
});

test("an earlier room's refusal does not hide the faults of the room on show", async (t) => {
  const rooms = { good: HALL, first: HALL.with(1, "#x....#"), second: HALL.with(3, "#....x#") };
  const templates = Object.entries(rooms).map(([id, rows]) => ({ id, rows }));
  const painter = await openPainter(t, requestWith({}, { templates }));
  assert.match(await painter.verdict(), /^Another room is refused. Template "first"/);
  assert.deepEqual(await painter.faults(), []);
  await painter.click("Show");
  assert.deepEqual(await painter.faults(), ["1,1"]);
  assert.match(await painter.panel.locator("#room-place").textContent(), /^Row 1, column 1: x/);
  await painter.choose("second");
  assert.match(await painter.verdict(), /^Template "second"/);
  assert.deepEqual(await painter.faults(), ["5,3"]);
  await painter.choose("floor");
  await painter.drag([5, 3]);
  assert.match(await painter.verdict(), /^Another room is refused/);
  assert.deepEqual(await painter.faults(), []);

  await painter.choose("good");
  await painter.undo();
  assert.match(await painter.verdict(), /^Template "second"/, "an undo shows the room that it changed");
});

test("a request of any layout gets a first room that works, and undo takes it back", async (t) => {
  const { schemas } = (await (await fetch(`${daemon.url}openapi.json`)).json()).components;
  const cavesOnly = Object.entries(schemas.DungeonRequest.properties).filter(
    ([, { "x-layouts": layouts }]) => layouts?.includes("corridors") && !layouts.includes("templates"),
  );
  const caves = Object.fromEntries(cavesOnly.map(([name, field]) => [name, field.default]));
  const graph = { rules: "free", nodes: [{ id: "a" }, { id: "b" }], edges: [{ from: "a", to: "b" }] };
  const starts = [
    [
      { rooms: 5, doorWidth: 2 },
      { layout: "templates", sealDoors: true },
    ],
    [{ layout: "corridors" }, { layout: "templates", sealDoors: true }, caves],
    [{ layout: "templates" }, { sealDoors: true }],
    [{ layout: "packed" }, {}],
    [{ graph }, {}],
  ];
  const painter = await openPainter(t, "{}");
  for (const [kept, added, dropped] of starts) {
    const request = { seed: 1, ...kept, ...dropped };
    await painter.type(request);
    await painter.click("Paint a room");
    assert.match(await painter.verdict(), /^Accepted/);
    const { templates, ...others } = await painter.read();
    assert.deepEqual(others, { seed: 1, ...kept, ...added });
    assert.equal(templates[0].rows.length, 11);
    await painter.undo();
    assert.deepEqual(await painter.read(), request);
  }
  await painter.type({ rooms: 3, templates: [{ id: "nook", width: 5, height: 3, shape: "round" }] });
  await painter.click("Use the templates layout");
  await painter.click("Draw it");
  await roomsDrawn(painter.page, 3);
  assert.deepEqual((await painter.read()).templates, [{ id: "nook", rows: HALL }]);
});

test("half-typed and misshapen requests are shown as such, and left as they are", async (t) => {
  const painter = await openPainter(t, requestWith({}));
  const odd = [null, 7, "text", [], [[]], { toString: 1 }, [null, { toString: 1 }]];
  const entries = (names) => [
    ...odd,
    ...odd.map((value) => Object.fromEntries(names.map((name) => [name, value]))),
  ];
  const templates = [...entries(["id", "rows", "weight", "roomTypes", "rotate"]), { rows: [""] }];
  const legend = entries(["symbol", "tile", "marker", "oneOf", "per"]);
  await painter.type({ layout: "templates", templates, legend });
  const typed = await painter.text();
  await painter.panel
    .locator("#room-list input, #room-palette input")
    .evaluateAll((radios) => radios.forEach((radio) => radio.click()));
  assert.equal(await painter.panel.locator("#room-list input").count(), templates.length);
  assert.equal(await painter.text(), typed);

  for (const text of [typed.slice(0, 40), "[]", '{"templates": {}}', '{"legend": "x"}']) {
    await painter.type(text);
    assert.match(await painter.panel.locator("#room-notice:visible").textContent(), /The painter waits/);
    assert.equal(await painter.panel.locator("#room-painter[inert]").count(), 1);
  }
});

test("a room of the largest size is painted to its last tile", async (t) => {
  const wall = `#+${"#".repeat(256)}`;
  const rows = [wall, ...Array(256).fill(`#${".".repeat(256)}#`), wall];
  const painter = await openPainter(t, "{}");
  await painter.type(requestWith({ rows }, { rooms: 1 }));
  for (let i = 0; i < 6; i++) await painter.click("Enlarge the drawing");
  await painter.sheet.focus();
  await painter.press(`End ${"PageDown ".repeat(26)}Delete`);
  assert.match(await painter.verdict(), /open to the void/);
  assert.deepEqual(await painter.rows(), rows.with(257, wall.slice(0, -1)));
  assert.deepEqual(await painter.faults(), ["256,256"]);
  const [mark, easel] = await Promise.all(
    [".room-fault", ".room-easel"].map((part) => painter.panel.locator(part).boundingBox()),
  );
  assert.ok(
    mark.x > easel.x && mark.x < easel.x + easel.width && mark.y > easel.y && mark.y < easel.y + easel.height,
  );
});

test("in a run it paints the rooms of the floor on show, shared or its own", async (t) => {
  const { seed, templates, ...floor } = requestWith({});
  const floors = [floor, { ...floor, templates: [{ id: "own", rows: HALL }] }];
  const painter = await openPainter(t, { seed, templates, floors });
  await painter.drag([1, 1]);
  assert.equal((await painter.rows())[1], "##....#");
  await painter.page.locator("#floor-below").click();
  await painter.choose("void");
  await painter.drag([0, 0]);
  assert.equal((await painter.read()).floors[1].templates[0].rows[0], " ##+###");
  assert.match(await painter.verdict(), /^Floor 2: Template "own"/);
  assert.deepEqual(await painter.faults(), ["1,1"]);
});
