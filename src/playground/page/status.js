// The sign over a view that is not, or not yet, what the request asks for.

import { byId, element } from "./dom.js";

/** @import { Problem } from "./api.js" */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

let retryTimer = 0;
let retryDelay = FIRST_RETRY_MS;

/**
 * @param {"current" | "busy" | "refused" | "unanswered"} state
 * @param {...(Node | string)} content
 */
function show(state, ...content) {
  clearTimeout(retryTimer);
  if (state === "current" || state === "refused") retryDelay = FIRST_RETRY_MS;
  if (state === "busy" && byId("stage").dataset.state === state) return;
  byId("stage").dataset.state = state;
  byId("status").replaceChildren(...content);
}

export function showCurrent() {
  show("current");
}

export function showBusy() {
  show("busy", "Generating…");
}

export function showRefused() {
  const onclick = () => byId("problem").focus();
  show("refused", "This request is refused.", element("button", { onclick }, "See why"));
}

/**
 * It retries by itself too, but not after a timeout: that would pile work on a busy daemon.
 * @param {Problem} problem
 * @param {() => void} retry
 */
export function showUnanswered({ message, code }, retry) {
  show("unanswered", message, element("button", { onclick: retry }, "Retry"));
  if (code === "timeout") return;
  retryTimer = setTimeout(retry, retryDelay);
  retryDelay = Math.min(retryDelay * 2, LONGEST_RETRY_MS);
}
