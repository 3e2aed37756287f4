// Shows a refusal or a warning at its cause: under the field's control, and marked in the request's text.

import { byId, element } from "./dom.js";
import { markFaults, requestText, select } from "./editor.js";
import { locate } from "./json-source.js";

/** @import { Problem } from "./api.js" */

const MOST_VIOLATIONS_SHOWN = 20;
const MOST_WARNINGS_SHOWN = 20;

/**
 * The rest of the word at the place that a syntax error names.
 * @param {string} source
 * @param {string} detail
 */
function syntaxFault(source, detail) {
  const place = /line (\d+), column (\d+)/i.exec(detail);
  if (!place) return undefined;
  const lines = source.split("\n").slice(0, Number(place[1]));
  lines.push([...(lines.pop() ?? "")].slice(0, Number(place[2])).join(""));
  const before = lines.join("\n").trimEnd();
  const wordLength = before.slice(-40).split(/\s/).pop()?.length ?? 0;
  return { start: before.length - wordLength, end: before.length };
}

/** @param {Problem} problem */
function faultsOf({ pointer, message, violations }) {
  const source = requestText();
  const edges = violations.slice(0, MOST_VIOLATIONS_SHOWN).filter(({ edge }) => edge >= 0);
  const pointers = edges.length > 0 ? edges.map(({ edge }) => `/graph/edges/${edge}`) : [pointer];
  const faults = pointer ? pointers.map((each) => locate(source, each)) : [syntaxFault(source, message)];
  return faults.filter((fault) => fault !== undefined);
}

/** @param {Problem} problem */
function showAtControl({ pointer, message }) {
  const control = document.getElementById(`field-${pointer.slice(1)}`);
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", "field-error");
  control?.closest(".field")?.append(element("p", { id: "field-error", className: "field-error" }, message));
}

export function clearProblem() {
  document.getElementById("field-error")?.remove();
  byId("controls").querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  byId("problem").replaceChildren();
  byId("warnings").replaceChildren();
  byId("stage").classList.remove("stale");
  markFaults([]);
}

/** @param {{pointer: string, detail: string}[]} warnings */
export function showWarnings(warnings) {
  const notes = warnings.slice(0, MOST_WARNINGS_SHOWN).flatMap(({ pointer, detail }) => {
    const place = locate(requestText(), pointer);
    return [element("button", { onclick: () => place && select(place) }, pointer), element("p", {}, detail)];
  });
  byId("warnings").replaceChildren(...notes);
}

/** @param {Problem} problem */
export function showProblem(problem) {
  clearProblem();
  const faults = faultsOf(problem);
  markFaults(faults);
  showAtControl(problem);
  byId("stage").classList.add("stale");

  const box = byId("problem");
  if (faults.length > 0) {
    box.append(element("button", { onclick: () => select(faults[0]) }, problem.pointer || "Go to the error"));
  }
  box.append(element("p", {}, problem.message));
  const violations = problem.violations.slice(0, MOST_VIOLATIONS_SHOWN);
  if (violations.length > 1) {
    box.append(element("ul", {}, ...violations.map(({ detail }) => element("li", {}, detail))));
  }
}
