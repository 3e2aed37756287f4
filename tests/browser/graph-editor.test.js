// The Mission view: drawing a graph, and seeing it judged.

import assert from "node:assert/strict";
import test from "node:test";
import { AWKWARD, openPage, roomsDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };

const keep = {
  seed: "keep",
  graph: {
    rules: "free",
    nodes: [{ id: "gate", type: "entrance" }, { id: "hall" }, { id: "well" }, { id: "lair", type: "boss" }],
    edges: [
      { from: "gate", to: "hall" },
      { from: "hall", to: "well" },
      { from: "hall", to: "lair" },
    ],
  },
};

/** `keep` with more nodes and edges. */
function keepWith(nodes, edges = []) {
  return {
    ...keep,
    graph: { rules: "free", nodes: [...keep.graph.nodes, ...nodes], edges: [...keep.graph.edges, ...edges] },
  };
}

async function openEditor(t, request, options) {
  const page = await openPage(t, browser, daemon.url, { request, ...options });
  await page.locator("#tab-graph").click();
  const panel = page.locator("#graph-editor");
  const node = (id) =>
    panel.locator(".node").filter({ has: page.locator(".name").getByText(id, { exact: true }) });
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  };
  const box = (id) => node(id).locator(".box");
  return {
    page,
    panel,
    box,
    drag,
    middleOf,
    button: (name) => panel.getByRole("button", { name, exact: true }),
    text: () => page.locator("#request").inputValue(),
    request: async () => JSON.parse(await page.locator("#request").inputValue()),
    judged: (outcome) => panel.locator(`[data-outcome="${outcome}"][aria-busy="false"]`).waitFor(),
    edgesDrawn: (count) =>
      page.waitForFunction((n) => document.querySelectorAll("[data-edge]").length === n, count),
    marked: (name) => panel.locator(`.${name} > title`).allTextContents(),
    places: () => panel.locator(".node").evaluateAll((all) => all.map((each) => each.getAttribute("transform"))),
    dragHandle: async (id, to) => {
      await box(id).hover();
      await drag(await middleOf(node(id).locator(".handle")), to);
    },
  };
}

async function fill(field, value) {
  await field.fill(value);
  await field.press("Enter");
}

test("a mission starts in place of another layout, and one undo brings that back", async (t) => {
  const { page, button, text, request, judged } = await openEditor(t, {
    seed: "first",
    rooms: 7,
    loops: 1,
    locks: 3,
    roomWidth: 7,
  });
  const before = await text();
  await button("Start a mission").click();
  await judged("valid");
  await roomsDrawn(page, 5);
  assert.equal((await request()).roomWidth, 7);
  await page.keyboard.press("Control+z");
  assert.equal(await text(), before);
  await button("Start a mission").waitFor();
});

test("the mouse adds, links, names and deletes, and each is one step to undo", async (t) => {
  const { page, panel, box, button, text, request, middleOf, dragHandle, edgesDrawn, judged } = await openEditor(
    t,
    keep,
  );
  const before = await text();
  const corner = await page.locator("#graph-canvas").boundingBox();
  await dragHandle("well", [corner.x + 90, corner.y + 110]);
  await fill(panel.getByLabel("Name", { exact: true }), "vault");
  await fill(panel.getByLabel("Type", { exact: true }), "treasure");
  await dragHandle("vault", await middleOf(box("gate")));
  await edgesDrawn(5);
  for (const door of ["One way", "Secret", "Warp"]) await panel.getByLabel(door).check();
  await button("Reverse").click();
  const warp = { from: "gate", to: "vault", oneWay: true, secret: true, warp: true };
  assert.deepEqual(
    await request(),
    keepWith([{ id: "vault", type: "treasure" }], [{ from: "well", to: "vault" }, warp]),
  );
  await judged("valid");

  await box("vault").click();
  await button("Delete").click();
  assert.deepEqual(await request(), keep);
  for (let steps = 9; steps > 0; steps--) {
    assert.notEqual((await request()).graph.nodes.length, steps === 9 ? 5 : 4);
    await page.keyboard.press("Control+z");
  }
  assert.equal(await text(), before);
});

