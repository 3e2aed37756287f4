// A control for each number, word and switch that the API description gives a dungeon request.
// The request's text is the only state: they edit it, and follow it.

import { fetchSchemas } from "./api.js";
import { byId, element } from "./dom.js";
import { burstOn } from "./edit-history.js";
import { onRequestChange, requestText } from "./editor.js";
import { starterGraph } from "./examples.js";
import { shownFloor } from "./floors.js";
import { editRequest, isInherited, readRequest } from "./request.js";
import { fieldOf, layoutOf } from "./runs.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} Property
 * @property {string | string[]} type
 * @property {string} description
 * @property {string} [title]
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string | number | boolean} [default]
 *
 * @typedef {Property & {"x-layouts"?: string[], "x-usual-maximum"?: number}} Field
 */

/** What a designer tries first. The other controls follow in the order of the description. */
const LEADING = ["layout", "rooms", "loops", "locks", "secretRooms", "branching"];

const panel = byId("controls");

/** @type {Map<string, Field>} */
const requestFields = new Map();

/** The fields that changes of layout have taken out. They come back with their layout, until another edit is made. */
let setAside = { after: "", fields: new Map() };
/** @type {EventTarget | null} */
let typingIn = null;

/**
 * @param {string} name
 * @param {string} layout
 */
function isUsable(name, layout) {
  return requestFields.get(name)?.["x-layouts"]?.includes(layout) ?? true;
}

/**
 * The box takes any number. A slider beside it spans the usual ones, if the description says which they are.
 * @param {string} name
 * @param {Field} field
 */
function numberInputs(name, field) {
  const step = field.type === "integer" ? "1" : "0.05";
  const placeholder = field.minimum === -1 && Number(field.default) <= 0 ? "any" : String(field.default ?? "");
  const box = element("input", { id: `field-${name}`, name, type: "number", step, placeholder });
  const max = field["x-usual-maximum"];
  if (max === undefined) return [box];
  const min = field.minimum === -1 ? Number(field.default !== 0) : field.minimum; // -1 stands for no bound
  const slider = element("input", { name, type: "range", tabIndex: -1, ariaHidden: "true" });
  return [Object.assign(slider, { min, max, step, defaultValue: String(field.default) }), box];
}

/**
 * None for a list, an object, free text or a number that has only one value.
 * @param {string} name
 * @param {Field} field
 * @returns {HTMLElement[]}
 */
function inputsFor(name, field) {
  const words = field.type === "boolean" ? ["false", "true"] : field.enum;
  if (words) {
    return [element("select", { id: `field-${name}`, name }, ...words.map((word) => element("option", {}, word)))];
  }
  const isNumber = field.type === "integer" || field.type === "number";
  return isNumber && field.minimum !== field.maximum ? numberInputs(name, field) : [];
}

/**
 * @param {string} name
 * @param {Field} field
 */
function addControl(name, field) {
  const inputs = inputsFor(name, field);
  if (inputs.length === 0) return;
  const spaced = name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
  const label = element("label", { htmlFor: `field-${name}` }, field.title ?? spaced);
  const row = element("div", { className: "row" }, ...inputs);
  panel.append(element("div", { className: "field", title: field.description }, label, row));
}

function controls() {
  return [...panel.querySelectorAll("input"), ...panel.querySelectorAll("select")];
}

