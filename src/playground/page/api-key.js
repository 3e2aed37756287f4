// The API key, for a daemon that wants one. It lasts as long as the tab, and is never put in a link.

import { byId, find } from "./dom.js";

const STORAGE_NAME = "dungeond-key";

const form = byId("key-form");
const input = find("#key", HTMLInputElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem(STORAGE_NAME, input.value.trim());
  input.value = "";
  form.hidden = true;
});

export function storedKey() {
  return sessionStorage.getItem(STORAGE_NAME) ?? "";
}

/**
 * Resolves once there is another key to try.
 * @param {string} refusedKey
 */
export async function askForKey(refusedKey) {
  if (storedKey() !== refusedKey) return;
  byId("key-prompt").textContent = refusedKey
    ? "That API key was refused. Try another:"
    : "This daemon needs an API key:";
  if (form.hidden) {
    form.hidden = false;
    input.focus();
  }
  await new Promise((resolve) => form.addEventListener("submit", resolve, { once: true }));
}
