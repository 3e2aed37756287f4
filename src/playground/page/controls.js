// Controls for the common fields. The request's text is the only state: they edit it, and follow it.

import { byId, element } from "./dom.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { fieldsOf, isObject, withField, withoutField } from "./json-source.js";
import { starterGraph } from "./presets.js";
import { randomSeed } from "./seeds.js";

/** A slider spans the useful values. The box beside it takes any. */
const NUMBERS = [
  { name: "rooms", label: "Rooms", min: 1, max: 80 },
  { name: "loops", label: "Loops", min: 0, max: 10 },
  { name: "locks", label: "Locks", min: 0, max: 8 },
  { name: "secretRooms", label: "Secret rooms", min: 0, max: 8 },
  { name: "roomWidth", label: "Room width", min: 3, max: 31 },
  { name: "roomHeight", label: "Room height", min: 3, max: 31 },
  { name: "corridorLength", label: "Corridor length", min: 3, max: 30 },
  { name: "roomShare", label: "Room share", min: 0, max: 1, step: 0.05 },
  { name: "walkLength", label: "Walk length", min: 0, max: 2000, step: 20 },
  { name: "minCorridor", label: "Shortest corridor", min: 1, max: 12 },
  { name: "maxCorridor", label: "Longest corridor", min: 2, max: 40 },
  { name: "floor", label: "Floor", min: 1, max: 20 },
];

const ON_A_GRID = ["grow", "templates", "corridors"];

/**
 * The fields that only some layouts accept.
 * @type {Record<string, string[] | undefined>}
 */
const LAYOUTS_OF_FIELD = {
  rooms: ON_A_GRID,
  loops: ON_A_GRID,
  gridWidth: ON_A_GRID,
  gridHeight: ON_A_GRID,
  templates: ["templates", "graph"],
  sealDoors: ["templates"],
  corridorLength: ["corridors"],
  roomShare: ["corridors"],
  walkLength: ["corridors"],
  graph: ["graph"],
  minCorridor: ["graph"],
  maxCorridor: ["graph"],
};

const panel = byId("controls");

/** @param {{name: string, label: string, min: number, max: number, step?: number}} field */
function numberField({ name, label, min, max, step = 1 }) {
  const id = `field-${name}`;
  const box = element("input", { id, name, type: "number", step: String(step) });
  const slider = element("input", { name, type: "range", tabIndex: -1, ariaHidden: "true" });
  Object.assign(slider, { min, max, step });
  const row = element("div", { className: "row" }, slider, box);
  return element("div", { className: "field" }, element("label", { htmlFor: id }, label), row);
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
  for (const [name, layouts] of Object.entries(LAYOUTS_OF_FIELD)) {
    if (!layouts?.includes(layout)) source = withoutField(source, name);
  }
  if (layout === "graph" && !fieldsOf(source).has("graph")) source = withField(source, "graph", starterGraph);
  return withField(source, "layout", JSON.stringify(layout));
}

/** @param {{name: string, type: string, value: string}} control */
function edited({ name, type, value }) {
  if (name === "layout") return withLayout(requestText(), value);
  if (value === "") return withoutField(requestText(), name);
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
      control.value = value.toLowerCase() || control.options[0].value;
    } else if (control.type === "range") {
      control.value = value || control.defaultValue || control.min;
    } else if (control !== document.activeElement) {
      control.value = value;
    }
    const usable = LAYOUTS_OF_FIELD[control.name]?.includes(layout) ?? true;
    control.closest(".field")?.toggleAttribute("hidden", !usable && value === "");
  }
}

/** Takes each field's default and description from the API description, which is their one source. */
async function describeControls() {
  const description = await (await fetch("openapi.json")).json();
  const { properties } = description.components.schemas.DungeonRequest;
  for (const control of panel.querySelectorAll("input")) {
    const { $ref, ...own } = properties[control.name];
    const schema = { ...description.components.schemas[$ref?.split("/").pop()], ...own };
    control.title = schema.description;
    if (control.type === "range") control.defaultValue = String(schema.default);
    if (control.type === "number") control.placeholder = schema.default < 0 ? "any" : String(schema.default);
  }
  followRequest();
}

/** @param {string} seed */
export function setSeed(seed) {
  setRequestText(withField(requestText(), "seed", JSON.stringify(seed)));
}

export function startControls() {
  panel.append(...NUMBERS.map(numberField));
  for (const control of controls()) {
    control.addEventListener("input", () => setRequestText(edited(control)));
  }
  byId("new-seed").addEventListener("click", () => setSeed(randomSeed()));
  onRequestChange(followRequest);
  describeControls();
}
