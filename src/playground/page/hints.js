// Shows a tooltip to those who come by keyboard: browsers show a title only under the mouse.

import { byId } from "./dom.js";

const GAP = 6;

const hint = byId("hint");

function showHint() {
  const titled = document.activeElement?.closest("[title]");
  hint.textContent = titled?.getAttribute("title") ?? "";
  if (!titled) return;
  const { left, top, bottom } = titled.getBoundingClientRect();
  const x = Math.max(Math.min(left, innerWidth - hint.offsetWidth - GAP), 0);
  const y = bottom + GAP + hint.offsetHeight < innerHeight ? bottom + GAP : top - GAP - hint.offsetHeight;
  hint.style.translate = `${x}px ${y}px`;
}

export function startHints() {
  /** @type {Element | null} */
  let focusedBefore = null;
  addEventListener("keydown", () => (focusedBefore = document.activeElement), { capture: true });
  addEventListener("keyup", () => document.activeElement !== focusedBefore && showHint());
  for (const type of ["input", "click", "pointerdown", "focusout", "wheel"]) {
    addEventListener(type, () => hint.replaceChildren(), { capture: true, passive: true });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && hint.replaceChildren());
}