test("the keyboard alone makes a locked room, its key and a shortcut", async (t) => {
  const { page, button, request, edgesDrawn, judged } = await openEditor(t, keep);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (control) => {
    for (let left = 30; !(await control.evaluate((each) => each === document.activeElement)); left--) {
      assert.ok(left > 0, "Tab reaches the control");
      await press("Tab");
    }
  };
  await page.locator("#graph-canvas").focus();
  await tabTo(button("Add key type"));
  await press("Enter", "b", "o", "w", "Enter");
  await page.locator("#graph-canvas").focus();
  await press("n", "n", "n", "Enter");
  await tabTo(button("Add a key: bow"));
  await press("Space", "Escape", "a", "Enter", "d", "e", "n", "Enter", "Escape", "e", "Enter");
  await tabTo(button("Add a lock: bow"));
  await press("Enter", "Escape", "p", "n", "l", "n", "Enter");
  await edgesDrawn(5);
  await press("Enter", "Tab", "Tab", "Space");
  const { keyTypes, graph } = await request();
  assert.deepEqual(keyTypes, [{ id: "bow" }]);
  assert.deepEqual(graph.nodes[2], { id: "well", gives: ["bow"] });
  assert.deepEqual(graph.edges.slice(3), [
    { from: "well", to: "den", needs: ["bow"] },
    { from: "den", to: "gate", shortcut: true },
  ]);
  await judged("valid");
  await press("Escape", "Delete");
  await edgesDrawn(4);
});

test("a finger links rooms on a phone, where nothing sticks out", async (t) => {
  const { panel, box, button, request, edgesDrawn } = await openEditor(t, keep, PHONE);
  await box("well").tap();
  await button("Link").tap();
  await box("gate").tap();
  await edgesDrawn(4);
  await button("Add key type").tap();
  assert.deepEqual((await request()).graph.edges[3], { from: "well", to: "gate" });
  const rights = await panel
    .locator("button, input, select")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  assert.ok(Math.max(...rights) <= 375);
});

test("the strict rules refuse a link by name, and a new room comes with its corridor", async (t) => {
  const graph = {
    nodes: [
      { id: "gate", type: "entrance" },
      { id: "lair", type: "boss" },
    ],
  };
  const { panel, box, button, text, request, middleOf, dragHandle, edgesDrawn, judged } = await openEditor(t, {
    graph,
  });
  const refused = async (from, to, rule) => {
    const before = await text();
    await dragHandle(from, await middleOf(box(to)));
    await panel.locator("#graph-notice").getByText(`Link refused: ${rule}.`).waitFor();
    assert.equal(await text(), before);
  };
  await refused("gate", "lair", "room_to_room");
  await box("gate").click();
  await button("Add corridor").click();
  await refused("c1", "gate", "reverse_edge");
  await dragHandle("c1", await middleOf(box("lair")));
  await edgesDrawn(2);
  await box("gate").click();
  await button("Add room").click();
  await judged("valid");
  assert.deepEqual((await request()).graph.edges.slice(2), [
    { from: "gate", to: "c2" },
    { from: "c2", to: "room1" },
  ]);
  await panel.getByLabel("Rules").selectOption("free");
  await dragHandle("room1", await middleOf(box("lair")));
  await edgesDrawn(5);
});

test("each violation marks its own node or edge, and leads to it", async (t) => {
  const request = keepWith(
    [{ id: "attic" }],
    [
      { from: "well", to: "hall" },
      { from: "lair", to: "typo" },
    ],
  );
  const { panel, button, marked, judged } = await openEditor(t, request);
  await judged("invalid");
  assert.deepEqual(await marked("faulty"), ["well – hall", "lair – typo", "attic, normal", "typo, missing"]);
  await panel.getByRole("button", { name: "unknown_node" }).click();
  await button("Add the room").click();
  for (const code of ["duplicate_edge", "unreachable"]) {
    await judged("invalid");
    await panel.getByRole("button", { name: code }).click();
    await button("Delete").click();
  }
  await judged("valid");
  assert.deepEqual(await marked("faulty"), []);
});

test("a softlock plays its steps, with the keys in hand", async (t) => {
  const request = {
    keyTypes: [
      { id: "small", consumed: true },
      { id: "lamp", held: 1 },
    ],
    graph: {
      rules: "free",
      nodes: [
        { id: "gate" },
        { id: "well", gives: ["small"] },
        { id: "c", type: "corridor" },
        { id: "vault" },
        { id: "lair", type: "boss" },
      ],
      edges: [
        { from: "gate", to: "well", needs: ["lamp"] },
        { from: "gate", to: "c" },
        { from: "c", to: "vault", needs: ["small"] },
        { from: "gate", to: "lair", needs: ["small"] },
      ],
    },
  };
  const { page, panel, marked } = await openEditor(t, request);
  const caption = panel.locator("#graph-player p");
  await caption.getByText("stranded").waitFor();
  assert.deepEqual(await marked("walked"), ["gate – well, needs lamp", "gate – c", "c – vault, needs small"]);
  const steps = [];
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight"]) {
    await panel.getByRole("slider").press(key);
    steps.push(await panel.getByRole("slider").getAttribute("aria-valuetext"));
  }
  assert.deepEqual(steps, [
    "1 of 4: gate, holds 1 × lamp",
    "2 of 4: well, holds 1 × small, 1 × lamp",
    "3 of 4: gate, holds 1 × small, 1 × lamp",
    "4 of 4: vault, holds 1 × lamp, stranded",
  ]);

  const doubtful = await page.evaluate(async (source) => {
    const { readMission } = await import("./playground/graph-mission.js");
    const { followWalk } = await import("./playground/graph-walk.js");
    const walks = [
      ["gate", "well"],
      ["gate", "lair"],
      ["gate", "well", "lair"],
    ];
    return walks.map((walk) => followWalk(readMission(source), walk).some(({ keys }) => keys));
  }, JSON.stringify(request));
  assert.deepEqual(doubtful, [true, false, false], "keys show only where they add up");

  await panel.getByLabel("Allow softlocks").check();
  await roomsDrawn(page, 4);
  assert.ok(await caption.isHidden());
});

