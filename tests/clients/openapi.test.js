// Holds real replies to openapi.json: every route, layout, format, status, header and error code.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { samples } from "./samples.js";

const { OPEN_DAEMON, KEYED_DAEMON, API_KEY } = process.env;
const source = readFileSync(new URL("../../api/openapi.json", import.meta.url), "utf8");
const openapi = JSON.parse(source);

// Clients must allow for fields of a later release, but this release may send only those that it describes.
for (const [name, schema] of Object.entries(openapi.components.schemas)) {
  if (schema.type === "object" && name !== "TiledMap") {
    schema.additionalProperties = false;
  }
}
const ajv = new Ajv({ strict: false });
const operations = Object.entries(openapi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
);

function resolve(part) {
  return part.$ref ? part.$ref.split("/").slice(1).reduce((parent, key) => parent[key], openapi) : part;
}

const validators = new Map();
function assertValid(schema, value) {
  const key = JSON.stringify(schema);
  validators.set(key, validators.get(key) ?? ajv.compile({ ...schema, components: openapi.components }));
  assert.ok(validators.get(key)(value), ajv.errorsText(validators.get(key).errors));
}

function describe(method, target, status) {
  const path = target.split("?")[0].replace(/^\/playground\/.*/, "/playground/{file}").replace(/^\/presets\/.*/, "/presets/{name}");
  const methods = openapi.paths[path];
  if (!methods) {
    return status === 404 ? openapi.components.responses.NotFound : undefined;
  }
  return (status === 405 ? Object.values(methods)[0] : methods[method]).responses[status];
}

/** Sends a request, and fails unless the reply has this status and is as described. */
async function exchange(status, method, target, { body, headers, daemon = OPEN_DAEMON } = {}) {
  const text = body?.constructor === Object ? JSON.stringify(body) : body;
  const response = await fetch(daemon + target, { method, headers, body: text });
  const reply = await response.text();
  assert.equal(response.status, status, reply.slice(0, 500));
  const described = resolve(describe(method, target, status));
  for (const [name, header] of Object.entries(described.headers ?? {})) {
    assert.ok(response.headers.has(name) || !resolve(header).required, `no ${name} header`);
  }
  for (const name of ["ETag", "Allow", "Retry-After", "WWW-Authenticate"]) {
    assert.ok(!response.headers.has(name) || described.headers?.[name], `${name} is not described`);
  }
  if (status === 304) {
    return { headers: response.headers };
  }
  const type = response.headers.get("Content-Type").split(";")[0];
  assert.ok(type in described.content, `${type} is not described`);
  const value = type.endsWith("json") ? JSON.parse(reply) : reply;
  assertValid(described.content[type].schema ?? {}, value);
  return { headers: response.headers, value };
}

const requestSchema = (path) => openapi.paths[path].post.requestBody.content["application/json"].schema;

test("the daemon serves this file", async () => {
  assert.deepEqual((await exchange(200, "get", "/openapi.json")).value, JSON.parse(source));
});

test("the check can fail", async () => {
  const { value } = await exchange(200, "get", "/deck");
  for (const wrong of [{ ...value, seed: 1 }, { ...value, extra: 1 }, { ...value, cards: [{}] }]) {
    assert.throws(() => assertValid({ $ref: "#/components/schemas/Deck" }, wrong));
  }
});

for (const { path, method, operation } of operations) {
  test(`${operation.operationId} answers its example, and refuses as described`, async () => {
    const target = path.replace("{file}", "main.js").replace("{name}", "crypt");
    const body = operation.requestBody?.content["application/json"].example;
    if (body) {
      assertValid(requestSchema(path), body);
    }
    await exchange(200, method, target, { body });
    await exchange(operation.security ? 200 : 401, method, target, { body, daemon: KEYED_DAEMON });
    await exchange(405, "delete", target);
    if (operation.responses[304]) {
      const { headers } = await exchange(200, method, `${target}?seed=a`);
      await exchange(304, method, `${target}?seed=a`, { headers: { "If-None-Match": headers.get("ETag") } });
    }
  });
}

