// The seed's control. It shows a seed that was drawn, and offers to keep it.

import { byId, find } from "./dom.js";
import { burstOn } from "./edit-history.js";
import { onRequestChange, requestText, setRequestText } from "./editor.js";
import { fieldsOf, isObject, withoutField } from "./json-source.js";
import { drawnSeed, withSeed } from "./level.js";
import { onOutcome } from "./outcome.js";
import { randomSeed } from "./seeds.js";

const box = find("#field-seed", HTMLInputElement);

/**
 * @param {string} seed
 * @param {unknown} [gesture]
 */
export function setSeed(seed, gesture) {
  setRequestText(seed === "" ? withoutField(requestText(), "seed") : withSeed(requestText(), seed), gesture);
}

function followRequest() {
  const source = requestText();
  byId("seed").inert = source.trim() !== "" && !isObject(source);
  if (byId("seed").inert) return;
  // From the text, since a number would round an integer above 2^53.
  const json = fieldsOf(source).get("seed") ?? "null";
  const seed = json === "null" ? "" : json.startsWith('"') ? JSON.parse(json) : json;
  if (box.value !== seed) box.value = seed;
  box.placeholder = drawnSeed() ?? "drawn at random";
  byId("seed-drawn").hidden = byId("keep-seed").hidden = drawnSeed() === undefined;
}

export function startSeedField() {
  box.addEventListener("input", () => setSeed(box.value, burstOn(box)));
  byId("new-seed").addEventListener("click", () => setSeed(randomSeed()));
  byId("keep-seed").addEventListener("click", () => {
    setSeed(drawnSeed() ?? "");
    box.focus();
  });
  onRequestChange(followRequest);
  onOutcome(followRequest);
}
