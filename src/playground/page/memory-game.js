// A memory game. The page keeps only the list of flips; the daemon replays it and says what stands.

import { asProblem, post } from "./api.js";
import { facePicture, FACES } from "./card-faces.js";
import { counted } from "./describe.js";
import { byId, element, find } from "./dom.js";

/** @import { Place } from "./link.js" */

/**
 * @typedef {{turns: {cards: number[], matched: boolean}[], faceUp: number[], remaining: number,
 *   finished: boolean}} Verdict
 * @typedef {{deck: object, faces: number[], flips: number[], verdict: Verdict, lastMove: Promise<void>,
 *   signal: AbortSignal}} Game
 */

const MISMATCH_SHOWN_MS = 900;

const board = byId("board");
const score = byId("score");
const pairsControl = find("#pairs", HTMLSelectElement);
const matchSizeControl = find("#match-size", HTMLSelectElement);

/** @type {string | undefined} undefined until the daemon draws it */
let seed;
let columns = 4;
let turnBackTimer = 0;
let playing = new AbortController();

function deck() {
  return { seed, pairs: Number(pairsControl.value), matchSize: Number(matchSizeControl.value) };
}

/**
 * Flips run in order, so that quick clicks are all judged.
 * @param {Game} game
 * @param {number} index
 */
function enqueueFlip(game, index) {
  game.lastMove = game.lastMove
    .then(() => flip(game, index))
    .catch((error) => {
      if (!game.signal.aborted) score.textContent = asProblem(error).message;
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
    ? `All ${verdict.turns[0].cards.length > 2 ? "sets" : "pairs"} found in ${turns}.`
    : `${turns} · ${verdict.remaining} cards left`;
}

/**
 * @param {Game} game
 * @param {number} index
 */
async function flip(game, index) {
  if (game.verdict.faceUp.includes(index) || matchedCards(game.verdict).includes(index)) return;
  const flips = [...game.flips, index];
  game.verdict = JSON.parse(await post("deck/replay", JSON.stringify({ ...game.deck, flips }), game.signal));
  game.flips = flips;

  clearTimeout(turnBackTimer);
  const { faceUp, turns } = game.verdict;
  draw(game, faceUp.length > 0 ? faceUp : turns[turns.length - 1].cards);
  turnBackTimer = setTimeout(() => draw(game, faceUp), MISMATCH_SHOWN_MS);
}

/** @param {AbortSignal} signal */
async function deal(signal) {
  const ended = playing.signal;
  /** @type {{seed: string, cards: {face: number}[]}} */
  const dealt = JSON.parse(await post("deck", deckRequest(), signal));
  if (ended.aborted) return;
  seed = dealt.seed;
  const faces = dealt.cards.map(({ face }) => face);
  const verdict = { turns: [], faceUp: [], remaining: faces.length, finished: false };
  const game = { deck: deck(), faces, flips: [], verdict, lastMove: Promise.resolve(), signal: ended };

  columns = faces.length > 16 ? 6 : 4;
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(Math.max(Math.ceil(faces.length / columns), 4)));
  // The second click of a double click would start the next turn with the card that ended this one.
  const cards = faces.map((_, index) =>
    element("button", { onclick: ({ detail }) => detail <= 1 && enqueueFlip(game, index) }),
  );
  board.replaceChildren(...cards);
  draw(game, []);
}

/** @param {string} [nextSeed] */
function endGame(nextSeed) {
  playing.abort();
  playing = new AbortController();
  clearTimeout(turnBackTimer);
  seed = nextSeed;
  board.replaceChildren();
  score.replaceChildren();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key is one flip
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const cards = [...board.querySelectorAll("button")];
  cards[cards.findIndex((card) => card === event.target) + step]?.focus();
}

export function deckRequest() {
  return JSON.stringify(deck());
}

/** @returns {Place} */
export function gamePlace() {
  return { deal: seed, pairs: pairsControl.value, matchSize: matchSizeControl.value };
}

/** @param {Place} place one that names no game, or the one being played, changes nothing */
export function setGamePlace({ deal: dealSeed, pairs, matchSize }) {
  if (dealSeed === undefined) return;
  const before = deckRequest();
  for (const [control, wanted] of /** @type {const} */ ([[pairsControl, pairs], [matchSizeControl, matchSize]])) {
    control.value = [...control.options].find(({ value }) => value === wanted)?.value ?? control.value;
  }
  if (dealSeed !== seed || deckRequest() !== before) endGame(dealSeed);
}

/** @param {AbortSignal} signal */
export async function showMemoryGame(signal) {
  if (!board.hasChildNodes()) await deal(signal);
}

/** @param {() => void} onEnd asks for another call of showMemoryGame */
export function startMemoryGame(onEnd) {
  const startAnew = () => {
    endGame();
    onEnd();
  };
  byId("new-game").addEventListener("click", startAnew);
  pairsControl.addEventListener("change", startAnew);
  matchSizeControl.addEventListener("change", startAnew);
  board.addEventListener("keydown", onKey);
}