for (const { name, route, request } of samples) {
  test(`${name} and its replies`, async () => {
    assertValid(requestSchema(`/${route}`), request);
    for (let seed = 0; seed < (request.seed && !request.flips && !request.moves ? 20 : 0); seed++) {
      await exchange(200, "post", `/${route}`, { body: { ...request, seed } });
    }
    const [formats] = openapi.paths[`/${route}`].post.parameters?.map(resolve) ?? [];
    for (const format of formats?.schema.enum ?? ["json"]) {
      const body = route === "run" && ["tiled", "tmx"].includes(format) ? { ...request, only: 2 } : request;
      await exchange(200, "post", `/${route}?format=${format}`, { body });
    }
  });
}

test("the samples cover every layout and kind of deck", async () => {
  const replies = await Promise.all(
    samples.map(({ route, request }) => exchange(200, "post", `/${route}`, { body: request })),
  );
  const { Dungeon, Deck } = openapi.components.schemas;
  for (const word of [...Dungeon.properties.layout.enum, ...Deck.properties.kind.enum]) {
    assert.ok(replies.some(({ value }) => value.layout === word || value.kind === word), word);
  }
});

test("presets are as described", async () => {
  const { value } = await exchange(200, "get", "/presets");
  assert.deepEqual(value.presets, [{ name: "crypt" }, { name: "descent" }]);
  for (const { name } of value.presets) {
    for (const format of openapi.components.parameters.Format.schema.enum) {
      await exchange(200, "get", `/presets/${name}?seed=a&floor=2&revision=none&format=${format}`);
    }
  }
  await exchange(404, "get", "/presets/none");
  await exchange(400, "get", "/presets/crypt?rooms=3");
});

test("warnings are as described", async () => {
  const { value } = await exchange(200, "post", "/dungeon", { body: { items: [{ id: "a", roomTypes: ["x"] }] } });
  assert.equal(value.warnings[0].code, "unknown_room_type");
});

test("a survey's refusals and warnings are as described", async () => {
  const items = [{ id: "a", min: 500, required: true }, { id: "b", roomTypes: ["x"] }];
  const { value } = await exchange(200, "post", "/survey", { body: { count: 3, dungeon: { items } } });
  assert.deepEqual(value.refusals, [{ code: "impossible", count: 3, seed: "1" }]);
  assert.equal(value.warnings[0].pointer, "/dungeon/items/1/roomTypes/0");
});

test("every request may name its schema", async () => {
  for (const { route, request } of samples) {
    const body = { $schema: "request.schema.json", ...request };
    assertValid(requestSchema(`/${route}`), body);
    await exchange(200, "post", `/${route}`, { body });
  }
});

test("a level without tiles and with items that do not fit", async () => {
  const items = [{ id: "a", min: 500 }, { id: "b", min: 500, per: "dungeon" }];
  const { value } = await exchange(200, "post", "/dungeon", { body: { rooms: 1, omitTiles: true, items } });
  assert.deepEqual(value.unplaced.map(({ room }) => room), [0, -1]);
});

test("each query parameter is accepted with its default", async () => {
  for (const path of ["/dungeon", "/deck"]) {
    const parameters = openapi.paths[path].get.parameters.map(resolve).filter((each) => each.in === "query");
    const query = parameters.map(({ name, schema }) => [name, name === "seed" ? "a" : (resolve(schema).default ?? "")]);
    const full = await exchange(200, "get", `${path}?${new URLSearchParams(query)}`);
    assert.deepEqual(full.value, (await exchange(200, "get", `${path}?seed=a`)).value);
  }
});

