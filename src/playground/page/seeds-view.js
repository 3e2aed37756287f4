// Pages of a dozen seeds.

import { ContactSheet, SEEDS_ON_A_SHEET } from "./contact-sheet.js";
import { byId } from "./dom.js";

export class SeedsView {
  #sheet;
  #firstSeed = 1;

  /**
   * @param {(seed: string) => void} onPick
   * @param {(firstSeed: number) => void} onTurn
   */
  constructor(onPick, onTurn) {
    this.#sheet = new ContactSheet(byId("sheet"), onPick);
    byId("more-seeds").addEventListener("click", () => onTurn(this.#firstSeed + SEEDS_ON_A_SHEET));
    byId("earlier-seeds").addEventListener("click", () => {
      if (this.#firstSeed > 1) onTurn(this.#firstSeed - SEEDS_ON_A_SHEET);
    });
  }

  get firstSeed() {
    return this.#firstSeed;
  }

  set firstSeed(seed) {
    this.#firstSeed = Number.isSafeInteger(seed) && seed > 1 ? seed : 1;
    byId("earlier-seeds").ariaDisabled = String(this.#firstSeed === 1);
  }

  /** @param {AbortSignal} signal */
  show(signal) {
    const seeds = Array.from({ length: SEEDS_ON_A_SHEET }, (_, i) => String(this.#firstSeed + i));
    return this.#sheet.show(seeds, signal);
  }
}
