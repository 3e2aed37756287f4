// The playground: links, commands and downloads, and life behind a key or a proxy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import {
  awkwardLevel,
  copied,
  fullLevel,
  openPage,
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

test("without a clipboard, the text is offered for copying", async (t) => {
  const page = await open(t);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy as curl" }).click();
  assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /^curl /);
});

test("downloads are the daemon's bytes", async (t) => {
  const page = await open(t, { request: fullLevel });
  await page.getByText("Download").click();
  const download = async (label) => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.locator(".menu").getByText(label).click(),
    ]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  };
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
  assert.ok((await copied(page, "Copy as curl", "Command copied")).startsWith(`curl -s '${url}dungeon' `));
  await page.getByRole("tab", { name: "Memory game" }).click();
  await page.locator("#board button").first().click();
  await page.locator("[data-state=up]").waitFor();
});

test("the page comes with a policy that allows nothing inline", async () => {
  const policy = (await fetch(daemon.url)).headers.get("Content-Security-Policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:/);
});
