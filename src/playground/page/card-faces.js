// The pictures on the memory game's cards, drawn here so that they need no font.

import { svgElement } from "./dom.js";

export const FACES = [
  {
    name: "key",
    color: "#a86a00",
    path: "M7 6a6 6 0 1 0 5.8 7.5H16V18h3v-4.5h1.5V17H23v-6.5H12.8A6 6 0 0 0 7 6zm0 3.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5z",
  },
  { name: "heart", color: "#bd2130", path: "M12 22C-4 11 4-2 12 6c8-8 16 5 0 16z" },
  { name: "sword", color: "#46566b", path: "M12 0l3 4v11h4v3h-5.5v6h-3v-6H5v-3h4V4z" },
  {
    name: "shield",
    color: "#1f62b0",
    path: "M12 1l9 3v8c0 6-5 9-9 11-4-2-9-5-9-11V4zm-1 5v4H7v2h4v6h2v-6h4v-2h-4V6z",
  },
  {
    name: "potion",
    color: "#8a3aa8",
    path: "M8 1h8v3h-1.5v4.4a7.5 7.5 0 1 1-5 0V4H8zM9 13a1.5 1.5 0 1 0 .01 0z",
  },
  {
    name: "skull",
    color: "#1d2030",
    path: "M7 22v-4a10 9 0 1 1 10 0v4zM8 8a2.6 2.6 0 1 0 .01 0zm8 0a2.6 2.6 0 1 0 .01 0zm-4 6l-1.5 3h3z",
  },
  { name: "crown", color: "#b5560b", path: "M1 5l6 6 5-8 5 8 6-6-3 13H4zm3 14.5h16V22H4z" },
  { name: "gem", color: "#0f7480", path: "M6 3h12l5 5.5H1zM1 10h22L12 22z" },
  { name: "moon", color: "#4449b5", path: "M13 2a10 10 0 1 0 9 13A8 8 0 0 1 13 2z" },
  { name: "bolt", color: "#7a7000", path: "M15 0L3 14h7l-2 10L21 9h-7z" },
  { name: "star", color: "#b02f7c", path: "M12 1l3 8h8l-6.5 5 2.5 8.5-7-5-7 5L7.5 14 1 9h8z" },
  {
    name: "tower",
    color: "#23793f",
    path: "M4 2h4v3h2V2h4v3h2V2h4v7l-2 2 1 12h-4.5v-5a2.5 2.5 0 0 0-5 0v5H5l1-12-2-2z",
  },
];

/** @param {number} face */
export function facePicture(face) {
  const { path, color } = FACES[face];
  return svgElement("svg", { viewBox: "0 0 24 24" }, svgElement("path", { d: path, fill: color }));
}
