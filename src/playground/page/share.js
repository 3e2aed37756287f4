// Ways to take a level out of the page: a link, a command and files.

import { storedKey } from "./api-key.js";
import { asProblem, post } from "./api.js";
import { curlCommand } from "./curl.js";
import { byId, element, find } from "./dom.js";
import { fieldsOf } from "./json-source.js";
import { linkTo } from "./link.js";
import { daemonUrl } from "./transport.js";

/** @import { Place } from "./link.js" */

const EXTENSIONS = { json: "json", svg: "svg", text: "txt", tiled: "tmj", tmx: "tmx" };
const TOAST_MS = 3000;
const DOWNLOAD_KEPT_MS = 60_000;

let toastTimer = 0;

/** @param {string} message */
function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    // Browsers have no clipboard for plain HTTP from another machine, which is how many studios will run this.
    const box = find("#copy-text", HTMLTextAreaElement);
    box.value = text;
    find("#copy-dialog", HTMLDialogElement).showModal();
    box.select();
  }
}

/**
 * @param {string} request
 * @param {string} format
 * @param {string} extension
 */
async function download(request, format, extension) {
  try {
    const href = URL.createObjectURL(new Blob([await post(`dungeon?format=${format}`, request)]));
    const seedWords = fieldsOf(request).get("seed")?.slice(0, 40).match(/\w+/g) ?? [];
    element("a", { href, download: `${["dungeon", ...seedWords].join("-")}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  } catch (error) {
    toast(asProblem(error).message);
  }
}

/** @param {() => Place} currentPlace */
export function startSharing(currentPlace) {
  byId("copy-link").addEventListener("click", () => copy(linkTo(currentPlace()), "Link copied"));
  byId("copy-curl").addEventListener("click", () => {
    const url = new URL("dungeon", daemonUrl);
    copy(curlCommand(url, currentPlace().request, storedKey() !== ""), "Command copied");
  });

  const menu = find("#download-menu", HTMLDetailsElement);
  for (const [format, extension] of Object.entries(EXTENSIONS)) {
    const button = find(`[data-format="${format}"]`, HTMLButtonElement);
    button.addEventListener("click", () => download(currentPlace().request, format, extension));
  }
  document.addEventListener("click", (event) => {
    menu.open &&= event.composedPath().includes(menu);
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    find("summary", HTMLElement, menu).focus();
  });
}
