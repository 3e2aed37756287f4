// Opens a request from a file, and saves it as a preset.

import { byId, element, find } from "./dom.js";
import { requestText } from "./editor.js";
import { withoutField } from "./json-source.js";
import { MOST_REQUEST_BYTES, MOST_REQUEST_MIB } from "./link.js";
import { toast } from "./toast.js";

const DOWNLOAD_KEPT_MS = 60_000;
const LONGEST_PRESET_NAME = 64;

const picker = find("#file", HTMLInputElement);
const nameBox = find("#preset-name", HTMLInputElement);
const dialog = find("#preset-dialog", HTMLDialogElement);

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

/** @param {string} words */
export function suggestPresetName(words) {
  const name = words.normalize("NFD").replace(/\p{M}/gu, "").match(/[\w-]+/g)?.join("-");
  nameBox.value = name?.slice(0, LONGEST_PRESET_NAME) ?? "level";
}

/**
 * JSON starts with an ASCII character, so UTF-16 shows by its mark or by a zero byte.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/**
 * @param {File} file
 * @returns {Promise<{text: string} | {fault: string}>}
 */
async function read(file) {
  if (file.size > MOST_REQUEST_BYTES) return { fault: `is over ${MOST_REQUEST_MIB} MiB` };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (text.trim() === "") return { fault: "is empty" };
    return text.includes("\0") ? { fault: "is not text in UTF-8 or UTF-16" } : { text };
  } catch (error) {
    return { fault: error instanceof TypeError ? "is not text in UTF-8 or UTF-16" : "cannot be read" };
  }
}

function startSaving() {
  byId("save-preset").addEventListener("click", () => {
    byId("preset-refused").hidden = !byId("problem").hasChildNodes();
    dialog.showModal();
    nameBox.select();
  });
  byId("preset-cancel").addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", () => {
    saveFile(`${nameBox.value}.json`, `${withoutField(requestText(), "seed").trim() || "{}"}\n`);
  });
}

/** @param {(request: string) => void} onOpen */
export function startFiles(onOpen) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const content = await read(file);
    picker.value = ""; // so that the same file can be picked again
    if ("fault" in content) return toast(`${file.name} ${content.fault}, so it was not opened.`);
    suggestPresetName(file.name.replace(/\.json$/i, ""));
    onOpen(content.text);
  }

  byId("open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => open(picker.files?.[0]));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  startSaving();
}