const post = (target, body, options) => ["post", target, { body, ...options }];
const REFUSALS = {
  malformed_json: [400, post("/dungeon", "{")],
  invalid_encoding: [400, post("/deck", Buffer.from('{"seed": "é"}', "latin1"))],
  unknown_field: [400, ["get", "/dungeon?roms=1"]],
  duplicate_field: [400, ["get", "/deck?pairs=1&pairs=2"]],
  missing_field: [400, post("/placements", {})],
  unusable_field: [400, post("/deck", { packs: 2 })],
  wrong_type: [400, post("/graph/validate", { graph: 1 })],
  out_of_range: [400, post("/dungeon", { rooms: 0 })],
  invalid_value: [400, post("/dungeon", { layout: "maze" })],
  duplicate_id: [400, post("/dungeon", { items: [{ id: "a" }, { id: "a" }] })],
  unknown_id: [400, post("/dungeon", { items: [{ id: "a", table: "b" }] })],
  circular_tables: [400, post("/loot", { table: "a", tables: [{ id: "a", entries: [{ table: "a" }] }] })],
  invalid_template: [400, post("/dungeon", { layout: "templates", templates: [{ id: "a", rows: [".."] }] })],
  unauthorized: [401, post("/deck", {}, { daemon: KEYED_DAEMON })],
  not_found: [404, ["get", "/nowhere"]],
  method_not_allowed: [405, ["get", "/loot"]],
  body_too_large: [413, post("/dungeon", " ".repeat(2 ** 21 + 1))],
  limit_exceeded: [413, post("/dungeon", { rooms: 10000, roomWidth: 256, roomHeight: 256 })],
  impossible: [422, ["get", "/dungeon?rooms=50&gridWidth=2&gridHeight=2"]],
  search_exhausted: [422, ["get", "/dungeon?rooms=270&gridWidth=20&gridHeight=20"]],
  invalid_graph: [422, post("/dungeon", { graph: { nodes: [{ id: "a" }] } })],
  illegal_flip: [422, post("/deck/replay", { seed: "a", flips: [0, 0] })],
  illegal_move: [422, post("/deck/play", { seed: "a", moves: [{ to: "hand", count: 17 }] })],
};

for (const [code, [status, request]] of Object.entries(REFUSALS)) {
  test(`the ${code} problem`, async () => {
    const { value } = await exchange(status, ...request);
    assert.deepEqual([value.code, value.status], [code, status]);
  });
}

test("the malformed_request problem", async () => {
  // fetch will not send a GET with a body.
  const request = http.request(`${OPEN_DAEMON}/deck`, { headers: { "Content-Length": 2 } }).end("{}");
  const [response] = await once(request, "response");
  const problem = await json(response);
  assertValid(resolve(describe("get", "/deck", response.statusCode)).content["application/problem+json"].schema, problem);
  assert.equal(problem.code, "malformed_request");
});

test("headers that are over their limit", async () => {
  // The shortest head that is refused: a longer one gets libmicrohttpd's own page.
  const headers = { "X-Padding": "a".repeat(15000) };
  while ((await fetch(`${OPEN_DAEMON}/healthz`, { headers })).ok) {
    headers["X-Padding"] += "a".repeat(20);
  }
  const { value } = await exchange(431, "get", "/healthz", { headers });
  assert.equal(value.code, "limit_exceeded");
});

test("the overloaded problem", async (context) => {
  // A reply far larger than a socket's buffers, left unread, fills this daemon's small --buffer-mib.
  const headers = { Authorization: `Bearer ${API_KEY}` };
  const unread = http.get(`${KEYED_DAEMON}/dungeon?seed=a&rooms=10000&roomWidth=45&roomHeight=45`, { headers });
  context.after(() => unread.destroy());
  const [response] = await once(unread, "response");
  assert.equal(response.statusCode, 200);
  const { value } = await exchange(503, "get", "/dungeon?rooms=1000", { headers, daemon: KEYED_DAEMON });
  assert.equal(value.code, "overloaded");
});

test("every code was seen, but the one that needs the system to refuse memory", () => {
  const codes = openapi.components.schemas.Problem.properties.code.enum;
  const seen = [...Object.keys(REFUSALS), "malformed_request", "overloaded"];
  assert.deepEqual(codes.filter((code) => !seen.includes(code)), ["out_of_memory"]);
});
