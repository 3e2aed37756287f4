// The texts that the request has had, whichever view changed it.

const MOST_STEPS = 500;
const MOST_CHARACTERS = 32_000_000;
const BURST_PAUSE_MS = 1000;

/** @type {{source?: unknown, time: number}} */
let burst = { time: 0 };

/**
 * A gesture that lasts while one source, such as a text box, keeps changing without a pause.
 * @param {unknown} source
 */
export function burstOn(source) {
  const time = performance.now();
  if (burst.source !== source || time - burst.time > BURST_PAUSE_MS) burst = { source, time };
  burst.time = time;
  return burst;
}

export class EditHistory {
  /** @type {string[]} */
  #texts = [];
  #place = -1;
  /** @type {unknown} */
  #gesture;

  get current() {
    return this.#texts[this.#place] ?? "";
  }

  /**
   * @param {string} text
   * @param {unknown} gesture if it is that of the last edit, this one joins it
   */
  record(text, gesture) {
    if (text === this.#texts[this.#place]) return;
    const joins = gesture !== undefined && gesture === this.#gesture;
    this.#texts.splice(joins ? this.#place : this.#place + 1, Infinity, text);
    this.#gesture = gesture;
    let characters = this.#texts.reduce((sum, { length }) => sum + length, 0);
    while (this.#texts.length > MOST_STEPS + 1 || (characters > MOST_CHARACTERS && this.#texts.length > 2)) {
      characters -= this.#texts.shift()?.length ?? 0;
    }
    this.#place = this.#texts.length - 1;
  }

  /** @param {-1 | 1} step */
  canGo(step) {
    return this.#texts[this.#place + step] !== undefined;
  }

  /** @param {-1 | 1} step */
  go(step) {
    this.#place += step;
    this.#gesture = undefined;
  }
}
