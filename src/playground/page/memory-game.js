// A memory game. The page keeps only the list of flips; the daemon replays it and says what stands.

import { asProblem, post } from "./api.js";
import { facePicture, FACES } from "./card-faces.js";
import { counted } from "./describe.js";
import { byId, element, find } from "./dom.js";

/**
 * @typedef {{turns: {cards: number[], matched: boolean}[], faceUp: number[], remaining: number,
 *   finished: boolean}} Verdict
 * @typedef {{seed: string, pairs: number, faces: number[], flips: number[], verdict: Verdict}} Game
 */

const MISMATCH_SHOWN_MS = 900;

const board = byId("board");
const score = byId("score");
const pairsControl = find("#pairs", HTMLSelectElement);

let columns = 4;
let turnBackTimer = 0;
let lastMove = Promise.resolve();

/**
 * Moves run in order, so that quick clicks are all judged.
 * @param {() => Promise<void>} move
 */
function enqueue(move) {
  lastMove = lastMove.then(move).catch((error) => {
    score.textContent = asProblem(error).message;
  });
}

/** @param {Verdict} verdict */
function matchedCards({ turns }) {
  return turns.filter(({ matched }) => matched).flatMap(({ cards }) => cards);
}

/**
 * @param {Game} game
 * @param {number[]} showing
 */
function draw({ faces, verdict }, showing) {
  const matched = matchedCards(verdict);
  board.querySelectorAll("button").forEach((card, index) => {
    const state = matched.includes(index) ? "matched" : showing.includes(index) ? "up" : "down";
    const name = state === "down" ? "face down" : FACES[faces[index]].name;
    card.dataset.state = state;
    card.ariaLabel = `Card ${index + 1}, ${name}${state === "matched" ? ", matched" : ""}`;
    card.replaceChildren(state === "down" ? "" : facePicture(faces[index]));
  });
  const turns = counted(verdict.turns.length, "turn");
  score.textContent = verdict.finished
    ? `All pairs found in ${turns}.`
    : `${turns} · ${verdict.remaining} cards left`;
}

/**
 * @param {Game} game
 * @param {number} index
 */
async function flip(game, index) {
  if (game.verdict.faceUp.includes(index) || matchedCards(game.verdict).includes(index)) return;
  const flips = [...game.flips, index];
  game.verdict = JSON.parse(
    await post("deck/replay", JSON.stringify({ seed: game.seed, pairs: game.pairs, flips })),
  );
  game.flips = flips;

  clearTimeout(turnBackTimer);
  const { faceUp, turns } = game.verdict;
  draw(game, faceUp.length > 0 ? faceUp : turns[turns.length - 1].cards);
  turnBackTimer = setTimeout(() => draw(game, faceUp), MISMATCH_SHOWN_MS);
}

async function deal() {
  const pairs = Number(pairsControl.value);
  /** @type {{seed: string, cards: {face: number}[]}} */
  const { seed, cards } = JSON.parse(await post("deck", JSON.stringify({ pairs })));
  const verdict = { turns: [], faceUp: [], remaining: cards.length, finished: false };
  const game = { seed, pairs, faces: cards.map(({ face }) => face), flips: [], verdict };

  clearTimeout(turnBackTimer);
  columns = pairs > 8 ? 6 : 4;
  board.style.setProperty("--columns", String(columns));
  board.replaceChildren(
    ...cards.map((_, index) => element("button", { onclick: () => enqueue(() => flip(game, index)) })),
  );
  draw(game, []);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cards = [...board.querySelectorAll("button")];
  cards[cards.findIndex((card) => card === event.target) + step]?.focus();
}

export function showMemoryGame() {
  if (!board.hasChildNodes()) enqueue(deal);
}

export function startMemoryGame() {
  byId("new-game").addEventListener("click", () => enqueue(deal));
  pairsControl.addEventListener("change", () => enqueue(deal));
  board.addEventListener("keydown", moveFocus);
}
