// The buttons above the drawing, and those that zoom it.

import { ZOOM_STEP } from "./camera.js";
import { element } from "./dom.js";
import { addRoom, removeChosen, toggleLinking } from "./graph-actions.js";
import { camera, fit, frame, showMission } from "./graph-canvas.js";
import { button } from "./graph-fields.js";
import { forgetPlaces } from "./graph-places.js";
import { edit, state } from "./graph-state.js";

/**
 * The keys act on the drawing, so a tool hands the focus on to it.
 * @param {string} name
 * @param {string} title
 * @param {() => void} action
 */
function tool(name, title, action) {
  const onclick = () => {
    action();
    frame.focus({ preventScroll: true });
  };
  return button(name, onclick, { title });
}

function tidy() {
  forgetPlaces(state.mission);
  showMission(false);
}

const room = tool("Add room", "Linked to the chosen room, if there is one (A)", () =>
  addRoom({ from: state.choice.node }),
);
const corridor = tool("Add corridor", "The strict rules put one between every two rooms", () =>
  addRoom({ from: state.choice.node, corridor: true }),
);
const link = tool("Link", "From the chosen room to the next that you choose (L)", toggleLinking);
const remove = tool("Delete", "The chosen room or link (Delete)", removeChosen);
const rules = element(
  "select",
  { title: "Strict: a tree of rooms and corridors in turn. Free: any links that need not cross" },
  ...["free", "strict"].map((word) => element("option", {}, word)),
);
rules.addEventListener("change", () => edit([["graph", "rules"], rules.value]));

export const toolbar = element("div", { id: "graph-tools", role: "group", ariaLabel: "Mission tools" });
toolbar.append(
  room,
  corridor,
  link,
  remove,
  tool("Tidy", "Lay the mission out anew", tidy),
  element("label", {}, "Rules", rules),
);

export const zoomButtons = element(
  "div",
  { className: "zoom" },
  button("+", () => camera.zoom(ZOOM_STEP), { ariaLabel: "Zoom in on the mission" }),
  button("−", () => camera.zoom(1 / ZOOM_STEP), { ariaLabel: "Zoom out of the mission" }),
  button("Fit", fit, { ariaLabel: "Fit the mission" }),
);

export function showTools() {
  const { mission, choice, linkingFrom } = state;
  corridor.hidden = !mission.strict;
  link.disabled = choice.node === undefined && linkingFrom === undefined;
  link.ariaPressed = String(linkingFrom !== undefined);
  remove.disabled = choice.node === undefined && choice.edge === undefined;
  rules.value = mission.strict ? "strict" : "free";
}
