// The choice of the floor of a run that is on show.

import { byId, find } from "./dom.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { parsedObject, withField } from "./json-source.js";
import { entriesByFloor, fieldOf } from "./runs.js";

const box = find("#floor", HTMLInputElement);

let chosen = 1;

/** The floor that the request itself asks for, if it does. */
function onlyFloor() {
  const only = Number(fieldOf(parsedObject(requestText()), "only"));
  return only > 0 ? only : undefined;
}

function floorCount() {
  return entriesByFloor(parsedObject(requestText())).length;
}

/** Its number, or 0 if the request is not a run. */
export function shownFloor() {
  return Math.min(onlyFloor() ?? chosen, floorCount());
}

/**
 * A run as a request for the floor on show. Any other request stays as it is.
 * @param {string} request
 */
export function forShownFloor(request) {
  return shownFloor() > 0 ? withField(request, "only", String(shownFloor())) : request;
}

/**
 * Takes effect with the next request that is set.
 * @param {number} floor
 */
export function preferFloor(floor) {
  chosen = Math.max(Math.trunc(floor) || 1, 1);
}

/** @param {number} floor */
function showFloor(floor) {
  preferFloor(Math.min(floor, floorCount()));
  // Even the same text is set again, since every view now reads another part of it.
  setRequestText(onlyFloor() ? withField(requestText(), "only", String(chosen)) : requestText());
}

function followRequest() {
  if (!parsedObject(requestText())) return;
  const [floor, count] = [shownFloor(), floorCount()];
  byId("floors").hidden = count === 0;
  Object.assign(box, { value: floor, max: count });
  byId("floor-count").textContent = `of ${count}`;
  byId("floor-above").ariaDisabled = String(floor <= 1);
  byId("floor-below").ariaDisabled = String(floor >= count);
}

export function startFloors() {
  byId("floor-above").addEventListener("click", () => showFloor(shownFloor() - 1));
  byId("floor-below").addEventListener("click", () => showFloor(shownFloor() + 1));
  box.addEventListener("change", () => showFloor(box.valueAsNumber));
  onRequestChange(followRequest);
}
