// One request on a few seeds, as small pictures.

import { asRefusal, post } from "./api.js";
import { element } from "./dom.js";
import { requestText } from "./editor.js";
import { rationFineDetail } from "./fine-detail.js";
import { forShownFloor } from "./floors.js";
import { routeOf, withSeed } from "./level.js";
import { parsePicture } from "./picture.js";

export const SEEDS_ON_A_SHEET = 12;

/** @param {string} svgSource */
function thumbnail(svgSource) {
  const { svg } = parsePicture(svgSource);
  rationFineDetail(svg);
  for (const tooFine of svg.querySelectorAll(".grid, .labels, .trails")) tooFine.remove();
  const src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
  );
  return element("img", { src, alt: "" });
}

export class ContactSheet {
  #sheet;
  #onPick;
  #subject = "";
  /** @type {{cell: HTMLElement, request: string}[]} */
  #unfilled = [];

  /**
   * @param {HTMLElement} sheet
   * @param {(seed: string) => void} onPick
   */
  constructor(sheet, onPick) {
    this.#sheet = sheet;
    this.#onPick = onPick;
  }

  /**
   * Asks for one at a time, so that a large request does not take over the daemon. If it is stopped or gets no
   * answer, the next call goes on from there.
   * @param {string[]} seeds
   * @param {AbortSignal} signal
   */
  async show(seeds, signal) {
    const request = forShownFloor(requestText());
    const subject = JSON.stringify([withSeed(request, ""), seeds]);
    if (subject !== this.#subject) this.#layOut(request, seeds);
    this.#subject = subject;
    while (this.#unfilled.length > 0) {
      const [next] = this.#unfilled;
      try {
        next.cell.prepend(thumbnail(await post(`${routeOf(request)}?format=svg`, next.request, signal)));
      } catch (error) {
        next.cell.prepend(element("p", {}, asRefusal(error).message));
      }
      this.#unfilled.shift();
    }
  }

  /**
   * @param {string} request
   * @param {string[]} seeds
   */
  #layOut(request, seeds) {
    this.#unfilled = seeds.map((seed) => ({
      cell: element("button", { onclick: () => this.#onPick(seed) }, element("span", {}, `seed ${seed}`)),
      request: withSeed(request, seed),
    }));
    for (const { src } of this.#sheet.querySelectorAll("img")) URL.revokeObjectURL(src);
    this.#sheet.replaceChildren(...this.#unfilled.map(({ cell }) => cell));
  }
}
