// The form that declares key types, and the counters that put their keys in rooms and their locks on links.

import { element } from "./dom.js";
import { adding, KEY_TYPES, replacingKeyType, setting, unusedName } from "./graph-edits.js";
import { button, checkBox, labelled, numberBox, rowsIn, textBox } from "./graph-fields.js";
import { edit, notify, state } from "./graph-state.js";
import { icon, keyColour, keyNumber } from "./graph-symbols.js";

/** @import { KeyType } from "./graph-mission.js" */

/**
 * @param {"key" | "lock"} shape
 * @param {string} id
 */
function keyBadge(shape, id) {
  const number = element("small", { ariaHidden: "true" }, keyNumber(state.mission, id));
  return element("span", { className: "graph-badge" }, icon(shape, keyColour(state.mission, id)), number);
}

/**
 * @param {"key" | "lock"} shape
 * @param {string} title
 * @param {(ids: string[]) => void} save
 */
export function keyCounters(shape, title, save) {
  /** @type {string[]} */
  let listed = [];
  const rows = element("div");
  const none = element("p", {}, "Add a key type first.");
  const showRows = rowsIn(rows, () => {
    const [name, count, fewer, more] = [
      element("span"),
      element("b"),
      element("button", {}, "−"),
      element("button", {}, "+"),
    ];
    const show = (/** @type {string} */ id) => {
      name.replaceChildren(keyBadge(shape, id), id);
      count.textContent = String(listed.filter((each) => each === id).length);
      [fewer.ariaLabel, more.ariaLabel] = [`Remove a ${shape}: ${id}`, `Add a ${shape}: ${id}`];
      fewer.ariaDisabled = String(!listed.includes(id));
      fewer.onclick = () => listed.includes(id) && save(listed.toSpliced(listed.lastIndexOf(id), 1));
      more.onclick = () => save([...listed, id]);
    };
    return { row: element("div", { className: "graph-row graph-counter" }, name, fewer, count, more), show };
  });
  /** @param {string[]} ids */
  const show = (ids) => {
    listed = ids;
    const offered = [...new Set([...state.mission.keyTypes.map(({ id }) => id), ...ids])];
    showRows(offered);
    none.hidden = offered.length > 0;
  };
  return {
    group: element("div", { role: "group", ariaLabel: title }, element("h4", {}, title), rows, none),
    show,
  };
}

/**
 * @param {KeyType} keyType
 * @param {string} typed
 */
function rename(keyType, typed) {
  const id = typed.trim();
  const taken = state.mission.keyTypes.some((other) => other !== keyType && other.id === id);
  if (id && !taken) edit(...replacingKeyType(state.mission, keyType, id));
  else notify(id ? `Another key type is named “${id}”.` : "A key type needs a name.", true);
  showKeyTypes();
}

/** @param {number} place */
function keyTypeRow(place) {
  const keyType = () => state.mission.keyTypes[place];
  /** @type {(name: string) => (value: unknown) => void} */
  const field = (name) => (value) => edit(setting(KEY_TYPES, keyType(), name, value));
  const badge = element("span");
  const name = textBox((typed) => rename(keyType(), typed), { ariaLabel: `Name of key type ${place + 1}` });
  const consumed = checkBox(field("consumed"), "Consumed");
  consumed.label.title = "A key is spent on the lock that it opens. Otherwise it lasts";
  const held = numberBox(field("held"), { placeholder: "0", title: "The player starts with this many" });
  const remove = button("×", () => {
    edit(...replacingKeyType(state.mission, keyType()));
    if (!remove.isConnected) add.focus();
  });
  const row = element("div", { className: "graph-key-type", role: "group" });
  row.append(badge, name, remove, consumed.label, labelled("Held", held));
  const show = (/** @type {KeyType} */ shown) => {
    badge.replaceChildren(keyBadge("key", shown.id));
    [name.value, held.value, consumed.box.checked] = [shown.id, shown.held, shown.consumed];
    row.ariaLabel = `Key type ${shown.id}`;
    remove.ariaLabel = remove.title = `Delete ${shown.id}, with its keys and locks`;
  };
  return { row, show };
}

const list = element("div");
const showList = rowsIn(list, keyTypeRow);
const add = button("Add key type", () => {
  edit(adding(KEY_TYPES, { id: unusedName("key", state.mission.keyTypes) }));
  const name = list.lastElementChild?.querySelector("input");
  name?.focus();
  name?.select();
});

export const keyTypesForm = element(
  "section",
  { ariaLabel: "Key types" },
  element("h3", {}, "Key types"),
  list,
  add,
);

export function showKeyTypes() {
  showList(state.mission.keyTypes);
}
