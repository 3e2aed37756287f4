// Ways to take a level out of the page: a link, a command and files.

import { storedKey } from "./api-key.js";
import { asProblem, post } from "./api.js";
import { curlCommand } from "./curl.js";
import { byId, find } from "./dom.js";
import { saveFile } from "./files.js";
import { forShownFloor, shownFloor } from "./floors.js";
import { fieldsOf } from "./json-source.js";
import { routeOf, seededRequest } from "./level.js";
import { linkTo, MOST_REQUEST_BYTES, MOST_REQUEST_MIB } from "./link.js";
import { deckRequest, gamePlace } from "./memory-game.js";
import { currentView } from "./tabs.js";
import { toast } from "./toast.js";
import { daemonUrl } from "./transport.js";

/** @import { Place } from "./link.js" */

const EXTENSIONS = { json: "json", svg: "svg", text: "txt", tiled: "tmj", tmx: "tmx" };
const FORMATS_OF_ONE_FLOOR = ["tiled", "tmx"];
const MOST_SEED_LETTERS = 40;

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
 * The words of a request's seed, in any script, without what a file's name cannot hold.
 * @param {string} request
 */
function seedWords(request) {
  const json = fieldsOf(request).get("seed") ?? "";
  const seed = [...(json.startsWith('"') ? JSON.parse(json) : json)].slice(0, MOST_SEED_LETTERS).join("");
  return seed.match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}_]+/gu) ?? [];
}

/**
 * @param {string} format
 * @param {string} extension
 */
async function download(format, extension) {
  const oneFloor = shownFloor() > 0 && FORMATS_OF_ONE_FLOOR.includes(format);
  const request = oneFloor ? forShownFloor(seededRequest()) : seededRequest();
  const name = [routeOf(request), ...seedWords(request), ...(oneFloor ? ["floor", shownFloor()] : [])].join("-");
  try {
    saveFile(`${name}.${extension}`, await post(`${routeOf(request)}?format=${format}`, request));
  } catch (error) {
    toast(asProblem(error).message);
  }
}

/** @param {Place} place */
async function copyLink(place) {
  const request = seededRequest();
  if (place.view === "memory") {
    copy(await linkTo({ view: place.view, ...gamePlace() }), "Link copied");
  } else if (new Blob([request]).size > MOST_REQUEST_BYTES) {
    toast(`A link holds at most ${MOST_REQUEST_MIB} MiB.`);
  } else {
    copy(await linkTo({ ...place, request, seed: undefined }), "Link copied");
  }
}

function copyCommand() {
  const isGame = currentView() === "memory";
  const request = isGame ? deckRequest() : seededRequest();
  const route = isGame ? "deck" : routeOf(request);
  copy(curlCommand(new URL(route, daemonUrl), request, storedKey() !== ""), "Command copied");
}

/** @param {() => Place} currentPlace */
export function startSharing(currentPlace) {
  byId("copy-link").addEventListener("click", () => copyLink(currentPlace()));
  byId("copy-curl").addEventListener("click", copyCommand);

  const menu = find("#download-menu", HTMLDetailsElement);
  for (const [format, extension] of Object.entries(EXTENSIONS)) {
    const button = find(`[data-format="${format}"]`, HTMLButtonElement);
    button.addEventListener("click", () => download(format, extension));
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
