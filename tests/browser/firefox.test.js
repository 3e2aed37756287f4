// The playground's main path in stock Firefox, over WebDriver BiDi. Playwright drives only its own build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { PATIENCE_MS, scratchFolder, startDaemon } from "./harness.js";

/** No name is ever looked up, so only addresses such as the daemon's can be reached. The rest keeps it from trying. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "toolkit.telemetry.enabled": false,
};

const daemon = await startDaemon();
const file = join(scratchFolder(), "cellar.json");
const executablePath = process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: OFFLINE,
  defaultViewport: { width: 1280, height: 800 },
  timeout: PATIENCE_MS,
});
after(() => browser.close());

test("a level is opened, edited, undone, surveyed and shared", async () => {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shown = (selector) => page.waitForSelector(selector, { visible: true });
  const click = async (selector) => (await shown(selector)).click();
  const valueOf = (selector) => page.$eval(selector, ({ value }) => value);
  const withControl = async (key) => {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  };

  await page.goto(daemon.url);
  await shown('#map[data-seed="ember"]');
  writeFileSync(file, '\ufeff{"version": 2,\r\n "seed": "a"}', "utf16le");
  await (await page.$("#file")).uploadFile(file);
  await shown('#map[data-seed="a"]');

  await page.focus("#field-rooms");
  await page.keyboard.press("ArrowUp");
  await shown('#map [data-room="10"]');
  await page.focus("#request");
  await withControl("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(' "locks": 1');
  await shown('#stage[data-state="refused"] #status');
  await click("button::-p-text(Add the comma)");
  await shown("#legend ::-p-text(key)");
  await withControl("z");
  await shown("#problem ::-p-text(A comma is missing)");
  await click("#redo");
  await click("#overlay-solution");
  await shown('#stage[data-state="current"] .solution text');
  await page.focus("#map");
  await page.keyboard.press("j");
  await shown("#details ::-p-text(Start)");

  await click("#tab-survey");
  await click("#charts button");
  await click("#bar-sheet button:has(img)");
  await shown('#map:not([data-seed="a"])');
  await page.evaluate(() => history.back());
  await shown("#charts");

  await click("#tab-map");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await click("#copy-link");
  await shown("#copy-text");
  const link = await valueOf("#copy-text");
  await page.goto("about:blank");
  await page.goto(link);
  await shown('#map[data-seed="a"]');
  assert.deepEqual(JSON.parse(await valueOf("#request")), { version: 2, seed: "a", rooms: 11, locks: 1 });
  assert.deepEqual(faults, []);
});
