// The sample requests in api/examples, each with the route that its name starts with.

import { readdirSync, readFileSync } from "node:fs";

const ROUTES = ["deck/replay", "deck/play", "graph/validate", "dungeon", "run", "survey", "placements", "loot", "deck"];
/** The JavaScript client's method for each route. */
export const METHODS = {
  dungeon: "createDungeon",
  run: "createRun",
  survey: "takeSurvey",
  placements: "createPlacements",
  loot: "rollLoot",
  deck: "createDeck",
  "deck/replay": "replayDeck",
  "deck/play": "playDeck",
  "graph/validate": "validateGraph",
};
const folder = new URL("../../api/examples/", import.meta.url);

export const samples = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({
    name,
    route: ROUTES.find((route) => name.startsWith(route.replace("/", "-"))),
    request: JSON.parse(readFileSync(new URL(name, folder), "utf8")),
  }));
