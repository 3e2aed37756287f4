// The buttons and keys for undo and redo. They replace the browser's own, which knows only of typing.

import { find } from "./dom.js";
import { canTravel, onRequestChange, travel } from "./editor.js";
import { currentView } from "./tabs.js";

/** @param {Event} event */
function concernsRequest({ target }) {
  return currentView() !== "memory" && !(target instanceof Element && target.closest("dialog, [data-own-undo]"));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // A keyboard without Latin letters has them only as places.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
  if (!concernsRequest(event)) return;
  event.preventDefault();
  travel(letter === "y" || event.shiftKey ? 1 : -1);
}

/** @param {InputEvent} event from the browser's menu, or a phone's gesture */
function onBrowserUndo(event) {
  if (!event.inputType.startsWith("history") || !concernsRequest(event)) return;
  event.preventDefault();
  travel(event.inputType === "historyRedo" ? 1 : -1);
}

export function startUndo() {
  for (const [selector, step] of /** @type {const} */ ([["#undo", -1], ["#redo", 1]])) {
    const button = find(selector, HTMLButtonElement);
    button.addEventListener("click", () => travel(step));
    onRequestChange(() => (button.disabled = !canTravel(step)));
  }
  addEventListener("keydown", onKey);
  addEventListener("beforeinput", onBrowserUndo);
}
