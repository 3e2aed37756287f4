// What the request gives over many seeds, and the seeds behind a bar.

import { asRefusal, post } from "./api.js";
import { ContactSheet, SEEDS_ON_A_SHEET } from "./contact-sheet.js";
import { counted } from "./describe.js";
import { byId, element, find } from "./dom.js";
import { shownFloor } from "./floors.js";
import { histogramOf } from "./histogram.js";
import { readRequest } from "./request.js";
import { keyIn } from "./runs.js";

/** @import { Bar, Metric } from "./histogram.js" */
/** @typedef {{code: string, count: number, seed: string}} Refusals */
/** @typedef {{count: number, met: number, refusals: Refusals[], metrics: Metric[]}} Survey */

const countControl = find("#survey-count", HTMLSelectElement);
const summary = byId("survey-summary");
const charts = byId("charts");

function surveyRequest() {
  const dungeon = readRequest();
  if (dungeon === undefined) return undefined;
  delete dungeon[keyIn(dungeon, "seed")];
  if (shownFloor() > 0) dungeon.floor = shownFloor();
  return { dungeon, count: Number(countControl.value) };
}

export class SurveyView {
  #sheet;
  #onPick;
  #onChange;
  #subject = "";
  /** @type {(Bar & {seeds?: string[]}) | undefined} */
  #chosen;

  /**
   * @param {(seed: string) => void} onPick
   * @param {() => void} onChange asks for another call of show
   */
  constructor(onPick, onChange) {
    this.#sheet = new ContactSheet(byId("bar-sheet"), onPick);
    this.#onPick = onPick;
    this.#onChange = onChange;
    countControl.addEventListener("change", onChange);
  }

  /** @param {AbortSignal} signal */
  async show(signal) {
    const request = surveyRequest();
    if (!request) return this.#clear("The request cannot be read, so there is nothing to survey.");
    try {
      const subject = JSON.stringify(request);
      if (subject !== this.#subject) this.#draw(JSON.parse(await post("survey", subject, signal)));
      this.#subject = subject;
      const bar = this.#chosen;
      if (!bar) return;
      const where = [{ metric: bar.metric, min: bar.min, max: bar.max }];
      const search = JSON.stringify({ ...request, where, maxSeeds: SEEDS_ON_A_SHEET });
      bar.seeds ??= JSON.parse(await post("survey", search, signal)).seeds;
      byId("bar-title").textContent = `${bar.words}${bar.count > SEEDS_ON_A_SHEET ? ". These are the first." : ""}`;
      byId("bar-seeds").hidden = false;
      await this.#sheet.show(bar.seeds ?? [], signal);
    } catch (error) {
      this.#clear(asRefusal(error).message);
    }
  }

  /** @param {string} message */
  #clear(message) {
    this.#subject = "";
    this.#chosen = undefined;
    summary.textContent = message;
    charts.replaceChildren();
    byId("bar-seeds").hidden = true;
  }

  /** @param {Survey} survey */
  #draw({ count, met, refusals, metrics }) {
    const alone = shownFloor() > 0 ? ` Floor ${shownFloor()} is measured alone, so it may differ in the run.` : "";
    this.#clear(`${met} of ${count} seeds gave a level.${alone} ${met > 0 ? "Pick a bar to see its seeds." : ""}`);
    for (const refusal of refusals) {
      const words = `${counted(refusal.count, "seed")} refused as ${refusal.code}: open seed ${refusal.seed}`;
      summary.append(element("button", { onclick: () => this.#onPick(refusal.seed) }, words));
    }
    const varyingFirst = metrics.toSorted((a, b) => Number(a.min === a.max) - Number(b.min === b.max));
    if (met === 0) return;
    charts.append(...varyingFirst.map((metric) => histogramOf(metric, (bar, button) => this.#choose(bar, button))));
  }

  /**
   * @param {Bar} bar
   * @param {HTMLElement} button
   */
  #choose(bar, button) {
    charts.querySelector('[aria-pressed="true"]')?.setAttribute("aria-pressed", "false");
    button.ariaPressed = "true";
    this.#chosen = bar;
    this.#onChange();
  }
}
