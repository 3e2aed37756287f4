// What can be drawn over the map: the solution, the zones and the names of markers.

import { element, find, svgElement } from "./dom.js";
import { middleOf, TILE } from "./picture.js";

/** @import { Point } from "./camera.js" */
/** @import { Dungeon } from "./describe.js" */

const ZONE_COLORS = ["#8fd3c7", "#f5d77a", "#b9a8ec", "#f2a07b", "#8dbdf0", "#c3df7e", "#f0a3cd", "#c9b79c"];
/** More would hide the map, and slow it down. */
const MOST_LABELS = 400;
/** The walk keeps to the right by so many units, so that a way back does not hide the way there. */
const LANE = 5;

/** @type {(at: Point, words: string) => Element} */
const label = ({ x, y }, words) => svgElement("text", { x: String(x), y: String(y) }, new Text(words));

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} pointed
 */
function stroke(from, to, pointed) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return "";
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(along: number, right: number) => string} */
  const at = (along, right) => `${from.x + dx * along - dy * right} ${from.y + dy * along + dx * right}`;
  const tip = length * 0.6;
  const arrow = `M${at(tip - 9, LANE - 6)}L${at(tip, LANE)}L${at(tip - 9, LANE + 6)}`;
  return `M${at(0, LANE)}L${at(length, LANE)}${pointed ? arrow : ""}`;
}

/** @param {Dungeon} dungeon */
function solutionLayer({ solution = [], rooms, links }) {
  /** @type {Map<string, Point[]>} */
  const doors = new Map();
  for (const { from, to, fromX, fromY, toX, toY, oneWay } of links) {
    const ends = [middleOf(fromX, fromY), middleOf(toX, toY)];
    doors.set(`${from} ${to}`, ends);
    if (!oneWay) doors.set(`${to} ${from}`, ends.toReversed());
  }
  const center = (/** @type {number} */ id) => middleOf(rooms[id].centerX, rooms[id].centerY);
  const legs = solution.slice(1).map((to, i) => {
    const points = [center(solution[i]), ...(doors.get(`${solution[i]} ${to}`) ?? []), center(to)];
    return points.slice(1).map((point, j) => stroke(points[j], point, j === 0));
  });
  /** @type {Map<number, number[]>} */
  const visits = new Map();
  if (solution.length <= MOST_LABELS) solution.forEach((id, i) => visits.set(id, [...(visits.get(id) ?? []), i + 1]));
  const d = legs.flat().join("");
  return [
    svgElement("path", { d, class: "halo" }),
    svgElement("path", { d }),
    ...Array.from(visits, ([id, steps]) => label({ x: center(id).x, y: center(id).y + 2.4 * TILE }, steps.join(", "))),
  ];
}

/** @param {Dungeon} dungeon */
function markerLayer({ markers = [] }) {
  const d = markers.map(({ x, y }) => `M${x * TILE} ${y * TILE}h${TILE}v${TILE}h${-TILE}z`).join("");
  const named = markers.length <= MOST_LABELS ? markers : [];
  return [
    svgElement("path", { d, class: "halo" }),
    svgElement("path", { d }),
    ...named.map(({ x, y, marker }) => label(middleOf(x, y - 0.8), marker)),
  ];
}

/**
 * Colours the rooms themselves, so that what is in them stays on top.
 * @param {SVGSVGElement} svg
 * @param {Dungeon} dungeon
 * @param {boolean} shown
 */
function paintZones(svg, { rooms }, shown) {
  const colorOf = (/** @type {number} */ zone) => ZONE_COLORS[zone % ZONE_COLORS.length];
  for (const floor of /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-room]"))) {
    floor.style.fill = shown ? colorOf(rooms[Number(floor.dataset.room)].zone ?? 0) : "";
  }
  const zones = shown ? [...new Set(rooms.map(({ zone = 0 }) => zone))].sort((a, b) => a - b) : [];
  const entries = zones.slice(0, ZONE_COLORS.length).map((zone) => {
    const entry = element("li", {}, `zone ${zone}`);
    entry.style.background = colorOf(zone);
    return entry;
  });
  find("#zone-legend", HTMLElement).replaceChildren(...entries);
}

/**
 * Whether an overlay is to be drawn. Its switch says why, if there is nothing to draw.
 * @param {string} name
 * @param {string | false} lack
 */
function isOn(name, lack) {
  const toggle = find(`#overlay-${name}`, HTMLButtonElement);
  toggle.ariaDisabled = String(Boolean(lack));
  toggle.title = lack || (toggle.dataset.about ?? "");
  return !lack && toggle.ariaPressed === "true";
}

/**
 * @param {SVGSVGElement} svg
 * @param {Dungeon} dungeon
 */
export function drawOverlays(svg, dungeon) {
  const tooOld = !dungeon.solution && 'This needs "version": 2.';
  const noMarkers = tooOld || (!dungeon.markers?.length && "This level has no markers. A legend gives them to drawn rooms.");
  for (const old of svg.querySelectorAll(".overlay")) old.remove();
  paintZones(svg, dungeon, isOn("zones", tooOld));
  if (isOn("solution", tooOld)) {
    svg.querySelector(".marks")?.before(svgElement("g", { class: "overlay solution" }, ...solutionLayer(dungeon)));
  }
  if (isOn("markers", noMarkers)) svg.append(svgElement("g", { class: "overlay named" }, ...markerLayer(dungeon)));
}
