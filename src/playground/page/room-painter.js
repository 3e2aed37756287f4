// The painter of drawn rooms. It joins its parts, and keeps nothing but which room is on show.

import { element } from "./dom.js";
import { onRequestChange } from "./editor.js";
import { showRoom } from "./map-view.js";
import { onOutcome } from "./outcome.js";
import { Bench } from "./room-bench.js";
import { addRoom, deleteRoom, duplicateRoom } from "./room-edits.js";
import { RoomFields } from "./room-fields.js";
import { gridOf, sizeOf } from "./room-grid.js";
import { RoomList, indexAfterChange } from "./room-list.js";
import { SymbolPalette } from "./room-palette.js";
import { readRooms } from "./room-source.js";
import { Invitation, ignoresTemplates, startPainting } from "./room-start.js";
import { Verdict } from "./room-verdict.js";
import { currentView, onViewChange } from "./tabs.js";

/**
 * @import { Refusal } from "./room-refusals.js"
 * @import { Template } from "./room-source.js"
 */

class RoomPainter {
  #index = 0;
  /** @type {Template[]} */
  #templates = [];
  #list = new RoomList((index) => this.#choose(index));
  #palette = new SymbolPalette(() => this.draw());
  #bench = new Bench(this.#palette);
  #fields = new RoomFields();
  #invitation = new Invitation();
  verdict = new Verdict(
    () => this.draw(),
    (refusal) => this.#goTo(refusal),
  );
  #notice = element("p", { id: "room-notice", role: "status", hidden: true });
  #useLayout = element("button", { onclick: startPainting }, "Use the templates layout");
  #new = element("button", { onclick: () => this.#add() }, "New room");
  #duplicate = element(
    "button",
    { ariaLabel: "Duplicate room", onclick: () => duplicateRoom(this.#index) },
    "Duplicate",
  );
  #delete = element("button", { ariaLabel: "Delete room", onclick: () => this.#remove() }, "Delete");
  #root = element("div", { id: "room-painter", hidden: true });

  /** @param {HTMLElement} panel */
  constructor(panel) {
    const room = element(
      "section",
      { ariaLabel: "Room" },
      element("h2", {}, "Room"),
      this.#fields.root,
      element("div", { className: "room-bar" }, this.#duplicate, this.#delete),
    );
    this.#bench.root.lastElementChild?.before(this.verdict.root);
    this.#root.append(
      element("div", { className: "room-shelf" }, this.#new, this.#list.root),
      this.#bench.root,
      element("div", { className: "room-forms" }, room, this.#palette.section),
    );
    this.#invitation.button.addEventListener("click", () => {
      startPainting();
      this.#bench.goTo({ x: 1, y: 1 });
    });
    panel.replaceChildren(this.#notice, this.#invitation.root, this.#root);
  }

  draw() {
    if (currentView() !== "rooms") return;
    const { templates, palette, fault } = readRooms();
    this.#showNotice();
    // Half-typed JSON leaves the last rooms in sight, and out of reach.
    this.#root.inert = this.#invitation.root.inert = fault !== undefined;
    if (fault) return;
    this.#root.hidden = templates.length === 0;
    this.#invitation.root.hidden = templates.length > 0;
    if (templates !== this.#templates) this.#index = indexAfterChange(this.#templates, templates, this.#index);
    this.#templates = templates;
    if (templates.length === 0) return this.#invitation.show();

    const refusal = this.verdict.refusalOf(this.#index);
    this.#duplicate.disabled = !templates[this.#index].fields.isObject;
    this.#palette.show(templates[this.#index].rows, this.verdict.refusal);
    this.#bench.show(this.#index, refusal);
    this.#fields.show(this.#index, refusal);
    this.#list.show(templates, palette, this.#index, this.verdict.refused());
    this.verdict.show(this.#index);
  }

  #showNotice() {
    const { templates, fault } = readRooms();
    const isUnused = templates.length > 0 && ignoresTemplates();
    this.#notice.hidden = !fault && !isUnused;
    const text = fault ? `${fault} The painter waits for it.` : "This layout has no use for templates. ";
    if (this.#notice.firstChild?.textContent !== text)
      this.#notice.replaceChildren(text, fault ? "" : this.#useLayout);
  }

  /** @param {number} index */
  #choose(index) {
    this.#index = index;
    this.draw();
    showRoom(this.verdict.roomsMadeOf(this.#templates[index].id)[0]?.id);
  }

  #add() {
    const { rows } = this.#templates[this.#index];
    addRoom(rows.length > 0 ? sizeOf(gridOf(rows)) : undefined);
  }

  #remove() {
    deleteRoom(this.#index);
    if (this.#templates.length === 0) this.#invitation.button.focus();
  }

  /** @param {Refusal} refusal */
  #goTo({ list, index = 0, field = "", row = 0, tiles }) {
    if (list === "legend") return this.#palette.goTo(index, field);
    if (index >= this.#templates.length) return;
    this.#choose(index);
    if (!this.#fields.form.focus(field)) this.#bench.goTo(tiles[0] ?? { x: 0, y: row });
  }
}

/** @param {HTMLElement} panel */
export function startRoomPainter(panel) {
  const painter = new RoomPainter(panel);
  onRequestChange(() => painter.draw());
  onViewChange(() => painter.draw());
  onOutcome((outcome) => {
    painter.verdict.take(outcome);
    painter.draw();
  });
}
