// The playground: links, commands and downloads, and life behind a key or a proxy.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { examples } from "../../src/playground/page/examples.js";
import {
  awkwardLevel,
  copied,
  downloaded,
  fullLevel,
  openPage,
  requestOf,
  roomsDrawn,
  scratchFolder,
  seedDrawn,
  startBrowser,
  startDaemon,
} from "./harness.js";

const KEY = "a-key-for-the-playground-test";
const keyFile = join(scratchFolder(), "keys");
writeFileSync(keyFile, `${KEY}\n`);

const daemon = await startDaemon();
const guarded = await startDaemon("--api-keys", keyFile);
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

test("a link repeats the level, even if the request named no seed", async (t) => {
  const page = await open(t, { request: { rooms: 5 } });
  await roomsDrawn(page, 5);
  const seed = await page.getAttribute("#map", "data-seed");
  const link = await copied(page, "Copy link", "Link copied");
  const other = await open(t);
  await other.goto(link);
  await seedDrawn(other, seed);
  await roomsDrawn(other, 5);
});

test("a reload keeps the request and the view", async (t) => {
  const page = await open(t);
  await page.fill("#request", JSON.stringify(awkwardLevel));
  await page.getByRole("tab", { name: "12 seeds" }).click();
  await page.waitForURL(/view=seeds/);
  await page.reload();
  await seedDrawn(page, awkwardLevel.seed);
  assert.ok(await page.isVisible("#view-seeds"));
});

test("the copied command is one printable line that gives the same level", async (t) => {
  const page = await open(t, { request: awkwardLevel });
  await seedDrawn(page, awkwardLevel.seed);
  const command = await copied(page, "Copy as curl", "Command copied");
  assert.doesNotMatch(command, /\p{C}/u);
  for (const shell of ["sh", "bash"]) {
    assert.equal(execFileSync(shell, ["-c", command]).toString(), await daemon.post("dungeon", awkwardLevel));
  }
});

test("the copied command runs with a request of over 128 KiB, and shows its errors", async (t) => {
  const items = Array.from({ length: 700 }, (_, i) => ({ id: `${"%s".repeat(100)}${i}`, chance: 0 }));
  const request = { ...awkwardLevel, items };
  const page = await open(t, { request });
  await seedDrawn(page, request.seed);
  const input = await copied(page, "Copy as curl", "Command copied");
  assert.ok(input.length > 128 << 10);
  for (const shell of ["sh", "bash"]) {
    assert.equal(execFileSync(shell, { input }).toString(), await daemon.post("dungeon", request));
  }
  const hangingUp = createServer().on("connection", (socket) => socket.destroy());
  await once(hangingUp.listen(0, "127.0.0.1").unref(), "listening");
  const shell = spawn("sh");
  shell.stdin.end(input.replace(daemon.url, `http://127.0.0.1:${hangingUp.address().port}/`));
  assert.match((await shell.stderr.toArray()).join(""), /^curl: \(\d+\)/);
});

test("a link is compressed, and keeps the text as it is", async (t) => {
  const { request } = examples.find(({ name }) => name === "Castle graph");
  const page = await open(t, { request });
  await seedDrawn(page, "keep");
  const link = await copied(page, "Copy link", "Link copied");
  const uncompressed = String(new URLSearchParams({ request }));
  assert.ok(link.length < uncompressed.length / 3, `${link.length} for ${uncompressed.length}`);
  const other = await open(t, { request: { seed: "other" } });
  await other.goto(link);
  await seedDrawn(other, "keep");
  assert.equal(await other.inputValue("#request"), request);
});

test("released links open with their view", async (t) => {
  const page = await open(t);
  for (const [view, content] of [["seeds", "#sheet img"], ["memory", "#board button"], ["map", "#map svg"]]) {
    await page.goto(`${daemon.url}#view=${view}&request=%7B%22seed%22%3A+%22${view}%22%7D`);
    await page.locator(content).first().waitFor();
    assert.deepEqual(await requestOf(page), { seed: view });
  }
});

test("a link that is damaged or expands past the limit says so, and changes nothing", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  await seedDrawn(page, "a");
  const packed = (text) => deflateSync(text).toString("base64url");
  for (const [z, words] of [
    [packed('{"seed": "b"}').slice(0, -4), "cut short"],
    [packed(" ".repeat((4 << 20) + 1)), "over 4 MiB"],
    ["*", "damaged"],
  ]) {
    await page.goto(`${daemon.url}#z=${z}`);
    await page.locator("#toast", { hasText: words }).waitFor();
    assert.deepEqual(await requestOf(page), { seed: "a" });
  }
});

test("a download's name keeps a seed in any script, and nothing that a path would heed", async (t) => {
  const page = await open(t);
  await page.getByText("Download", { exact: true }).click();
  for (const [seed, name] of [["地下", "dungeon-地下.json"], ["../é\n\u202e🐉:", "dungeon-é-🐉.json"]]) {
    await page.fill("#request", JSON.stringify({ seed }));
    assert.equal((await downloaded(page, page.locator('[data-format="json"]')))[0], name);
  }
});

test("without a clipboard, the text is offered for copying", async (t) => {
  const page = await open(t);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy as curl" }).click();
  assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /^curl /);
});

test("downloads are the daemon's bytes", async (t) => {
  const page = await open(t, { request: fullLevel });
  await page.getByText("Download").click();
  const download = (label) => downloaded(page, page.locator(".menu").getByText(label));
  for (const [format, extension] of [
    ["json", ".json"],
    ["svg", ".svg"],
    ["text", ".txt"],
    ["tiled", ".tmj"],
    ["tmx", ".tmx"],
  ]) {
    const bytes = Buffer.from(await daemon.post(`dungeon?format=${format}`, fullLevel));
    assert.deepEqual(await download(extension), [`dungeon-full${extension}`, bytes]);
  }
  assert.deepEqual(await download(".png"), [
    "dungeond-tiles.png",
    readFileSync("src/render/tileset/dungeond-tiles.png"),
  ]);
});

test("a daemon that wants a key gets one, and nothing that is shared holds it", async (t) => {
  const page = await openPage(t, browser, guarded.url, { request: fullLevel });
  await page.getByLabel("needs an API key").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByLabel("was refused").fill(KEY);
  await page.keyboard.press("Enter");
  await seedDrawn(page, fullLevel.seed);

  const command = await copied(page, "Copy as curl", "Command copied");
  assert.ok(!(command + (await copied(page, "Copy link", "Link copied"))).includes(KEY));
  const reply = execFileSync("sh", ["-c", command], { env: { ...process.env, API_KEY: KEY } });
  assert.equal(JSON.parse(reply).seed, fullLevel.seed);
});

test("the page works behind a path prefix", async (t) => {
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const sent = forward(
      daemon.url + incoming.url.slice("/tools/levels/".length),
      { method, headers },
      (reply) => {
        reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
      },
    );
    incoming.pipe(sent);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${proxy.address().port}/tools/levels/`;
  const page = await openPage(t, browser, url, { request: fullLevel });
  await seedDrawn(page, fullLevel.seed);
  assert.ok((await copied(page, "Copy as curl", "Command copied")).startsWith(`curl -sS '${url}dungeon' `));
  await page.getByRole("tab", { name: "Memory game" }).click();
  await page.locator("#board button").first().click();
  await page.locator("[data-state=up]").waitFor();
});

test("the page comes with a policy that allows nothing inline", async () => {
  const policy = (await fetch(daemon.url)).headers.get("Content-Security-Policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);
});
