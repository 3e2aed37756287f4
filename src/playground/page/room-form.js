// Labelled inputs for the fields of one template or legend entry, with a refusal under the field that it names.

import { element } from "./dom.js";

/**
 * @import { Refusal } from "./room-refusals.js"
 *
 * @typedef {object} FormField
 * @property {string} name
 * @property {string} label
 * @property {"text" | "number" | "checkbox" | "list" | string[]} type or the words to choose from, the default first
 * @property {Partial<HTMLInputElement>} [properties]
 * @property {number} [span] the sixths of the form's width that it takes
 */

/**
 * Undefined for a default, which is left out of the request.
 * @param {FormField} field
 * @param {HTMLInputElement | HTMLSelectElement} input
 */
function valueIn({ type }, input) {
  if (input instanceof HTMLSelectElement) return input.selectedIndex > 0 ? input.value : undefined;
  if (type === "checkbox") return input.checked || undefined;
  if (input.value === "") return undefined;
  if (type === "list") return input.value.split(",").flatMap((word) => word.trim() || []);
  return type === "number" ? input.valueAsNumber : input.value;
}

/**
 * @param {FormField} field
 * @param {unknown} value of any shape
 * @returns {string}
 */
function textFor({ type }, value) {
  const plain = (/** @type {unknown} */ each) => (typeof each === "object" ? JSON.stringify(each) : String(each));
  const text = Array.isArray(value) && type === "list" ? value.map(plain).join(", ") : plain(value ?? "");
  return Array.isArray(type) ? text.toLowerCase() || type[0] : text;
}

export class Form {
  #controls;
  #error;

  /**
   * @param {string} id
   * @param {FormField[]} fields
   * @param {(name: string, value: unknown) => string | void} onChange may answer why it does not take the value
   */
  constructor(id, fields, onChange) {
    this.#error = element("p", { id: `${id}-error`, className: "room-error" });
    this.#controls = fields.map((field) => {
      const { name, label, type, properties, span = 2 } = field;
      const input = Array.isArray(type)
        ? element("select", {}, ...type.map((word) => element("option", {}, word)))
        : element("input", {
            type: type === "list" ? "text" : type,
            spellcheck: false,
            autocapitalize: "off",
            ...properties,
          });
      input.id = `${id}-${name}`;
      // Until what is typed reaches the request, undo is the browser's.
      input.addEventListener("input", () => input.toggleAttribute("data-own-undo", true));
      input.addEventListener("blur", () => input.removeAttribute("data-own-undo"));
      input.addEventListener("change", () => {
        input.removeAttribute("data-own-undo");
        const objection = input.validationMessage || onChange(name, valueIn(field, input));
        if (objection) this.#showError(name.toLowerCase(), objection);
      });
      const className = type === "checkbox" ? "room-switch" : "";
      const box = element("div", { className }, element("label", { htmlFor: input.id }, label), input);
      box.style.gridColumn = `span ${span}`;
      return { field, input, box, shown: "" };
    });
    this.root = element("div", { className: "room-form" }, ...this.#controls.map(({ box }) => box));
  }

  /**
   * Leaves alone what is being typed, unless its field has changed.
   * @param {(name: string) => unknown} valueOf
   * @param {Refusal} [refusal]
   */
  show(valueOf, refusal) {
    for (const control of this.#controls) {
      const { field, input } = control;
      const text = textFor(field, valueOf(field.name));
      if (input instanceof HTMLInputElement && field.type === "checkbox") input.checked = text === "true";
      else if (input !== document.activeElement || text !== control.shown) input.value = text;
      control.shown = text;
    }
    this.#showError(refusal?.field, refusal?.detail ?? "");
  }

  /**
   * Whether it has such a field.
   * @param {string} name in lower case
   */
  focus(name) {
    const input = this.#controls.find(({ field }) => field.name.toLowerCase() === name)?.input;
    input?.focus();
    if (input instanceof HTMLInputElement) input.select();
    return input !== undefined;
  }

  /**
   * @param {string | undefined} name in lower case
   * @param {string} text
   */
  #showError(name, text) {
    this.#error.remove();
    for (const { field, input, box } of this.#controls) {
      const isAtFault = field.name.toLowerCase() === name;
      input.ariaInvalid = String(isAtFault);
      input.setAttribute("aria-describedby", isAtFault ? this.#error.id : "");
      if (isAtFault) box.after(this.#error);
    }
    this.#error.textContent = text;
  }
}
