// A control for each number, word and switch that the API description gives a dungeon request.
// The request's text is the only state: they edit it, and follow it.

import { byId, element } from "./dom.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { fieldsOf, isObject, withField, withoutField } from "./json-source.js";
import { starterGraph } from "./presets.js";
import { randomSeed } from "./seeds.js";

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

const panel = byId("controls");

/** @type {Map<string, Field>} */
const requestFields = new Map();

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

/** @param {string} json */
function plainValue(json) {
  return json === "null" ? "" : json.startsWith('"') ? String(JSON.parse(json)) : json;
}

/**
 * @param {string} source
 * @param {string} layout
 */
function withLayout(source, layout) {
  // A graph opens only the doors that it needs, so its templates seldom close a grid as they are.
  if (fieldsOf(source).has("graph") && fieldsOf(source).has("templates")) {
    source = withField(source, "sealDoors", "true");
  }
  for (const name of requestFields.keys()) {
    if (!isUsable(name, layout)) source = withoutField(source, name);
  }
  if (layout === "graph" && !fieldsOf(source).has("graph")) source = withField(source, "graph", starterGraph);
  return withField(source, "layout", JSON.stringify(layout));
}

/** @param {{name: string, type: string, value: string}} control */
function edited({ name, type, value }) {
  if (name === "layout") return withLayout(requestText(), value);
  if (value === "") return withoutField(requestText(), name);
  if (requestFields.get(name)?.type === "boolean") return withField(requestText(), name, value);
  const numeric = type === "number" || type === "range";
  return withField(requestText(), name, JSON.stringify(numeric ? Number(value) : value));
}

function followRequest() {
  const source = requestText();
  panel.inert = source.trim() !== "" && !isObject(source);
  if (panel.inert) return;
  const fields = fieldsOf(source);
  const valueOf = (/** @type {string} */ name) => plainValue(fields.get(name.toLowerCase()) ?? "");
  const layout = valueOf("layout").toLowerCase() || (fields.has("graph") ? "graph" : "grow");
  for (const control of controls()) {
    const value = control.name === "layout" ? layout : valueOf(control.name);
    if (control instanceof HTMLSelectElement) {
      control.value = value.toLowerCase() || String(requestFields.get(control.name)?.default ?? "");
    } else if (control.type === "range") {
      control.value = value || control.defaultValue || control.min;
    } else if (control !== document.activeElement) {
      control.value = value;
    }
    control.closest(".field")?.toggleAttribute("hidden", !isUsable(control.name, layout) && value === "");
  }
}

async function addControls() {
  const { schemas } = (await (await fetch("openapi.json")).json()).components;
  for (const [name, { $ref, ...own }] of Object.entries(schemas.DungeonRequest.properties)) {
    const field = { ...schemas[$ref?.split("/").pop()], ...own };
    requestFields.set(name, field);
    addControl(name, field);
  }
  byId("field-seed").title = requestFields.get("seed")?.description ?? "";
  followRequest();
}

/** @param {string} seed */
export function setSeed(seed) {
  setRequestText(withField(requestText(), "seed", JSON.stringify(seed)));
}

/** Settles once the controls are there. */
export function startControls() {
  panel.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) setRequestText(edited(target));
  });
  byId("new-seed").addEventListener("click", () => setSeed(randomSeed()));
  onRequestChange(followRequest);
  return addControls();
}
