// The playground: opening a request from a file, and saving it as a preset.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examples } from "../../src/playground/page/examples.js";
import { downloaded, openPage, requestOf, scratchFolder, seedDrawn, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();
const open = (t, options) => openPage(t, browser, daemon.url, options);

const folder = scratchFolder();

async function pick(page, buffer, name = "level.json") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-file")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer });
}

test("a file opens however it was saved", async (t) => {
  const page = await open(t);
  const encodings = {
    plain: (text) => Buffer.from(text),
    marked: (text) => Buffer.from(`\ufeff${text}`),
    little: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    big: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    unmarked: (text) => Buffer.from(text, "utf16le"),
  };
  for (const [name, encode] of Object.entries(encodings)) {
    const lines = ["{", '  "$schema": "request.schema.json",', `  "seed": "${name} 地下"`, "}", ""];
    await pick(page, encode(lines.join("\r\n")));
    await seedDrawn(page, `${name} 地下`);
    assert.equal(await page.inputValue("#request"), lines.join("\n"));
  }
  await page.click("#undo");
  await seedDrawn(page, "big 地下");
});

test("a file that cannot be a request says why, and changes nothing", async (t) => {
  const page = await open(t, { request: { seed: "a" } });
  for (const [buffer, words] of [
    [Buffer.from('{"seed": "é"}', "latin1"), "is not text in UTF-8"],
    [Buffer.alloc(0), "is empty"],
    [Buffer.alloc((4 << 20) + 1, " "), "is over 4 MiB"],
  ]) {
    await pick(page, buffer);
    await page.getByText(`level.json ${words}`).waitFor();
    assert.deepEqual(await requestOf(page), { seed: "a" });
  }
});

test("every example saves as a preset that dungeongen accepts", async (t) => {
  const page = await open(t);
  for (const { name, request } of examples) {
    await page.locator("#examples").getByRole("button", { name }).dispatchEvent("click");
    await page.dispatchEvent("#save-preset", "click");
    const [fileName, bytes] = await downloaded(page, page.getByRole("button", { name: "Save preset" }));
    const { seed, ...preset } = JSON.parse(request);
    assert.deepEqual(JSON.parse(bytes), preset, seed);
    writeFileSync(join(folder, fileName), bytes);
  }
  const listing = execFileSync(join(process.env.BUILD_DIR ?? "build", "dungeongen"), ["presets", folder]).toString();
  assert.equal(listing.trim().split("\n").length, examples.length);
  assert.match(listing, /^run run /m);
});

test("a preset gets only a name that the daemon allows, and a refusal is pointed out", async (t) => {
  const page = await open(t);
  await pick(page, Buffer.from('{"roms": 3}'), "Château 2.JSON");
  await page.locator("#problem p").waitFor();
  await page.click("#save-preset");
  assert.equal(await page.inputValue("#preset-name"), "Chateau-2");
  assert.ok(await page.isVisible("#preset-refused"));
  await page.fill("#preset-name", "a.b");
  await page.keyboard.press("Enter");
  assert.ok(await page.isVisible("#preset-name:invalid"));
});
