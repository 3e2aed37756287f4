// One request on a dozen seeds.

import { asProblem, newestOnly, post } from "./api.js";
import { byId, element } from "./dom.js";
import { rationFineDetail } from "./fine-detail.js";
import { withField } from "./json-source.js";
import { parsePicture } from "./picture.js";

const SEED_COUNT = 12;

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
  #sheet = byId("sheet");
  #request = "";
  #firstSeed = 1;
  #onPick;
  #draw = newestOnly((signal) => this.#fill(signal));

  /** @param {(seed: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    byId("more-seeds").addEventListener("click", () => {
      this.#firstSeed += SEED_COUNT;
      this.#draw();
    });
  }

  /** @param {string} request */
  show(request) {
    if (request === this.#request) return;
    this.#request = request;
    this.#draw();
  }

  /**
   * One request at a time, so that a large one does not take over the daemon.
   * @param {AbortSignal} signal
   */
  async #fill(signal) {
    const seeds = Array.from({ length: SEED_COUNT }, (_, i) => String(this.#firstSeed + i));
    const cells = seeds.map((seed) =>
      element("button", { onclick: () => this.#onPick(seed) }, element("span", {}, `seed ${seed}`)),
    );
    for (const { src } of this.#sheet.querySelectorAll("img")) URL.revokeObjectURL(src);
    this.#sheet.replaceChildren(...cells);
    for (const [i, seed] of seeds.entries()) {
      const request = withField(this.#request, "seed", JSON.stringify(seed));
      try {
        cells[i].prepend(thumbnail(await post("dungeon?format=svg", request, signal)));
      } catch (error) {
        cells[i].prepend(element("p", {}, asProblem(error).message));
      }
    }
  }
}
