// Shows a refusal or a warning at its cause: under the field's control, and marked in the request's text.

import { byId, element } from "./dom.js";
import { keepCaretInView, markFaults, requestText, select, setRequestText } from "./editor.js";
import { locate, tokenize } from "./json-source.js";
import { asSeenFromFloor } from "./request.js";

/** @import { Problem } from "./api.js" */
/** @import { Span } from "./json-source.js" */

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

/**
 * The value that lacks a comma after it, if that is why the parser expected a closing bracket.
 * @param {string} source
 * @param {string} detail
 */
function valueWithoutComma(source, detail) {
  const fault = /'[}\]]' expected/.test(detail) && syntaxFault(source, detail);
  if (!fault) return undefined;
  const tokens = tokenize(source);
  const next = tokens.findIndex(({ end }) => end >= fault.end);
  const isBetweenValues = next > 0 && !"{[:,".includes(tokens[next - 1].text) && !"}]:,".includes(tokens[next].text);
  return isBetweenValues ? tokens[next - 1] : undefined;
}

/** @param {Span} value */
function hintAtComma({ start, end }) {
  const source = requestText();
  const line = source.slice(0, end).split("\n").length;
  const addComma = () => {
    if (source !== requestText()) return;
    setRequestText(`${source.slice(0, end)},${source.slice(end)}`);
    select({ start: end + 1, end: end + 1 });
  };
  markFaults([{ start, end }]);
  byId("problem").append(
    element("button", { onclick: addComma }, "Add the comma"),
    element("p", {}, `A comma is missing in line ${line}, after ${source.slice(start, end).slice(-40)}`),
  );
}

/** @param {Problem} problem */
function faultsOf({ pointer, message, violations }) {
  const source = requestText();
  const floor = /^\/floors\/\d+/.exec(pointer)?.[0] ?? "";
  const edges = violations.slice(0, MOST_VIOLATIONS_SHOWN).filter(({ edge }) => edge >= 0);
  const pointers = edges.length > 0 ? edges.map(({ edge }) => `${floor}/graph/edges/${edge}`) : [pointer];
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
  document.querySelector('[aria-describedby="field-error"][aria-invalid]')?.removeAttribute("aria-invalid");
  byId("problem").replaceChildren();
  byId("warnings").replaceChildren();
  markFaults([]);
}

/** @param {{pointer: string, detail: string}[]} warnings */
export function showWarnings(warnings) {
  const notes = warnings.slice(0, MOST_WARNINGS_SHOWN).flatMap(({ pointer, detail }) => {
    const place = locate(requestText(), pointer);
    return [element("button", { onclick: () => place && select(place) }, pointer), element("p", {}, detail)];
  });
  byId("warnings").replaceChildren(...notes);
  if (notes.length > 0) keepCaretInView();
}

/** @param {Problem} problem */
function explain(problem) {
  const faults = faultsOf(problem);
  markFaults(faults);
  showAtControl(asSeenFromFloor(problem));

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

/** @param {Problem} problem */
export function showProblem(problem) {
  clearProblem();
  const value = valueWithoutComma(requestText(), problem.message);
  if (value) hintAtComma(value);
  else explain(problem);
  keepCaretInView();
}
