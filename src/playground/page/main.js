// Joins the parts: whenever the request or the view changes, the generator is asked again.

import { Address } from "./address.js";
import { asProblem, asRefusal, newestOnly } from "./api.js";
import { loadControls, startControls } from "./controls.js";
import { byId, element } from "./dom.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { examples } from "./examples.js";
import { startFiles, suggestPresetName } from "./files.js";
import { preferFloor, shownFloor, startFloors } from "./floors.js";
import { startGraphEditor } from "./graph-editor.js";
import { startHints } from "./hints.js";
import { currentLevel, drawLevel, drawnSeed, setDrawnSeed } from "./level.js";
import { startMap } from "./map-view.js";
import { gamePlace, setGamePlace, showMemoryGame, startMemoryGame } from "./memory-game.js";
import { announce } from "./outcome.js";
import { clearProblem, showProblem, showWarnings } from "./problems.js";
import { asSeenFromFloor } from "./request.js";
import { startRoomPainter } from "./room-painter.js";
import { setSeed, startSeedField } from "./seed-field.js";
import { SeedsView } from "./seeds-view.js";
import { startSharing } from "./share.js";
import { showBusy, showCurrent, showRefused, showUnanswered } from "./status.js";
import { SurveyView } from "./survey-view.js";
import { currentView, onViewChange, openView, startTabs } from "./tabs.js";
import { startUndo } from "./undo.js";

/** @import { Place } from "./link.js" */

const REDRAW_INTERVAL_MS = 120;

let redrawTimer = 0;

const address = new Address(currentPlace, goTo);
const survey = new SurveyView(openSeed, redrawSoon);
const seeds = new SeedsView(openSeed, (firstSeed) => {
  address.navigate(() => (seeds.firstSeed = firstSeed));
  redrawSoon();
});

/** @returns {Place} */
function currentPlace() {
  return {
    view: currentView(),
    request: requestText(),
    seed: drawnSeed(),
    floor: shownFloor() > 1 ? String(shownFloor()) : undefined,
    first: seeds.firstSeed > 1 ? String(seeds.firstSeed) : undefined,
    ...(currentView() === "memory" && gamePlace()),
  };
}

/** @param {Place} place */
function goTo(place) {
  setDrawnSeed(place.seed);
  preferFloor(Number(place.floor));
  seeds.firstSeed = Number(place.first);
  setGamePlace(place);
  setRequestText(place.request ?? (requestText() || examples[0].request));
  openView(place.view);
}

/** @param {string} seed */
function openSeed(seed) {
  address.navigate(() => {
    setSeed(seed);
    openView("map");
  });
  byId("map").focus();
}

/** @param {string} request */
function openRequest(request) {
  address.navigate(() => {
    preferFloor(1);
    setRequestText(request);
    if (currentView() === "memory") openView("map");
  });
}

/**
 * Shows the level or its refusal, unless the request has changed meanwhile.
 * @param {AbortSignal} signal
 */
async function judgeRequest(signal) {
  await loadControls(); // a problem shows at its control
  signal.throwIfAborted();
  const refusal = currentLevel() ? undefined : await drawLevel(signal).catch(asRefusal);
  if (redrawTimer) return;
  if (refusal) {
    showProblem(refusal);
    announce({ problem: asSeenFromFloor(refusal) });
  } else {
    clearProblem();
    showWarnings(currentLevel()?.warnings ?? []);
    announce({ level: currentLevel()?.level });
  }
}

const redraw = newestOnly(async (signal) => {
  const view = currentView();
  try {
    if (view === "memory") await showMemoryGame(signal);
    else await judgeRequest(signal);
    address.updateSoon(); // with any seed that was drawn
    if (view === "seeds") await seeds.show(signal);
    if (view === "survey") await survey.show(signal);
    if (redrawTimer) return;
    if (currentLevel() || byId("view-map").hidden) showCurrent();
    else showRefused();
  } catch (error) {
    if (signal.aborted) throw signal.reason;
    showUnanswered(asProblem(error), redrawSoon);
  }
});

/** Throttled and not debounced, so that the map also moves while a slider is dragged. */
function redrawSoon() {
  showBusy();
  address.updateSoon();
  redrawTimer ||= setTimeout(() => {
    redrawTimer = 0;
    redraw();
  }, REDRAW_INTERVAL_MS);
}

function startExamples() {
  for (const { name, about, request } of examples) {
    const button = element("button", { title: about }, name);
    button.addEventListener("click", () => {
      suggestPresetName(name.toLowerCase());
      openRequest(request);
    });
    onRequestChange(() => (button.ariaPressed = String(requestText() === request)));
    byId("examples").append(button);
  }
}

startExamples();
startControls();
startSeedField();
startFloors();
startMap();
startGraphEditor(byId("view-graph"));
startRoomPainter(byId("view-rooms"));
startMemoryGame(redrawSoon);
startTabs();
startUndo();
startHints();
startFiles(openRequest);
startSharing(currentPlace);
onViewChange(redrawSoon);
onRequestChange(redrawSoon);
address.follow();
