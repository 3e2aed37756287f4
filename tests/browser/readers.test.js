// Other people's programs read the formats: Tiled, Phaser and librsvg.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { AWKWARD, awkwardLevel, fullLevel, scratchFolder, startBrowser, startDaemon } from "./harness.js";

const TILES = " #.,+SL"; // by their number in the map
const cave = { ...fullLevel, layout: "corridors" };
const mission = JSON.parse(readFileSync("api/examples/dungeon-mission.json", "utf8"));

const daemon = await startDaemon();
const browser = await startBrowser();
const folder = scratchFolder();
const tileset = Buffer.from(await (await fetch(`${daemon.url}dungeond-tiles.png`)).arrayBuffer());
writeFileSync(join(folder, "dungeond-tiles.png"), tileset);

/** Runs a program in the folder on a level saved as `input`, and returns the file that it writes. */
async function convert(request, format, program, ...args) {
  const [input, output] = args.filter((argument) => argument.includes("."));
  writeFileSync(join(folder, input), await daemon.post(`dungeon?format=${format}`, request));
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: folder, XDG_RUNTIME_DIR: folder };
  execFileSync(program, args, { cwd: folder, env });
  return readFileSync(join(folder, output));
}

/** The colours at some points of a picture, as #rrggbbaa. */
async function colorsAt(type, bytes, points) {
  const page = await browser.newPage();
  const colors = await page.evaluate(
    async ([src, wanted]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d", {
        willReadFrequently: true,
      });
      context.drawImage(image, 0, 0);
      const hex = (byte) => byte.toString(16).padStart(2, "0");
      return wanted.map(([x, y]) => `#${Array.from(context.getImageData(x, y, 1, 1).data, hex).join("")}`);
    },
    [`data:${type};base64,${bytes.toString("base64")}`, points],
  );
  await page.close();
  return colors;
}

function everyTile({ tiles }) {
  return tiles.rows.flatMap((row, y) => Array.from(row, (tile, x) => ({ tile, x, y })));
}

function contentOf({ layers, properties }) {
  const named = (list = []) => Object.fromEntries(list.map(({ name, type, value }) => [name, [type, value]]));
  const objectOf = (object) => ({ ...object, properties: named(object.properties) });
  return [
    named(properties),
    ...layers.map(({ name, visible, opacity, data, objects }) => ({
      name,
      visible,
      opacity,
      data,
      objects: objects?.map(objectOf),
    })),
  ];
}

/** Tiled 1.8 writes control characters into its JSON strings as they are. */
function withControlsEscaped(json) {
  const escaped = (control) => JSON.stringify(control).slice(1, -1);
  return json.replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/\p{Cc}/gu, escaped));
}

/** The JSON that Tiled exports from a level in one of its two formats. */
async function exportedByTiled(request, format, file) {
  const exported = await convert(request, format, "tiled", "--export-map", "json", file, "exported.json");
  return withControlsEscaped(String(exported));
}

/** For JSON.parse: spells out, in every text, what XML cannot hold. */
function asXmlHoldsIt(_, value) {
  const spelled = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return typeof value === "string" ? value.replace(/[^\t\n\r -\ufffd]/g, spelled) : value;
}

test("Tiled reads all of the map, and writes it back the same from JSON and from XML", async () => {
  for (const request of [fullLevel, cave, mission, awkwardLevel]) {
    const fromJson = await exportedByTiled(request, "tiled", "level.tmj");
    assert.deepEqual(
      contentOf(JSON.parse(fromJson)),
      contentOf(JSON.parse(readFileSync(join(folder, "level.tmj")))),
    );
    const fromXml = await exportedByTiled(request, "tmx", "level.tmx");
    const withoutUnitys = (key, value) =>
      key === "properties" ? value.filter(({ name }) => name !== "unity:IsTrigger") : value;
    assert.deepEqual(JSON.parse(fromXml, withoutUnitys), JSON.parse(fromJson, asXmlHoldsIt));
    for (const { properties, objectgroup } of JSON.parse(fromXml).tilesets[0].tiles) {
      assert.deepEqual(
        objectgroup?.objects.map(({ x, y, width, height }) => [x, y, width, height]),
        properties[0].value ? [[0, 0, 16, 16]] : undefined,
      );
    }
  }
});

test("Tiled draws each tile from our tileset", async () => {
  const tiles = everyTile(await daemon.dungeon(cave));
  const drawn = await convert(
    cave,
    "tiled",
    "tmxrasterizer",
    "--show-layer",
    "tiles",
    "level.tmj",
    "tiled.png",
  );
  const sample = await colorsAt(
    "image/png",
    tileset,
    [0, 1, 2, 3, 4, 5].map((index) => [index * 16 + 7, 7]),
  );
  assert.equal(new Set(sample).size, 6);
  assert.deepEqual(
    await colorsAt(
      "image/png",
      drawn,
      tiles.map(({ x, y }) => [x * 16 + 7, y * 16 + 7]),
    ),
    tiles.map(({ tile }) => sample[TILES.indexOf(tile) - 1] ?? "#00000000"),
  );
});

