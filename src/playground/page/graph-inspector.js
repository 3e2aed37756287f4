// The form for the room or the link that is chosen.

import { element } from "./dom.js";
import { declareNode, removeChosen, renameNode } from "./graph-actions.js";
import { frame } from "./graph-canvas.js";
import { EDGES, NODES, reversing, setting } from "./graph-edits.js";
import { button, checkBox, labelled, numberBox, rowsIn, suggestionsFor, textBox } from "./graph-fields.js";
import { keyCounters } from "./graph-key-types.js";
import { edgeName, edgesAt } from "./graph-mission.js";
import { choose, edit, state } from "./graph-state.js";
import { icon } from "./graph-symbols.js";

/** @import { GraphEdge, GraphNode } from "./graph-mission.js" */

const USUAL_TYPES = ["normal", "entrance", "boss", "corridor", "treasure", "shop"];
const DOORS = /** @type {const} */ ([
  ["oneWay", "One way", "It can be crossed only from the first room to the second"],
  ["shortcut", "Shortcut", "It opens only from the first room, and is then an ordinary door"],
  ["secret", "Secret", "Its door is hidden"],
  ["warp", "Warp", "Stairs or a portal, which may cross other links"],
]);

const chosenNode = () => state.mission.nodes[state.choice.node ?? -1];
const chosenEdge = () => state.mission.edges[state.choice.edge ?? -1];

/** @type {(name: string) => (value: unknown) => void} */
const nodeField = (name) => (value) => edit(setting(NODES, chosenNode(), name, value));
/** @type {(name: string) => (value: unknown) => void} */
const edgeField = (name) => (value) => edit(setting(EDGES, chosenEdge(), name, value));

/** @param {...HTMLElement} fields */
function more(...fields) {
  return element(
    "details",
    {},
    element("summary", {}, "More"),
    element("div", { className: "graph-pair" }, ...fields),
  );
}

/**
 * For a button that hides its own form, and so would drop the focus.
 * @param {() => void} action
 */
function thenToDrawing(action) {
  return () => {
    action();
    frame.focus({ preventScroll: true });
  };
}

function linkList() {
  const list = element("div", { className: "graph-chips", role: "group", ariaLabel: "Links" });
  const show = rowsIn(list, () => {
    const row = element("button");
    return {
      row,
      show: (/** @type {number} */ edge) => {
        row.textContent = edgeName(state.mission, state.mission.edges[edge]);
        row.onclick = () => {
          choose({ edge });
          focusInspector();
        };
      },
    };
  });
  return { list, show };
}

function nodeForm() {
  const name = textBox((typed) => renameNode(typed) || showInspector());
  const type = textBox(nodeField("type"), { placeholder: "normal" });
  const template = textBox(nodeField("template"), { placeholder: "any" });
  const chance = numberBox(nodeField("chance"), { max: "1", step: "0.05", placeholder: "1" });
  const keys = keyCounters("key", "Keys in this room", nodeField("gives"));
  const links = linkList();
  const pair = element("div", { className: "graph-pair" }, labelled("Name", name), labelled("Type", type));
  const extra = more(labelled("Template", template), labelled("Chance", chance));
  const form = element(
    "section",
    { ariaLabel: "Room" },
    element("h3", {}, "Room"),
    pair,
    keys.group,
    links.list,
    extra,
  );
  const [suggestTypes, suggestTemplates] = [
    suggestionsFor(type, "graph-types"),
    suggestionsFor(template, "graph-templates"),
  ];
  /** @param {GraphNode} node */
  const show = (node) => {
    [name.value, type.value, template.value, chance.value] = [node.id, node.type, node.template, node.chance];
    suggestTypes([...USUAL_TYPES, ...state.mission.nodes.map(({ kind }) => kind)]);
    suggestTemplates(state.mission.templates);
    keys.show(node.gives);
    links.show(edgesAt(state.mission, state.choice.node ?? -1));
  };
  return { form, show };
}

function missingNodeForm() {
  const words = element("p");
  const buttons = [
    button("Add the room", thenToDrawing(declareNode)),
    button("Delete its links", thenToDrawing(removeChosen)),
  ];
  const form = element("section", {}, words, element("div", { className: "graph-chips" }, ...buttons));
  return {
    form,
    show: (/** @type {GraphNode} */ { id }) =>
      (words.textContent = `Links name “${id}”, but no room has that name.`),
  };
}

function edgeForm() {
  const ends = element("strong");
  const reverse = button("Reverse", () => edit(...reversing(state.mission, chosenEdge())));
  const doors = DOORS.map(([field, name, title]) => {
    const { box, label } = checkBox(edgeField(field), icon(field), name);
    return { field, box, label: Object.assign(label, { title }) };
  });
  const locks = keyCounters("lock", "Locks on this link", edgeField("needs"));
  const fewest = numberBox(edgeField("minRooms"), { placeholder: "0" });
  const most = numberBox(edgeField("maxRooms"), { placeholder: "as many" });
  const type = textBox(edgeField("roomType"), { placeholder: "normal" });
  const form = element(
    "section",
    { ariaLabel: "Link" },
    element("h3", {}, "Link"),
    element("div", { className: "graph-row" }, ends, reverse),
    element("div", { className: "graph-pair" }, ...doors.map(({ label }) => label)),
    locks.group,
    more(
      labelled("Fewest rooms along it", fewest),
      labelled("Most rooms along it", most),
      labelled("Their type", type),
    ),
  );
  /** @param {GraphEdge} edge */
  const show = (edge) => {
    ends.textContent = edgeName(state.mission, { ...edge, oneWay: true });
    for (const { field, box } of doors) box.checked = edge[field];
    [fewest.value, most.value, type.value] = [edge.minRooms, edge.maxRooms, edge.roomType];
    locks.show(edge.needs);
  };
  return { form, show };
}

function missionForm() {
  const softlocks = checkBox((on) => edit([["graph", "allowSoftlocks"], on || undefined]), "Allow softlocks");
  softlocks.label.title = "Lay out a mission that can strand the player";
  const hint = element("p", {}, "Choose a room or a link.");
  const form = element("section", {}, element("h3", {}, "Mission"), hint, softlocks.label);
  return { form, show: () => (softlocks.box.checked = state.mission.allowSoftlocks) };
}

const [room, missing, link] = [nodeForm(), missingNodeForm(), edgeForm()];
const whole = missionForm();

export const inspector = element("div", { id: "graph-inspector" }, whole.form, room.form, missing.form, link.form);

inspector.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  showInspector(); // drops what was typed
  frame.focus();
});

export function showInspector() {
  const [node, edge] = [chosenNode(), chosenEdge()];
  const forNode = node?.index === -1 ? missing : room;
  const shown = node ? forNode.form : edge ? link.form : whole.form;
  for (const { form } of [whole, room, missing, link]) form.hidden = form !== shown;
  if (node) forNode.show(node);
  if (edge) link.show(edge);
  whole.show();
}

export function focusInspector() {
  const first = inspector.querySelector(":scope > :not([hidden]) :is(input, button)");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement) first.select();
}
