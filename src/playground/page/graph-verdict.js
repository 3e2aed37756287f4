// Asks the daemon for its verdict on the mission, lists the violations, and marks each on the drawing.

import { asProblem, newestOnly, post } from "./api.js";
import { element } from "./dom.js";
import { mark, reveal } from "./graph-canvas.js";
import { button } from "./graph-fields.js";
import { player, playWalk } from "./graph-player.js";
import { choose, state } from "./graph-state.js";
import { fieldsOf } from "./json-source.js";

/** @import { Choice } from "./graph-mission.js" */
/** @typedef {{code: string, edge: number, node: string, detail: string, steps?: string[]}} Violation */

const MOST_LISTED = 50;
const PAUSE_MS = 100;

const headline = element("p", { role: "status" });
const list = element("ul", { ariaLabel: "Violations" });

export const verdict = element("div", { id: "graph-verdict" }, headline, player, list);

/** What was last sent to be judged. */
let asked = "";
let timer = 0;

/**
 * The fields of a request that the verdict depends on, as they were typed.
 * @param {string} source
 */
function questionOf(source) {
  const fields = [...fieldsOf(source)].filter(([name]) => ["version", "graph", "keytypes"].includes(name));
  return `{${fields.map(([name, json]) => `"${name}":${json}`).join(",")}}`;
}

/**
 * @param {string} source a request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Violation[]>}
 */
export async function violationsOf(source, signal) {
  return JSON.parse(await post("graph/validate", questionOf(source), signal)).violations;
}

/**
 * @param {Violation} violation
 * @returns {Choice[]} the one to choose comes first
 */
function partsOf({ code, edge, node }) {
  const { nodes, edges } = state.mission;
  const named = nodes.flatMap(({ id }, place) => (id === node ? [{ node: place }] : [])).reverse();
  if (edge < 0) return named;
  const numbered = edges.flatMap(({ index }, place) => (index === edge ? [{ edge: place }] : []));
  return code === "unknown_node" ? [...named, ...numbered] : numbered;
}

/**
 * @param {string} pointer of a refusal
 * @returns {Choice[]}
 */
function partsAt(pointer) {
  const [, listName, digits] = /^\/graph\/(nodes|edges)\/(\d+)/.exec(pointer.toLowerCase()) ?? [];
  const place = state.mission[listName === "nodes" ? "nodes" : "edges"].findIndex(
    ({ index }) => index === Number(digits),
  );
  return place < 0 ? [] : [listName === "nodes" ? { node: place } : { edge: place }];
}

/**
 * @param {string} name
 * @param {string} detail
 * @param {Choice[]} parts
 */
function entry(name, detail, [part]) {
  const words = [element("code", {}, name), ` ${detail}`];
  if (!part) return element("li", {}, ...words);
  const onclick = () => {
    choose(part);
    reveal(part);
  };
  return element("li", {}, element("button", { onclick }, ...words));
}

/**
 * @param {"" | "valid" | "invalid" | "unknown"} outcome
 * @param {(Node | string)[]} words
 */
function announce(outcome, ...words) {
  verdict.dataset.outcome = outcome;
  verdict.ariaBusy = "false";
  list.inert = false;
  headline.replaceChildren(...words);
  list.replaceChildren();
}

/** @param {Violation[]} violations */
function showViolations(violations) {
  const listed = violations.slice(0, MOST_LISTED);
  const count = `${violations.length} violation${violations.length === 1 ? "" : "s"}`;
  const { status, mission } = state;
  const proof = status === "drawn" && !mission.allowSoftlocks ? ", and no player can be stranded" : "";
  if (violations.length === 0)
    announce("valid", element("strong", {}, "Valid. "), `The mission can be won${proof}.`);
  else
    announce(
      "invalid",
      element("strong", {}, count),
      listed.length < violations.length ? `, the first ${MOST_LISTED}:` : "",
    );
  list.append(...listed.map((each) => entry(each.code, each.detail, partsOf(each))));
  if (state.status !== "drawn") return;
  mark("faulty", violations.flatMap(partsOf));
  playWalk(violations.find(({ steps }) => steps?.length)?.steps ?? []);
}

const ask = newestOnly(async (signal) => {
  const question = asked;
  if (!question) return;
  try {
    const violations = await violationsOf(question, signal);
    if (question === asked) showViolations(violations);
  } catch (error) {
    const { message, pointer } = asProblem(error);
    if (question !== asked) return;
    if (!pointer)
      return announce("unknown", element("strong", {}, "Not judged. "), `${message} `, button("Try again", ask));
    announce("invalid", element("strong", {}, "Refused"));
    list.append(entry(pointer, message, partsAt(pointer)));
    mark("faulty", partsAt(pointer));
  }
});

/** @param {string} [source] a request with a mission, or none to clear the verdict */
export function judge(source) {
  const question = source ? questionOf(source) : "";
  if (question === asked && verdict.dataset.outcome !== "unknown") return;
  asked = question;
  mark("faulty", []);
  playWalk([]);
  clearTimeout(timer);
  if (!question) return announce("");
  verdict.ariaBusy = "true";
  list.inert = true;
  timer = setTimeout(ask, PAUSE_MS);
}