test("a key type takes its keys and locks along when it is renamed or deleted", async (t) => {
  const locked = (id) => keepWith([{ id: "den", gives: [id, id] }], [{ from: "well", to: "den", needs: [id] }]);
  const { panel, button, request } = await openEditor(t, { ...locked("a"), keyTypes: [{ id: "a", locks: 0 }] });
  await fill(panel.getByLabel("Name of key type 1"), "b");
  await panel.getByLabel("Consumed").check();
  await fill(panel.getByLabel("Held"), "2");
  assert.deepEqual(await request(), {
    ...locked("b"),
    keyTypes: [{ id: "b", locks: 0, consumed: true, held: 2 }],
  });
  await button("Delete b, with its keys and locks").click();
  assert.deepEqual(await request(), { ...keepWith([{ id: "den" }], [{ from: "well", to: "den" }]), keyTypes: [] });
});

test("choosing a node shows its room on the map", async (t) => {
  const { page, box } = await openEditor(t, keep);
  const { rooms } = await daemon.dungeon(keep);
  await roomsDrawn(page, 4);
  for (const { id, name } of rooms) {
    await box(name).click();
    assert.equal(await page.locator("#map .selected").getAttribute("data-room"), String(id));
  }
});

test("a dragged place outlasts edits, undo and a reload, and stays out of the request", async (t) => {
  const { page, panel, box, button, text, drag, middleOf, places } = await openEditor(t, keep);
  const [before, laidOut, [x, y]] = [await text(), await places(), await middleOf(box("well"))];
  await drag([x, y], [x + 70, y + 60]);
  const dragged = await places();
  assert.deepEqual(
    dragged.map((place, i) => place === laidOut[i]),
    [true, true, false, true],
  );
  assert.equal(await text(), before);
  await fill(panel.getByLabel("Name", { exact: true }), "pit");
  assert.deepEqual(await places(), dragged);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await places(), dragged);
  await page.reload();
  await roomsDrawn(page, 4);
  await page.locator("#tab-graph").click();
  await page.locator("#request").fill(before); // the address may have been an edit behind
  await box("well").waitFor();
  assert.deepEqual(await places(), dragged);
  await button("Tidy").click();
  assert.deepEqual(await places(), laidOut);
});

