// Takes the daemon's SVG apart, into the map alone and the entries of its legend.

import { element, find, svgElement } from "./dom.js";

/** Units of the picture for each tile. */
export const TILE = 16;

/**
 * The middle of a tile, in the picture.
 * @param {number} x
 * @param {number} y
 */
export function middleOf(x, y) {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** @param {Element} entry */
function legendItem(entry) {
  const swatch = svgElement(
    "svg",
    { viewBox: "-4 -3 24 21", "aria-hidden": "true" },
    ...entry.querySelectorAll(".swatch"),
  );
  const [name, count] = find("text", SVGTextElement, entry).childNodes;
  return element("li", {}, swatch, name.textContent ?? "", element("small", {}, count?.textContent ?? ""));
}

/** @param {string} source */
export function parsePicture(source) {
  const file = new DOMParser().parseFromString(source, "image/svg+xml");
  const svg = find("svg", SVGSVGElement, file.querySelector(".run-floor") ?? file);
  const legend = Array.from(svg.querySelectorAll(".legend .entry"), legendItem);
  for (const unwanted of svg.querySelectorAll(".legend, .background, title")) unwanted.remove();

  const { dataset } = find(".map", SVGGElement, svg);
  const [width, height] = [Number(dataset.width) * TILE, Number(dataset.height) * TILE];
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  return { svg, legend, width, height };
}
