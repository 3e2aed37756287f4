// The map, with its legend and the details of whatever is pointed at.

import { Camera, ZOOM_STEP } from "./camera.js";
import { describeRoom, describeTile, summarize } from "./describe.js";
import { byId, element } from "./dom.js";
import { rationFineDetail } from "./fine-detail.js";
import { parsePicture, TILE } from "./picture.js";

/** @import { Description, Dungeon } from "./describe.js" */
/** @import { Point } from "./camera.js" */

const DETAILS_OFFSET = 18;

const frame = byId("map");
const details = byId("details");
const camera = new Camera(frame);

/** @type {Dungeon | undefined} */
let dungeon;
let selectedRoom = -1;

/** @param {number} id -1 for none */
function selectRoom(id) {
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
  const description =
    describeTile(dungeon, Math.floor(x / TILE), Math.floor(y / TILE)) ??
    (floor && describeRoom(dungeon, selectedRoom));
  if (description) showDetails(description, at);
  else hideDetails();
}

/** @param {KeyboardEvent} event */
function stepThroughRooms({ key }) {
  if (!dungeon || (key !== "n" && key !== "p")) {
    details.replaceChildren(); // other keys move the map from under them
    return;
  }
  const count = dungeon.rooms.length;
  showRoom(key === "n" ? (selectedRoom + 1) % count : (Math.max(selectedRoom, 0) + count - 1) % count);
  if (selectedRoom < 0) return;
  const { centerX, centerY } = dungeon.rooms[selectedRoom];
  showDetails(describeRoom(dungeon, selectedRoom), camera.toFrame({ x: (centerX + 0.5) * TILE, y: (centerY + 0.5) * TILE }));
}

/**
 * Outlines a room, and brings it into view.
 * @param {string | number | undefined} room its name in the graph, or its id
 */
export function showRoom(room) {
  selectRoom(dungeon?.rooms.findIndex(({ id, name }) => id === room || (name !== "" && name === room)) ?? -1);
  if (!dungeon || selectedRoom < 0) return;
  const { centerX, centerY } = dungeon.rooms[selectedRoom];
  const center = { x: (centerX + 0.5) * TILE, y: (centerY + 0.5) * TILE };
  camera.reveal(center);
}

/**
 * @param {Dungeon} shown
 * @param {string} svgSource
 */
export function showMap(shown, svgSource) {
  const { svg, legend, width, height } = parsePicture(svgSource);
  const refreshFineDetail = rationFineDetail(svg);
  dungeon = shown;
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
  frame.addEventListener("keydown", stepThroughRooms);
  byId("zoom-in").addEventListener("click", () => camera.zoom(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => camera.zoom(1 / ZOOM_STEP));
  byId("zoom-fit").addEventListener("click", () => camera.fit());
}
