// The playground: the memory game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { copied, openPage, startBrowser, startDaemon } from "./harness.js";

const daemon = await startDaemon();
const browser = await startBrowser();

async function openGame(t, matchSize = 2) {
  const page = await openPage(t, browser, daemon.url);
  await page.goto(`${daemon.url}#view=memory&deal=a&pairs=6&matchSize=${matchSize}`);
  const { cards } = JSON.parse(await daemon.post("deck", { seed: "a", pairs: 6, matchSize }));
  return { page, cards, card: (index) => page.locator("#board button").nth(index) };
}

test("the memory game is judged by the daemon, and can be won by keyboard", async (t) => {
  const page = await openPage(t, browser, daemon.url);
  const dealt = page.waitForResponse("**/deck");
  await page.getByRole("tab", { name: "Memory game" }).click();
  const { seed, cards } = await (await dealt).json();
  const card = (index) => page.locator("#board button").nth(index);
  const other = cards.find(({ face }) => face !== cards[0].face).index;
  let lastReplay;
  page.on("request", (sent) => sent.url().endsWith("/deck/replay") && (lastReplay = sent.postDataJSON()));

  await card(0).press("Enter");
  await card(0).press("Enter");
  await page.locator("[data-state=up] svg").waitFor();
  await card(0).press("ArrowDown");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Card 5, face down");
  await card(other).press("Enter");
  await page.getByText("1 turn · 16 cards left").waitFor();
  await page.locator("[data-state=down]").nth(15).waitFor();

  const winning = cards.toSorted((a, b) => a.face - b.face).map(({ index }) => index);
  for (const index of winning) await card(index).press("Space");
  await page.getByText("All pairs found in 9 turns.").waitFor();
  assert.deepEqual(lastReplay, { seed, pairs: 8, matchSize: 2, flips: [0, other, ...winning] });
  assert.equal(await page.locator("[data-state=matched]").count(), 16);
});

test("a double click on the card that ends a turn is one flip", async (t) => {
  const { page, cards, card } = await openGame(t);
  const [other, third] = cards.filter(({ face }) => face !== cards[0].face).map(({ index }) => index);
  await card(0).click();
  await card(other).dblclick();
  const judged = page.waitForRequest((sent) => sent.postDataJSON()?.flips?.includes(third));
  await card(third).click();
  assert.deepEqual((await judged).postDataJSON().flips, [0, other, third]);
});

test("a game of threes can be won", async (t) => {
  const { page, cards, card } = await openGame(t, 3);
  for (const { index } of cards.toSorted((a, b) => a.face - b.face)) await card(index).press("Space");
  await page.getByText("All sets found in 6 turns.").waitFor();
  await page.getByLabel("Cards in a match").selectOption("4");
  await page.getByText("0 turns · 24 cards left").waitFor();
});

test("a new game does not wait for a reply to the old one, and never shows it", async (t) => {
  const { page, card } = await openGame(t);
  const held = new Promise((resolve) => page.route("**/deck/replay", resolve, { times: 1 }));
  await card(0).click();
  await card(1).click();
  const reply = await held;
  await Promise.all([page.waitForResponse("**/deck"), page.click("#new-game")]);
  await reply.continue();
  const [judged] = await Promise.all([page.waitForRequest("**/deck/replay"), card(5).click()]);
  assert.notEqual(judged.postDataJSON().seed, "a");
  assert.deepEqual(judged.postDataJSON().flips, [5]);
  await page.locator("#board button:nth-child(6)[data-state=up]").waitFor();
  assert.equal(await page.locator("#board [data-state=down]").count(), 11);
});

test("a link and a command from the game are to the game", async (t) => {
  const { page, card } = await openGame(t, 3);
  await card(0).waitFor();
  const [dealt] = await Promise.all([page.waitForResponse("**/deck"), page.click("#new-game")]);
  await card(0).waitFor();
  const command = await copied(page, "Copy as curl", "Command copied");
  assert.equal(execFileSync("sh", ["-c", command]).toString(), await dealt.text());

  const link = await copied(page, "Copy link", "Link copied");
  const other = await openPage(t, browser, daemon.url);
  const [again] = await Promise.all([other.waitForResponse("**/deck"), other.goto(link)]);
  assert.equal(await again.text(), await dealt.text());
  await other.getByText("0 turns · 18 cards left").waitFor();
});
