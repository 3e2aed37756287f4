// A group of radio buttons, which is one tab stop however many rooms, symbols or tools it has.

import { element } from "./dom.js";

export class Choices {
  #name;
  #onChoose;
  /** @type {{label: HTMLLabelElement, radio: HTMLInputElement, look?: string}[]} */
  #items = [];
  #chosen = -1;

  /**
   * @param {string} id
   * @param {string} ariaLabel
   * @param {(index: number) => void} onChoose
   */
  constructor(id, ariaLabel, onChoose) {
    this.root = element("div", { id, className: "room-choices", role: "radiogroup", ariaLabel });
    this.#name = id;
    this.#onChoose = onChoose;
  }

  /**
   * Makes anew only the faces whose `look` has changed, so that long lists are quick and the focus stays.
   * @param {{look: string, face: () => (Node | string)[], title?: string, isRefused?: boolean}[]} choices
   * @param {number} chosen
   */
  show(choices, chosen) {
    for (const { label } of this.#items.splice(choices.length)) label.remove();
    choices.forEach(({ look, face, title = "", isRefused = false }, index) => {
      const item = this.#items[index] ?? this.#add(index);
      if (item.look !== look) {
        while (item.radio.nextSibling) item.radio.nextSibling.remove();
        item.label.append(...face());
        item.label.title = title;
        item.look = look;
      }
      item.radio.checked = index === chosen;
      item.label.classList.toggle("refused", isRefused);
    });
    if (chosen !== this.#chosen) this.#reveal(this.#items[chosen]?.label);
    this.#chosen = chosen;
  }

  /** @param {number} index */
  #add(index) {
    const radio = element("input", { type: "radio", name: this.#name, onchange: () => this.#onChoose(index) });
    const label = element("label", {}, radio);
    this.root.append(label);
    this.#items.push({ label, radio });
    return this.#items[index];
  }

  /**
   * Scrolls the group alone: scrollIntoView would also move the page.
   * @param {HTMLElement} [label]
   */
  #reveal(label) {
    if (!label) return;
    const [inner, outer] = [label.getBoundingClientRect(), this.root.getBoundingClientRect()];
    this.root.scrollBy(
      Math.min(inner.left - outer.left, 0) || Math.max(inner.right - outer.right, 0),
      Math.min(inner.top - outer.top, 0) || Math.max(inner.bottom - outer.bottom, 0),
    );
  }
}
