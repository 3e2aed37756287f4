// The tabs that choose a view.

import { byId, find } from "./dom.js";

const VIEWS = ["map", "graph", "rooms", "seeds", "survey", "memory"];
/** These have the map beside them, and leave the request little room. */
const EDITORS = ["graph", "rooms"];

let current = VIEWS[0];

export function currentView() {
  return current;
}

/** @param {string} [view] the first, if it is missing or unknown */
export function openView(view = "") {
  if (EDITORS.includes(view) !== EDITORS.includes(current)) {
    find("#settings", HTMLDetailsElement).open = !EDITORS.includes(view);
  }
  current = VIEWS.includes(view) ? view : VIEWS[0];
  document.body.dataset.view = current;
  for (const each of VIEWS) {
    byId(`view-${each}`).hidden = each !== current;
    byId(`tab-${each}`).ariaSelected = String(each === current);
    byId(`tab-${each}`).tabIndex = each === current ? 0 : -1;
  }
  byId("view-map").hidden = current !== "map" && !EDITORS.includes(current);
  byId("tabs").dispatchEvent(new Event("change"));
}

/** @param {() => void} listener */
export function onViewChange(listener) {
  byId("tabs").addEventListener("change", listener);
}

export function startTabs() {
  for (const view of VIEWS) byId(`tab-${view}`).addEventListener("click", () => openView(view));
  byId("tabs").addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: VIEWS.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    openView(VIEWS[(VIEWS.indexOf(current) + step) % VIEWS.length]);
    byId(`tab-${current}`).focus();
  });
}
