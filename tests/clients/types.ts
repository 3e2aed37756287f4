// What a TypeScript user sees of the client. It is only compiled.

import { Dungeond, type Schemas } from "../../api/clients/javascript/dungeond.js";

const client = new Dungeond("http://localhost:8080");
export const offline: Dungeond = await Dungeond.offline();
const request: Schemas["DungeonRequest"] = { seed: 7, gridWidth: 5, items: [{ id: "urn", placement: "wall" }] };
export const rows: string[] = (await client.createDungeon(request)).tiles.rows;
const run = await client.createRun({ floors: [{ count: 3, layout: "packed" }] });
export const stairs: number | undefined = run.floors[0]?.exit?.x;

// @ts-expect-error: a floor has the run's seed
await client.createRun({ floors: [{ seed: 7 }] });
// @ts-expect-error: a move needs its pile
await client.playDeck({ seed: 7, moves: [{ count: 2 }] });
// @ts-expect-error: a misspelt field
await client.createDungeon({ room: 12 });
// @ts-expect-error: an unknown layout
await client.createDungeon({ layout: "maze" });
// @ts-expect-error: a replay needs its seed
await client.replayDeck({ flips: [0] });
// @ts-expect-error: a seed comes back as a string
export const seed: number = (await client.createDeck()).seed;
