// The address bar and the Back button. An entry of the browser's history holds its place at once, and its link soon after.

import { linkTo, readLink } from "./link.js";
import { toast } from "./toast.js";

/** @import { Place } from "./link.js" */

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

export class Address {
  #currentPlace;
  #goTo;
  #timer = 0;
  /** Counts changes, so that a link that took a while to make or to read is dropped if it is out of date. */
  #changes = 0;

  /**
   * @param {() => Place} currentPlace
   * @param {(place: Place) => void} goTo
   */
  constructor(currentPlace, goTo) {
    this.#currentPlace = currentPlace;
    this.#goTo = goTo;
    addEventListener("popstate", () => this.follow());
  }

  async follow() {
    clearTimeout(this.#timer);
    const change = ++this.#changes;
    const { place, fault } = history.state ? { place: history.state, fault: "" } : await readLink(location.href);
    if (change !== this.#changes) return;
    if (fault) toast(fault);
    this.#goTo(place);
  }

  updateSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const [place, change] = [this.#currentPlace(), ++this.#changes];
      const link = await linkTo(place);
      if (change === this.#changes) history.replaceState(place, "", link);
    }, ADDRESS_DELAY_MS);
  }

  /** @param {() => void} change one that Back is to take back */
  navigate(change) {
    this.#changes++;
    history.replaceState(this.#currentPlace(), "");
    change();
    history.pushState(this.#currentPlace(), "");
    this.updateSoon();
  }
}
