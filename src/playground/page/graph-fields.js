// The pieces of the editor's forms. They are updated in place, so that none loses the focus or a click.

import { element } from "./dom.js";

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
export function labelled(name, control) {
  return element("label", { className: "graph-field" }, element("span", {}, name), control);
}

/**
 * A box that is saved on Enter and on leaving it, so that a word is one step to undo.
 * @param {(value: string) => void} save
 * @param {Partial<HTMLInputElement>} [properties]
 */
export function textBox(save, properties = {}) {
  const box = element("input", { spellcheck: false, autocomplete: "off", autocapitalize: "off", ...properties });
  // Until then, undo is that of the box.
  box.addEventListener("input", () => box.toggleAttribute("data-own-undo", true));
  box.addEventListener("blur", () => box.removeAttribute("data-own-undo"));
  box.addEventListener("change", () => {
    box.removeAttribute("data-own-undo");
    if (!box.validity.badInput) save(box.value);
  });
  return box;
}

/**
 * @param {(value: number | undefined) => void} save
 * @param {Partial<HTMLInputElement>} properties
 */
export function numberBox(save, properties) {
  return textBox((value) => save(value === "" ? undefined : Number(value)), {
    type: "number",
    min: "0",
    ...properties,
  });
}

/**
 * @param {(on: boolean) => void} save
 * @param {...(Node | string)} name
 */
export function checkBox(save, ...name) {
  const box = element("input", { type: "checkbox", onchange: () => save(box.checked) });
  return { box, label: element("label", { className: "graph-check" }, box, ...name) };
}

/**
 * @param {string} name
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(name, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, name);
}

/**
 * Offers words for a box, and returns the function that sets them.
 * @param {HTMLInputElement} box
 * @param {string} id
 */
export function suggestionsFor(box, id) {
  const list = element("datalist", { id });
  box.setAttribute("list", id);
  box.after(list);
  return (/** @type {string[]} */ words) =>
    list.replaceChildren(...Array.from(new Set(words), (value) => element("option", { value })));
}

/**
 * Returns the function that shows one row for each of a list's entries.
 * @template Entry
 * @param {HTMLElement} parent
 * @param {(place: number) => {row: HTMLElement, show: (entry: Entry) => void}} makeRow
 */
export function rowsIn(parent, makeRow) {
  /** @type {ReturnType<typeof makeRow>[]} */
  const rows = [];
  return (/** @type {Entry[]} */ entries) => {
    for (const { row } of rows.splice(entries.length)) row.remove();
    entries.forEach((entry, place) => {
      if (place === rows.length) {
        rows.push(makeRow(place));
        parent.append(rows[place].row);
      }
      rows[place].show(entry);
    });
  };
}