test("a grid of rooms is laid out the same each time, with no line across another or over a room", async (t) => {
  const { page } = await openEditor(t, keep);
  const pairs = [];
  for (let room = 0; room < 36; room++) {
    if (room % 6 > 0 && (room < 6 || room % 5 > 1)) pairs.push([room - 1, room]);
    if (room >= 6) pairs.push([room - 6, room]);
  }
  const [cells, again] = await page.evaluate(async (edges) => {
    const { layOut } = await import("./playground/graph-layout.js");
    return [layOut(36, edges, 0), layOut(36, edges, 0)];
  }, pairs);
  assert.deepEqual(cells, again);
  assert.equal(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size, 36);
  const lines = pairs.map((pair) => pair.map((room) => cells[room]));
  const side = ([a, b], c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const parts = (line, [a, b]) => side(line, a) * side(line, b) < 0;
  const isBetween = ([a, b], c) => (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) < 0;
  assert.ok(!lines.some((one) => lines.some((other) => parts(one, other) && parts(other, one))));
  assert.ok(!lines.some((line) => cells.some((cell) => side(line, cell) === 0 && isBetween(line, cell))));
});

test("an edit keeps all else as it was typed, and names stay text", async (t) => {
  const typed = `{"seed": 9007199254740993, "Graph": {"RULES": " Free ", "later": [1.0],
    "Nodes": [{"ID": 1, "mood":  "dark"}, {"id": 9007199254740993}], "edges": [{"from": "1", "to": 9007199254740993, "x": 1}]}}`;
  const { page, panel, box, text, request } = await openEditor(t, typed);
  await box("1").click();
  const name = panel.getByLabel("Name", { exact: true });
  for (const [refusedName, why] of [
    ["9007199254740993", "Another room is named"],
    [" ", "needs a name"],
  ]) {
    await fill(name, refusedName);
    await panel.getByText(why).waitFor();
    assert.equal(await name.inputValue(), "1");
  }
  await fill(name, "__proto__");
  assert.equal(await text(), typed.replace('"ID": 1', '"ID": "__proto__"').replace('"1"', '"__proto__"'));

  const awkward = keepWith([{ id: AWKWARD, type: AWKWARD, gives: [AWKWARD] }]);
  await page.locator("#request").fill(JSON.stringify({ ...awkward, keyTypes: [{ id: AWKWARD }] }));
  await panel.getByRole("button", { name: "unreachable" }).click();
  await page.locator("#graph-canvas").press("a");
  assert.equal((await request()).graph.edges[3].from, AWKWARD);
  assert.equal(await panel.locator("img").count(), 0);
});

test("half-typed and misshapen requests are survived, and huge ones are judged but not drawn", async (t) => {
  const { page, panel, judged } = await openEditor(t, keep);
  const whole = JSON.stringify(keep);
  const unreadable = [
    whole.slice(0, -9),
    "[]",
    "null",
    '{"graph": 5}',
    '{"graph": {"nodes": {}}}',
    '{"keyTypes": 1}',
  ];
  for (const source of unreadable) {
    await page.locator("#request").fill(source);
    assert.match(await panel.innerText(), /^The request.* once that is mended/);
  }
  const nodes = [null, 7, [], { id: {} }, { id: "a", type: [], gives: "k" }, { id: "a", gives: [null, {}] }];
  const edges = [null, { from: "a" }, { from: "a", to: "a", needs: 3 }, { from: "a", to: "b", needs: [[]] }];
  await page
    .locator("#request")
    .fill(JSON.stringify({ graph: { nodes, edges }, keyTypes: [0, { id: "k", held: {} }] }));
  await judged("invalid");
  assert.equal(await panel.locator(".node").count(), 3);
  for (const key of [..."nnnnee", "a", "Delete", "n", "Delete"]) await page.locator("#graph-canvas").press(key);

  const many = Array.from({ length: 301 }, (_, id) => ({ id }));
  const chain = many.slice(1).map(({ id }) => ({ from: id - 1, to: id }));
  await page.locator("#request").fill(JSON.stringify({ graph: { rules: "free", nodes: many, edges: chain } }));
  await judged("valid");
  assert.match(await panel.innerText(), /up to 300 nodes/);
});

test("with no verdict to be had, a link stands and the verdict can be asked for again", async (t) => {
  const { page, box, button, middleOf, dragHandle, edgesDrawn, judged } = await openEditor(t, keep);
  await judged("valid");
  await page.route("**/graph/validate", (route) => route.abort());
  await dragHandle("well", await middleOf(box("gate")));
  await edgesDrawn(4);
  await judged("unknown");
  await page.unroute("**/graph/validate");
  await button("Try again").click();
  await judged("valid");
});

test("two rooms of one name are both drawn, and renaming one mends the mission", async (t) => {
  const { page, panel, marked, places, judged } = await openEditor(
    t,
    keepWith([{ id: "well" }], [{ from: "lair", to: "pit" }]),
  );
  await judged("invalid");
  assert.equal((await marked("faulty")).filter((title) => title === "well, normal").length, 2);
  for (const key of ["n", "n", "n", "Enter"]) await page.locator("#graph-canvas").press(key);
  await fill(panel.getByLabel("Name", { exact: true }), "pit");
  assert.equal(new Set(await places()).size, 5);
  assert.deepEqual(await marked("chosen"), ["pit, normal"]);
  for (const key of ["n", "n", "Delete"]) await page.locator("#graph-canvas").press(key);
  await judged("valid");
});

test("of a run, the floor on show is drawn, judged and edited", async (t) => {
  const run = { seed: "down", floors: [{ rooms: 6 }, { graph: keep.graph }] };
  const { page, box, button, request, middleOf, dragHandle, edgesDrawn, judged } = await openEditor(t, run);
  await button("Start a mission").waitFor();
  await page.locator("#floor-below").click();
  await dragHandle("well", await middleOf(box("gate")));
  await edgesDrawn(4);
  await judged("valid");
  const { graph } = keepWith([], [{ from: "well", to: "gate" }]);
  assert.deepEqual(await request(), { ...run, floors: [{ rooms: 6 }, { graph }] });
});