/** @param {string} layout */
function changeLayout(layout) {
  const request = readRequest();
  const fields = setAside.after === requestText() ? setAside.fields : new Map();
  /** @type {Map<string, unknown>} */
  const changes = new Map([["layout", layout]]);
  if (layout === "graph" && !fieldOf(request, "graph")) changes.set("graph", starterGraph);
  // Templates that were drawn for free placement seldom close a grid as they are.
  const hasTemplates = fieldOf(request, "templates") ?? fields.get("templates");
  if (layout === "templates" && hasTemplates && !fields.has("sealDoors")) changes.set("sealDoors", true);

  const removed = [];
  for (const name of requestFields.keys()) {
    const value = isInherited(name) ? undefined : fieldOf(request, name);
    if (isUsable(name, layout) && fields.has(name)) {
      changes.set(name, fields.get(name));
    } else if (!isUsable(name, layout) && value !== undefined) {
      fields.set(name, value);
      changes.set(name, undefined);
      removed.push(name);
    }
  }
  editRequest(Array.from(changes, ([name, value]) => [[name], value]));
  setAside = { after: requestText(), fields };
  if (removed.length > 0) toast(`The ${layout} layout has no use for ${removed.join(", ")}. Undo brings all back.`);
}

/**
 * A browser steps an empty box from 0, whatever its placeholder says.
 * @param {HTMLInputElement} box
 */
function stepFromDefault(box) {
  const { default: usual, minimum = -Infinity, maximum = Infinity } = requestFields.get(box.name) ?? {};
  const stepped = Math.max(Number(usual ?? 0), 0) + box.valueAsNumber;
  box.value = String(Math.min(Math.max(Number(stepped.toFixed(6)), minimum), maximum));
}

/** @param {{name: string, type: string, value: string}} control */
function valueOf({ name, type, value }) {
  if (value === "") return undefined;
  if (requestFields.get(name)?.type === "boolean") return value === "true";
  return type === "number" || type === "range" ? Number(value) : value;
}

/** @param {Event} event */
function onInput(event) {
  const control = event.target;
  if (control instanceof HTMLSelectElement) {
    if (control.name === "layout") changeLayout(control.value);
    else editRequest([[[control.name], valueOf(control)]]);
  } else if (control instanceof HTMLInputElement) {
    const byArrow = !(event instanceof InputEvent) || ["", "insertReplacementText"].includes(event.inputType);
    const wasEmpty = fieldOf(readRequest(), control.name) === undefined;
    if (control.type === "number" && control.value !== "" && byArrow && wasEmpty) stepFromDefault(control);
    typingIn = control;
    editRequest([[[control.name], valueOf(control)]], burstOn(control));
    typingIn = null;
  }
}

function followRequest() {
  const request = readRequest();
  panel.inert = request === undefined;
  if (panel.inert) return;
  const [layout, floor] = [layoutOf(request), shownFloor()];
  byId("controls-title").textContent = floor > 0 ? `Floor ${floor}` : "Level";
  for (const control of controls()) {
    const given = fieldOf(request, control.name) ?? "";
    const value = control.name === "layout" ? layout : typeof given === "object" ? "" : String(given);
    if (control instanceof HTMLSelectElement) {
      control.value = value.toLowerCase() || String(requestFields.get(control.name)?.default ?? "");
    } else if (control.type === "range") {
      control.value = value || control.defaultValue || control.min;
    } else if (control !== typingIn) {
      control.value = value;
    }
    const setByRun = floor > 0 && ["floor", "version"].includes(control.name);
    control.closest(".field")?.toggleAttribute("hidden", setByRun || (!isUsable(control.name, layout) && value === ""));
  }
}

async function addControls() {
  const schemas = await fetchSchemas();
  if (requestFields.size > 0) return;
  for (const [name, { $ref, ...own }] of Object.entries(schemas.DungeonRequest.properties)) {
    requestFields.set(name, { ...schemas[$ref?.split("/").pop()], ...own });
  }
  for (const name of new Set([...LEADING, ...requestFields.keys()])) {
    const field = requestFields.get(name);
    if (field) addControl(name, field);
  }
  byId("field-seed").title = requestFields.get("seed")?.description ?? "";
  followRequest();
}

/** Settles once the controls are there. Throws a Problem if their description does not come. */
export async function loadControls() {
  if (requestFields.size === 0) await addControls();
}

export function startControls() {
  panel.addEventListener("input", onInput);
  onRequestChange(followRequest);
}
