// The request's text area, coloured, with the faults of a refusal marked in it.

import { byId, element, find } from "./dom.js";
import { burstOn, EditHistory } from "./edit-history.js";
import { tokenize } from "./json-source.js";

/** @import { Span } from "./json-source.js" */

/** Colouring a longer text would slow typing down. */
const LONGEST_COLOURED = 50_000;

const textarea = find("#request", HTMLTextAreaElement);
const backdrop = byId("request-backdrop");
const edits = new EditHistory();

/**
 * @param {string} source
 * @param {boolean} coloured
 */
function fragmentOf(source, coloured) {
  const fragment = document.createDocumentFragment();
  const tokens = coloured ? tokenize(source) : [];
  let done = 0;
  tokens.forEach(({ text, start, end }, i) => {
    if ("{}[]:,".includes(text)) return;
    const className = tokens[i + 1]?.text === ":" ? "name" : text.startsWith('"') ? "string" : "word";
    fragment.append(source.slice(done, start), element("span", { className }, text));
    done = end;
  });
  fragment.append(source.slice(done));
  return fragment;
}

/** @param {Span[]} faults */
export function markFaults(faults) {
  const source = textarea.value;
  const coloured = source.length <= LONGEST_COLOURED;
  backdrop.replaceChildren();
  let done = 0;
  for (const { start, end } of faults.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    backdrop.append(fragmentOf(source.slice(done, start), coloured));
    backdrop.append(element("mark", {}, fragmentOf(source.slice(start, end), coloured)));
    done = end;
  }
  // A final line break would take no room without something after it.
  backdrop.append(fragmentOf(source.slice(done), coloured), " ");
  textarea.ariaInvalid = String(faults.length > 0);
}

export function requestText() {
  return textarea.value;
}

/** @param {string} source */
function show(source) {
  textarea.value = source;
  textarea.dispatchEvent(new Event("input"));
}

/**
 * @param {string} source
 * @param {unknown} [gesture] edits in a row that have the same one are undone together
 */
export function setRequestText(source, gesture) {
  edits.record(source.replace(/\r\n?/g, "\n"), gesture); // as a text area holds it
  show(edits.current);
}

/** @param {-1 | 1} step back to undo, forward to redo */
export function travel(step) {
  if (!edits.canGo(step)) return;
  const before = edits.current;
  edits.go(step);
  show(edits.current);
  const caret = endOfDifference(before, edits.current);
  if (document.activeElement === textarea) select({ start: caret, end: caret });
}

/** @param {-1 | 1} step */
export function canTravel(step) {
  return edits.canGo(step);
}

/**
 * @param {string} before
 * @param {string} after
 */
function endOfDifference(before, after) {
  let same = 0;
  while (same < Math.min(before.length, after.length) && before.at(-1 - same) === after.at(-1 - same)) same++;
  return after.length - same;
}

/** @param {Event} event */
function recordTyping(event) {
  if (!(event instanceof InputEvent)) return;
  const isKeystroke = /^(insertText|insertCompositionText|deleteContent)/.test(event.inputType);
  const isBulk = Math.abs(textarea.value.length - edits.current.length) > 1 && !event.isComposing;
  edits.record(textarea.value, isKeystroke && !isBulk ? burstOn(textarea) : undefined);
}

/**
 * Calls back after typing, and after setRequestText.
 * @param {(event: Event) => void} listener
 */
export function onRequestChange(listener) {
  textarea.addEventListener("input", listener);
}

/**
 * Where the coloured copy draws the character before a place in the text.
 * @param {number} offset
 */
function boxBefore(offset) {
  const range = new Range();
  const texts = document.createTreeWalker(backdrop, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    range.setStart(text, Math.min(Math.max(offset - 1, 0), text.length));
    range.setEnd(text, Math.min(offset, text.length));
    if (offset <= text.length) break;
    offset -= text.length;
  }
  return range.getBoundingClientRect();
}

/** A message takes its room from the text, which may leave the caret out of sight. */
export function keepCaretInView() {
  if (document.activeElement !== textarea) return;
  const scroller = byId("request-scroller");
  const [caret, view] = [boxBefore(textarea.selectionEnd), scroller.getBoundingClientRect()];
  const margin = 2 * caret.height;
  scroller.scrollTop += Math.max(caret.bottom + margin - view.bottom, 0) + Math.min(caret.top - view.top, 0);
}

/** @param {Span} span */
export function select({ start, end }) {
  textarea.focus({ preventScroll: true });
  textarea.setSelectionRange(start, end);
  byId("request-scroller").scrollIntoView({ block: "nearest" });
  keepCaretInView();
}

onRequestChange(recordTyping);
onRequestChange(() => markFaults([]));
