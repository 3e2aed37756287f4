// What the parts of the mission editor share: the mission as the request has it, and what is chosen in it.

import { readMission } from "./graph-mission.js";
import { editRequest, levelText } from "./request.js";

/** @import { Change } from "./graph-edits.js" */
/** @import { Choice, Mission } from "./graph-mission.js" */
/** @typedef {"mission" | "choice" | "notice"} Topic */

export const MOST_DRAWN = { nodes: 300, edges: 900 };

/** @type {Mission} */
const NO_MISSION = { nodes: [], edges: [], keyTypes: [], templates: [], strict: true, allowSoftlocks: false };

export const state = {
  /** Empty unless it is drawn. */
  mission: NO_MISSION,
  /** @type {"drawn" | "absent" | "tooLarge" | "unreadable"} */
  status: "absent",
  /** Why it is unreadable. */
  fault: "",
  /** Whether the change that is being followed was made in this editor. */
  editedHere: false,
  /** @type {Choice} */
  choice: {},
  /** @type {number | undefined} the node at which a new link starts */
  linkingFrom: undefined,
  notice: { words: "", isRefusal: false },
};

const changes = new EventTarget();
let isEditing = false;

/** @type {(topic: Topic, listener: () => void) => void} */
export const onChange = (topic, listener) => changes.addEventListener(topic, listener);
/** @type {(topic: Topic) => void} */
const tell = (topic) => void changes.dispatchEvent(new Event(topic));

/** @param {string} words */
export function notify(words, isRefusal = false) {
  state.notice = { words, isRefusal };
  tell("notice");
}

/** @param {Choice} choice */
export function choose(choice) {
  state.choice = choice;
  if (state.linkingFrom === undefined) notify("");
  tell("choice");
}

/** @param {number | undefined} node */
export function setLinkingFrom(node) {
  state.linkingFrom = node;
  notify(node === undefined ? "" : `Choose the room that “${state.mission.nodes[node].id}” leads to.`);
  tell("choice");
}

/**
 * Where a chosen part is after a change. In a list of the same length it may have been renamed.
 * @param {number | undefined} place
 * @param {{key: string}[]} before
 * @param {{key: string}[]} after
 */
function placeAfter(place, before, after) {
  if (place === undefined || before[place]?.key === after[place]?.key) return place;
  const found = after.findIndex(({ key }) => key === before[place]?.key);
  return found >= 0 ? found : before.length === after.length ? place : undefined;
}

export function followRequest() {
  if (isEditing) return;
  const read = readMission(levelText());
  const before = state.mission;
  state.fault = typeof read === "string" ? read : "";
  state.mission = NO_MISSION;
  if (typeof read === "string") state.status = "unreadable";
  else if (read.nodes.length === 0) state.status = "absent";
  else if (read.nodes.length > MOST_DRAWN.nodes || read.edges.length > MOST_DRAWN.edges) state.status = "tooLarge";
  else [state.status, state.mission] = ["drawn", read];
  state.choice = {
    node: placeAfter(state.choice.node, before.nodes, state.mission.nodes),
    edge: placeAfter(state.choice.edge, before.edges, state.mission.edges),
  };
  state.linkingFrom = undefined;
  notify("");
  tell("mission");
  tell("choice");
}

/**
 * Makes changes as one step to undo. They go in one by one, so that all between them keeps its text.
 * @param {...Change} made
 */
export function edit(...made) {
  const gesture = {};
  isEditing = true;
  try {
    for (const change of made) editRequest([change], gesture);
  } finally {
    isEditing = false;
  }
  state.editedHere = true;
  followRequest();
  state.editedHere = false;
}
