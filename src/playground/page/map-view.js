// The map, with its legend and the details of whatever is pointed at.

import { Camera, ZOOM_STEP } from "./camera.js";
import { describeRoom, summarize, thingsOf } from "./describe.js";
import { byId, element, find } from "./dom.js";
import { rationFineDetail } from "./fine-detail.js";
import { drawOverlays } from "./overlays.js";
import { middleOf, parsePicture, TILE } from "./picture.js";
import { toast } from "./toast.js";

/** @import { Description, Dungeon, Thing } from "./describe.js" */
/** @import { Point } from "./camera.js" */

const DETAILS_OFFSET = 18;

const frame = byId("map");
const details = byId("details");
const camera = new Camera(frame);

/** @type {Dungeon | undefined} */
let dungeon;
/** @type {Thing[]} room by room, after those in corridors */
let things = [];
let selectedRoom = -1;
let selectedThing = -1;

/** @param {number} id -1 for none */
function selectRoom(id) {
  selectedThing = -1;
  if (id === selectedRoom) return;
  selectedRoom = id;
  frame.querySelector(".selected")?.classList.remove("selected");
  frame.querySelector(`[data-room="${id}"]`)?.classList.add("selected");
}

function hideDetails() {
  selectRoom(-1);
  details.replaceChildren();
}

/**
 * @param {Description} description
 * @param {Point} at in the frame
 */
function showDetails({ title, facts }, at) {
  const rows = Object.entries(facts).filter(([, value]) => value !== "");
  const list = rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
  details.replaceChildren(element("strong", {}, title), element("dl", {}, ...list));
  /** @type {(position: number, size: number, room: number) => number} */
  const beside = (position, size, room) =>
    position + DETAILS_OFFSET + size <= room
      ? position + DETAILS_OFFSET
      : Math.max(position - DETAILS_OFFSET - size, 0);
  const x = beside(at.x, details.offsetWidth, frame.clientWidth);
  const y = beside(at.y, details.offsetHeight, frame.clientHeight);
  details.style.translate = `${x}px ${y}px`;
}

/** @param {PointerEvent} event */
function inspect(event) {
  if (!dungeon) return;
  const at = camera.inFrame(event);
  const { x, y } = camera.toPicture(at);
  const floor = document
    .elementsFromPoint(event.clientX, event.clientY)
    .find((each) => each.hasAttribute("data-room"));
  selectRoom(Number(floor?.getAttribute("data-room") ?? -1));
  const [column, row] = [x / TILE, y / TILE];
  const thing = things.find((it) => column >= it.x && column < it.x + it.width && row >= it.y && row < it.y + it.height);
  const description = thing?.describe() ?? (floor && describeRoom(dungeon, selectedRoom));
  if (description) showDetails(description, at);
  else hideDetails();
}

/** @type {(index: number, step: number, count: number) => number} */
const stepped = (index, step, count) => (Math.max(index, step > 0 ? -1 : 0) + step + count) % count;

/** @param {number} step */
function stepThroughRooms(step) {
  if (!dungeon) return;
  showRoom(stepped(selectedRoom, step, dungeon.rooms.length));
  const { centerX, centerY } = dungeon.rooms[selectedRoom];
  showDetails(describeRoom(dungeon, selectedRoom), camera.toFrame(middleOf(centerX, centerY)));
}

/**
 * Starts in the room that is outlined, and goes on into the next.
 * @param {number} step
 */
function stepThroughThings(step) {
  if (things.length === 0) return;
  const firstInRoom = things.findIndex(({ room }) => room >= selectedRoom);
  const from = selectedThing >= 0 ? selectedThing : firstInRoom - Number(step > 0);
  const index = stepped(from, step, things.length);
  const { room, x, y, describe } = things[index];
  selectRoom(room);
  selectedThing = index;
  camera.reveal(middleOf(x, y));
  showDetails(describe(), camera.toFrame(middleOf(x, y)));
}

/** @param {KeyboardEvent} event */
function onKey({ key, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) return;
  if (key === "n" || key === "p") stepThroughRooms(key === "n" ? 1 : -1);
  else if (key === "j" || key === "k") stepThroughThings(key === "j" ? 1 : -1);
  else details.replaceChildren(); // other keys move the map from under them
}

/**
 * Outlines a room, and brings it into view.
 * @param {string | number | undefined} room its name in the graph, or its id
 */
export function showRoom(room) {
  selectRoom(dungeon?.rooms.findIndex(({ id, name }) => id === room || (name !== "" && name === room)) ?? -1);
  if (!dungeon || selectedRoom < 0) return;
  const { centerX, centerY } = dungeon.rooms[selectedRoom];
  camera.reveal(middleOf(centerX, centerY));
}

/**
 * @param {Dungeon} shown
 * @param {string} svgSource
 */
export function showMap(shown, svgSource) {
  const { svg, legend, width, height } = parsePicture(svgSource);
  const refreshFineDetail = rationFineDetail(svg);
  dungeon = shown;
  things = thingsOf(shown).sort((a, b) => a.room - b.room);
  drawOverlays(svg, shown);
  hideDetails();
  frame.replaceChildren(svg);
  frame.dataset.seed = shown.seed;
  byId("legend").replaceChildren(...legend);
  byId("summary").textContent = summarize(shown);
  camera.show(width, height, refreshFineDetail);
}

export function startMap() {
  frame.addEventListener("pointermove", (event) => (event.buttons ? hideDetails() : inspect(event)));
  frame.addEventListener("pointerup", inspect);
  frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hideDetails());
  frame.addEventListener("blur", hideDetails);
  frame.addEventListener("keydown", onKey);
  for (const toggle of byId("overlays").querySelectorAll("button")) {
    toggle.addEventListener("click", () => {
      if (toggle.ariaDisabled === "true") return toast(toggle.title);
      toggle.ariaPressed = String(toggle.ariaPressed !== "true");
      if (dungeon) drawOverlays(find("svg", SVGSVGElement, frame), dungeon);
    });
  }
  byId("zoom-in").addEventListener("click", () => camera.zoom(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => camera.zoom(1 / ZOOM_STEP));
  byId("zoom-fit").addEventListener("click", () => camera.fit());
}
