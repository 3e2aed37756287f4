// A metric of a survey as a chart, in which each bar is a button.

import { counted } from "./describe.js";
import { element } from "./dom.js";

/**
 * @typedef {{metric: string, min: number, max: number, mean: number, histogram: {value: number, count: number}[]}} Metric
 * @typedef {{metric: string, min: number, max: number, count: number, words: string}} Bar
 */

const MOST_BARS = 20;

const TITLES = new Map([
  ["bossDepth", "Boss depth"],
  ["deadEnds", "Dead ends"],
  ["solutionLength", "Solution length"],
  ["longestLink", "Longest link"],
  ["width", "Map width"],
  ["height", "Map height"],
  ["unplaced", "Items left out"],
]);

/** @param {string} metric */
function titleOf(metric) {
  return TITLES.get(metric) ?? metric.replace(/^item:/, "Item ").replace(/^loot:/, "Loot ");
}

/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b === 0 ? a : commonDivisor(b, a % b));

/**
 * Bars of one width. Values that come in strides, as the widths of a grid do, leave no gaps between them.
 * @param {Metric} metric
 * @returns {Bar[]}
 */
export function barsOf({ metric, min, max, histogram }) {
  const stride = histogram.reduce((divisor, { value }) => commonDivisor(divisor, value - min), 0) || 1;
  const width = stride * Math.ceil(((max - min) / stride + 1) / MOST_BARS);
  return Array.from({ length: Math.floor((max - min) / width) + 1 }, (_, i) => {
    const low = min + i * width;
    const high = Math.min(low + width - stride, max);
    const count = histogram.reduce((sum, bar) => sum + (bar.value >= low && bar.value <= high ? bar.count : 0), 0);
    const words = `${titleOf(metric)} ${low === high ? low : `${low} to ${high}`}: ${counted(count, "seed")}`;
    return { metric, min: low, max: high, count, words };
  });
}

/**
 * A chart is one stop for Tab, and the arrows move along it.
 * @param {KeyboardEvent} event
 * @param {HTMLButtonElement[]} buttons
 */
function moveFocus(event, buttons) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const next = step && buttons[buttons.findIndex((button) => button === event.target) + step];
  if (!next) return;
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}

/**
 * @param {Metric} metric
 * @param {(bar: Bar, button: HTMLElement) => void} onPick
 */
export function histogramOf(metric, onPick) {
  const bars = barsOf(metric);
  const tallest = Math.max(...bars.map(({ count }) => count));
  const buttons = bars.map((bar, i) => {
    const button = element("button", { title: bar.words, disabled: bar.count === 0, tabIndex: i === 0 ? 0 : -1 });
    button.ariaPressed = "false";
    button.addEventListener("click", () => onPick(bar, button));
    button.style.setProperty("--share", String(bar.count / tallest));
    return button;
  });
  const filled = buttons.filter(({ disabled }) => !disabled);
  const { min, max, mean } = metric;
  const figure = min === max ? `always ${min}` : `mean ${Number(mean.toFixed(2))}`;
  return element(
    "figure",
    {},
    element("figcaption", {}, element("span", {}, titleOf(metric.metric)), element("small", {}, figure)),
    element("div", { className: "bars", onkeydown: (event) => moveFocus(event, filled) }, ...buttons),
    element("div", { className: "axis" }, ...[...new Set([min, max])].map((end) => element("span", {}, String(end)))),
  );
}