/** Runs in the page: the steps of a Phaser game that builds its level from the daemon. */
function loadInPhaser(request) {
  const { Phaser } = globalThis;
  return new Promise((resolve) => {
    const scene = {
      preload() {
        this.load.image("tiles", "dungeond-tiles.png");
        this.load.tilemapTiledJSON("level", request);
      },
      create() {
        const map = this.make.tilemap({ key: "level" });
        const layer = map.createLayer("tiles", map.addTilesetImage("dungeond", "tiles"));
        layer.setCollisionByProperty({ collides: true });
        const tiles = layer.layer.data.flat().map(({ index, collides }) => ({ index, collides }));
        const sprites = map.objects.flatMap(({ name }) => map.createFromObjects(name, {}));
        resolve({
          tiles,
          sprites: sprites.map((sprite) => ({ depth: sprite.depth, data: sprite.data.getAll() })),
          items: map.getObjectLayer("items").objects,
          start: map.findObject("marks", ({ type }) => type === "entrance"),
        });
      },
    };
    new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, banner: false, scene });
  });
}

async function tiledMap(request) {
  return JSON.parse(await daemon.post("dungeon?format=tiled", request));
}

async function loadedByPhaser(map) {
  const page = await browser.newPage({ bypassCSP: true });
  await page.goto(`${daemon.url}healthz`);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("phaser/dist/phaser.min.js") });
  const loaded = await page.evaluate(loadInPhaser, map);
  await page.close();
  return loaded;
}

test(
  "a Phaser game loads the map, its tileset, its collisions and its objects",
  { timeout: 120_000 },
  async () => {
    for (const [request, item] of [
      [cave, "chest"],
      [awkwardLevel, `item ${AWKWARD}`],
    ]) {
      const dungeon = await daemon.dungeon(request);
      const loaded = await loadedByPhaser(await tiledMap(request));
      assert.deepEqual(
        loaded.tiles,
        everyTile(dungeon).map(({ tile }) => ({
          index: TILES.indexOf(tile) || -1,
          collides: "#L".includes(tile),
        })),
      );
      assert.deepEqual([loaded.start.x / 16, loaded.start.y / 16], [dungeon.entrance.x, dungeon.entrance.y]);
      assert.deepEqual(
        loaded.items.map(({ name, x, y }) => [name, x / 16, y / 16]),
        dungeon.placements.map(({ x, y }) => [item, x, y]),
      );
    }
  },
);

test("a Phaser sprite has every property as data, but version 1's depth", { timeout: 120_000 }, async () => {
  for (const request of [mission, fullLevel]) {
    const { version, rooms } = await daemon.dungeon(request);
    const map = await tiledMap(request);
    const { sprites } = await loadedByPhaser(map);
    const expected = map.layers
      .flatMap(({ objects = [] }) => objects)
      .map(({ properties }) => {
        const { depth, ...data } = Object.fromEntries(properties.map(({ name, value }) => [name, value]));
        return { depth: version === 1 ? (depth ?? 0) : 0, data };
      });
    assert.deepEqual(sprites, expected);
    assert.deepEqual(
      sprites.slice(0, rooms.length).map(({ data }) => data.roomDepth),
      rooms.map(({ depth }) => depth),
    );
  }
});

test("librsvg and Chromium both draw the SVG's walls, floors and items where they are", async () => {
  for (const request of [fullLevel, cave, awkwardLevel]) {
    const dungeon = await daemon.dungeon(request);
    const png = await convert(request, "svg", "rsvg-convert", "level.svg", "-o", "rsvg.png");
    const svg = readFileSync(join(folder, "level.svg"));
    const [left, top] = svg
      .toString()
      .match(/viewBox='(.*?)'/)[1]
      .split(" ")
      .map(Number);
    const tiles = everyTile(dungeon);
    const points = [...tiles, ...dungeon.placements].map(({ x, y }) => [x * 16 + 2 - left, y * 16 + 8 - top]);
    for (const colors of [
      await colorsAt("image/png", png, points),
      await colorsAt("image/svg+xml", svg, points),
    ]) {
      // Labels, marks and trails cover a few tiles.
      const share = (kind, pattern) => {
        const found = colors.filter((_, i) => tiles[i]?.tile === kind);
        return found.filter((color) => pattern.test(color)).length / found.length;
      };
      assert.ok(share("#", /#3b4259ff/) > 0.9);
      assert.ok(share(".", /#[9a-f].[9a-f].[9a-f].ff/) > 0.8);
      assert.deepEqual(new Set(colors.slice(tiles.length)), new Set(["#a8590fff"]));
    }
  }
});
