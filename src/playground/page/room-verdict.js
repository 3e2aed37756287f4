// Tells what the generator says of the room on show, and leads to the cause of a refusal.

import { asProblem, newestOnly, post } from "./api.js";
import { element } from "./dom.js";
import { levelText } from "./request.js";
import { placeRefusal } from "./room-refusals.js";
import { readRooms } from "./room-source.js";

/**
 * @import { Outcome } from "./outcome.js"
 * @import { Refusal } from "./room-refusals.js"
 * @import { Rooms } from "./room-source.js"
 */

/**
 * @param {Rooms} rooms
 * @param {number} index
 */
function withRoomFirst({ request, templates }, index) {
  const values = templates.map(({ fields }) => fields.value);
  const reordered = [values[index], ...values.toSpliced(index, 1)];
  const name = request.names.find((each) => each.toLowerCase() === "templates") ?? "";
  return JSON.stringify({ ...request.value, [name]: reordered });
}

export class Verdict {
  /** @type {(Outcome & {text: string}) | undefined} */
  #answer;
  /** @type {Refusal | undefined} the request's */
  refusal;
  /** @type {Map<number, Refusal | undefined>} by template, for those that were checked on their own */
  #probed = new Map();
  /** @type {Set<number>} those of them that were checked since the last answer */
  #checked = new Set();
  #probe = newestOnly((signal) => this.#checkChosen(signal));
  #index = 0;
  #redraw;
  #text = element("p", { role: "status" });
  #goTo = element("button", {}, "Show");
  root = element("div", { id: "room-verdict" }, this.#text, this.#goTo);

  /**
   * @param {() => void} redraw
   * @param {(refusal: Refusal) => void} onGoTo
   */
  constructor(redraw, onGoTo) {
    this.#redraw = redraw;
    this.#goTo.onclick = () => {
      const refusal = this.refusalOf(this.#index) ?? this.refusal;
      if (refusal) onGoTo(refusal);
    };
  }

  /** @param {Outcome} outcome of the request as it is now */
  take(outcome) {
    this.#answer = { ...outcome, text: levelText() };
    this.refusal = outcome.problem && placeRefusal(outcome.problem, readRooms());
    // The marks of the room on show stay until it is checked again, or they would blink at each stroke.
    const kept = this.refusal?.list === "templates" ? this.#probed.get(this.#index) : undefined;
    this.#probed = new Map(kept && [[this.#index, kept]]);
    this.#checked.clear();
  }

  /** @param {number} index */
  refusalOf(index) {
    const { refusal } = this;
    return refusal?.list === "templates" && refusal.index === index ? refusal : this.#probed.get(index);
  }

  /** @param {string} id of a template */
  roomsMadeOf(id) {
    return this.#answer?.level?.rooms.filter(({ template }) => template === id) ?? [];
  }

  /** The templates that are known to be refused. */
  refused() {
    return [this.refusal, ...this.#probed.values()].map((each) =>
      each?.list === "templates" ? each.index : undefined,
    );
  }

  /** @param {number} index of the room on show */
  show(index) {
    this.#index = index;
    const { text, templates } = readRooms();
    const isCurrent = this.#answer?.text === text;
    const refusal = this.refusalOf(index) ?? this.refusal;
    const isOfAnother = refusal?.list === "templates" && refusal.index !== index;
    const mayBeHidden = this.refusal?.list === "templates" && this.refusal.index !== index;
    const willProbe = isCurrent && mayBeHidden && !this.#checked.has(index);
    if (willProbe) this.#probe();
    this.root.ariaBusy = String(!isCurrent || willProbe);
    this.root.classList.toggle("refused", refusal !== undefined);
    this.#goTo.hidden =
      !refusal?.list || (!isOfAnother && refusal.list === "templates" && refusal.tiles.length === 0);
    const said = refusal
      ? (isOfAnother ? "Another room is refused. " : "") + refusal.detail
      : this.#praise(templates[index].id);
    if (this.#text.textContent !== said) this.#text.textContent = said;
  }

  /** @param {string} id */
  #praise(id) {
    const rooms = this.#answer?.level?.rooms;
    if (!rooms) return "Asking the generator…";
    const count = this.roomsMadeOf(id).length;
    return `Accepted. On this seed it is used for ${count || "no"} room${count > 1 ? "s" : ""} of ${rooms.length}.`;
  }

  /**
   * The generator stops at the first bad drawing, which would hide the faults of the room on show. So it is asked
   * again, with that room first.
   * @param {AbortSignal} signal
   */
  async #checkChosen(signal) {
    const [index, rooms, answer] = [this.#index, readRooms(), this.#answer];
    let refusal;
    try {
      await post("dungeon", withRoomFirst(rooms, index), signal);
    } catch (error) {
      const { pointer, message } = asProblem(error);
      const own = pointer.replace(/^\/templates\/0(?=\/|$)/i, `/templates/${index}`);
      if (/^\/templates\/0(\/|$)/i.test(pointer)) refusal = placeRefusal({ pointer: own, message }, rooms);
    }
    if (answer !== this.#answer) return;
    this.#probed.set(index, refusal);
    this.#checked.add(index);
    this.#redraw();
  }
}
