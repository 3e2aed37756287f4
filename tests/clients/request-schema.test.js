// The schema for request files, as an editor would use it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { writeRequestSchema } from "./generator/request-schema.js";
import { samples } from "./samples.js";

const locate = (path) => new URL(`../../api/${path}`, import.meta.url);
const read = (path) => readFileSync(locate(path), "utf8");
const source = read("request.schema.json");
// Strict, so that a keyword which only OpenAPI knows is an error.
const ajv = new Ajv({ strictTypes: false }).addSchema(JSON.parse(source), "requests");
const isValid = (request, fragment = "") => ajv.validate(`requests${fragment}`, request);

test("it is made from this openapi.json", () => {
  assert.ok(source === writeRequestSchema(JSON.parse(read("openapi.json"))), 'Run "npm run generate" in tests/clients.');
});

test("the daemon serves it", async () => {
  assert.ok((await (await fetch(`${process.env.OPEN_DAEMON}/request.schema.json`)).text()) === source);
});

test("it takes every sample and preset, with or without $schema, and no misspelt field", () => {
  const presets = readdirSync(locate("examples/presets")).map((name) => JSON.parse(read(`examples/presets/${name}`)));
  for (const request of [...samples.map((sample) => sample.request), ...presets]) {
    assert.ok(isValid(request) && isValid({ $schema: "request.schema.json", ...request }), ajv.errorsText());
    assert.ok(!isValid({ ...request, sede: 1 }));
  }
});

test("it finds faults at any depth", () => {
  const wrong = [{ rooms: 0 }, { layout: "maze" }, { items: [{ id: "a", placment: "wall" }] }, { floors: [{ rooms: true }] }];
  assert.deepEqual(wrong.filter((request) => isValid(request)), []);
});

test("a fragment allows one kind of request", () => {
  assert.ok(isValid({ floors: [{}] }, "#/$defs/RunRequest"));
  assert.ok(!isValid({ floors: [{}] }, "#/$defs/DungeonRequest"));
});
