// Joins the parts: whenever the request or the view changes, the daemon is asked again.

import { asProblem, newestOnly, post } from "./api.js";
import { ContactSheet } from "./contact-sheet.js";
import { setSeed, startControls } from "./controls.js";
import { byId, element } from "./dom.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { startGraphEditor } from "./graph-editor.js";
import { withField } from "./json-source.js";
import { placeOf, showInAddress } from "./link.js";
import { showMap, startMap } from "./map-view.js";
import { showMemoryGame, startMemoryGame } from "./memory-game.js";
import { announce } from "./outcome.js";
import { presets } from "./presets.js";
import { clearProblem, showProblem, showWarnings } from "./problems.js";
import { startRoomPainter } from "./room-painter.js";
import { startSharing } from "./share.js";
import { currentView, onViewChange, openView, startTabs } from "./tabs.js";
import { startUndo } from "./undo.js";

const REDRAW_INTERVAL_MS = 120;

/** The request on show, and the same with the seed that it got, which repeats it even if it named none. */
let drawn = { typed: "", seeded: "", level: undefined, warnings: [] };
let redrawTimer = 0;

const controlsAdded = startControls();

const sheet = new ContactSheet((seed) => {
  setSeed(seed);
  openView("map");
  byId("map").focus();
});

function isDrawn() {
  return drawn.level !== undefined && drawn.typed === requestText();
}

/** @param {AbortSignal} signal */
async function drawMap(signal) {
  const typed = requestText();
  const dungeon = JSON.parse(await post("dungeon", typed, signal));
  const seeded = withField(typed, "seed", JSON.stringify(dungeon.seed));
  showMap(dungeon, await post("dungeon?format=svg", seeded, signal));
  drawn = { typed, seeded, level: dungeon, warnings: dungeon.warnings ?? [] };
}

const redraw = newestOnly(async (signal) => {
  showInAddress({ view: currentView(), request: requestText() });
  if (currentView() === "memory") showMemoryGame();
  try {
    if (!isDrawn()) await drawMap(signal);
    clearProblem();
    showWarnings(drawn.warnings);
    announce({ level: drawn.level });
    if (currentView() === "seeds") sheet.show(drawn.typed);
  } catch (error) {
    await Promise.allSettled([controlsAdded]); // a problem shows at its control
    signal.throwIfAborted();
    showProblem(asProblem(error));
    announce({ problem: asProblem(error) });
  }
});

/** Throttled and not debounced, so that the map also moves while a slider is dragged. */
function redrawSoon() {
  redrawTimer ||= setTimeout(() => {
    redrawTimer = 0;
    redraw();
  }, REDRAW_INTERVAL_MS);
}

function startPresets() {
  for (const { name, about, request } of presets) {
    const button = element("button", { title: about, onclick: () => setRequestText(request) }, name);
    onRequestChange(() => (button.ariaPressed = String(requestText() === request)));
    byId("presets").append(button);
  }
}

/** @param {string} link */
function follow(link) {
  const { request, view } = placeOf(link);
  setRequestText(request ?? presets[0].request);
  openView(view);
}

startPresets();
startMap();
startMemoryGame();
startGraphEditor(byId("view-graph"));
startRoomPainter(byId("view-rooms"));
startTabs();
startUndo();
onViewChange(redrawSoon);
startSharing(() => ({ view: currentView(), request: isDrawn() ? drawn.seeded : requestText() }));
onRequestChange(redrawSoon);
addEventListener("hashchange", ({ newURL }) => follow(newURL));
follow(location.href);
