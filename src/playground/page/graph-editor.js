// The Mission view: joins the drawing, its forms and its verdict, and has them follow the request.

import { element } from "./dom.js";
import { onRequestChange } from "./editor.js";
import { blank, showBlank } from "./graph-blank.js";
import { frame, mark, showBand, showMission } from "./graph-canvas.js";
import { startGestures } from "./graph-gestures.js";
import { focusInspector, inspector, showInspector } from "./graph-inspector.js";
import { keyTypesForm, showKeyTypes } from "./graph-key-types.js";
import { keyboardHelp, startKeyboard } from "./graph-keyboard.js";
import { describeChoice } from "./graph-mission.js";
import { followRequest, onChange, state } from "./graph-state.js";
import { showTools, toolbar, zoomButtons } from "./graph-toolbar.js";
import { judge, verdict } from "./graph-verdict.js";
import { showRoom } from "./map-view.js";
import { onOutcome } from "./outcome.js";
import { levelText } from "./request.js";
import { currentView, onViewChange } from "./tabs.js";

const notice = element("p", { id: "graph-notice", role: "status" });
const spoken = element("p", { id: "graph-spoken", ariaLive: "polite" });
const viewport = element("div", { id: "graph-viewport" }, frame, zoomButtons, notice, spoken);
const side = element("div", { id: "graph-side" }, inspector, keyTypesForm);
const help = element(
  "p",
  { id: "graph-help" },
  "Drag a room to move it. Drag its + onto another room for a link, or elsewhere for a new room.",
  keyboardHelp,
);

const isOpen = () => currentView() === "graph";

function showChosenRoom() {
  if (isOpen()) showRoom(state.mission.nodes[state.choice.node ?? -1]?.id);
}

function showChoice() {
  mark("chosen", [state.choice]);
  mark("linking", [{ node: state.linkingFrom }]);
  if (state.linkingFrom === undefined) showBand();
  spoken.textContent = describeChoice(state.mission, state.choice);
  showTools();
  showInspector();
  showChosenRoom();
}

function showAll() {
  for (const part of [toolbar, viewport, side]) part.hidden = state.status !== "drawn";
  verdict.hidden = state.status === "absent" || state.status === "unreadable";
  showBlank();
  showMission(state.editedHere);
  showKeyTypes();
  judge(verdict.hidden ? undefined : levelText());
}

/** @param {HTMLElement} panel */
export function startGraphEditor(panel) {
  verdict.append(help);
  const editor = element("div", { id: "graph-editor" }, toolbar, viewport, blank, verdict, side);
  startGestures(focusInspector);
  startKeyboard(focusInspector);
  onChange("mission", showAll);
  onChange("choice", showChoice);
  onChange("notice", () => {
    notice.textContent = state.notice.words;
    notice.classList.toggle("refusal", state.notice.isRefusal);
  });
  onRequestChange(() => isOpen() && followRequest());
  onViewChange(() => {
    if (!isOpen()) return;
    if (!editor.isConnected) panel.append(editor);
    followRequest();
  });
  onOutcome(showChosenRoom);
}
