// Starts what the tests need: the daemon on a free port, and Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const PATIENCE_MS = 60_000; // only a hang takes this long

/** Markup, shell syntax, terminal controls, a direction override, what XML forbids, and wide letters. */
export const AWKWARD = "<img src=x>&amp;'\"\\$(echo no)`echo no`!\x01\n\x1b[2j\x7f\x9b\u202e\uffff é洞🐉";

export const awkwardLevel = {
  seed: `seed ${AWKWARD}`,
  graph: {
    rules: "free",
    nodes: [{ id: `name ${AWKWARD}` }, { id: "hall", type: `type ${AWKWARD}` }, { id: "den" }],
    edges: [
      { from: `name ${AWKWARD}`, to: "hall" },
      { from: "hall", to: "den" },
    ],
  },
  items: [{ id: `item ${AWKWARD}` }],
};

export const fullLevel = {
  seed: "full",
  rooms: 10,
  locks: 1,
  secretRooms: 1,
  items: [{ id: "chest", width: 2, placement: "wall", table: "chest" }],
  tables: [{ id: "chest", entries: [{ id: "gold", min: 7 }] }],
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dungeond-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startDaemon(...flags) {
  const program = join(process.env.BUILD_DIR ?? "build", "dungeond");
  const daemon = spawn(program, ["--port", "0", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  after(() => daemon.kill());
  const [line] = await once(createInterface(daemon.stderr), "line");
  assert.match(line, /listening on/);
  const url = `${line.match(/http:\S+/)}/`;
  const post = async (path, request) => {
    const response = await fetch(url + path, { method: "POST", body: JSON.stringify(request) });
    assert.equal(response.status, 200);
    return response.text();
  };
  return { url, post, dungeon: async (request) => JSON.parse(await post("dungeon", request)) };
}

export async function startBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
    env: { ...process.env, LC_ALL: "C.UTF-8" }, // or a download's name must be ASCII
  });
  after(() => browser.close());
  return browser;
}

/** Opens a page. The test fails if it throws, breaks its content policy or asks for anything outside `url`. */
export async function openPage(test, browser, url, { request, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, permissions, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    "request",
    (sent) => sent.url().startsWith(url) || sent.url().startsWith("blob:") || faults.push(sent.url()),
  );
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  const text = typeof request === "object" ? JSON.stringify(request, null, 1) : request;
  await page.goto(text === undefined ? url : `${url}#${new URLSearchParams({ request: text })}`);
  return page;
}

/** Waits until the map has this many rooms. */
export function roomsDrawn(page, count) {
  return page.waitForFunction(
    (wanted) => document.querySelectorAll("#map [data-room]").length === wanted,
    count,
  );
}

export function seedDrawn(page, seed) {
  return page.waitForFunction((wanted) => document.getElementById("map").dataset.seed === wanted, seed);
}

/** Presses a button that copies, and returns what it copied. */
export async function copied(page, name, confirmation) {
  await page.getByRole("button", { name }).click();
  await page.getByText(confirmation).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function requestOf(page) {
  return JSON.parse(await page.inputValue("#request"));
}

/** Presses a button that downloads, and returns the file's name and bytes. */
export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return [file.suggestedFilename(), readFileSync(await file.path())];
}
