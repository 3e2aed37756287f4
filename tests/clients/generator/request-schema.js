// A JSON Schema for request files, cut out of the API description. Run by itself, it writes api/request.schema.json.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const COMPONENTS = "#/components/schemas/";

/**
 * @param {Record<string, any>} openapi
 * @returns {string}
 */
export function writeRequestSchema(openapi) {
  /** @type {Record<string, unknown>} */
  const definitions = {};

  /**
   * Copies a part of the description, and with it every schema that it refers to.
   * @type {(part: any) => any}
   */
  const copy = (part) => {
    if (typeof part !== "object" || part === null) {
      return part;
    }
    if (Array.isArray(part)) {
      return part.map(copy);
    }
    const members = Object.entries(part).filter(([key]) => !key.startsWith("x-"));
    return Object.fromEntries(members.map(([key, value]) => [key, key === "$ref" ? follow(value) : copy(value)]));
  };

  const follow = (/** @type {string} */ reference) => {
    const [name] = reference.slice(COMPONENTS.length).split("/");
    if (!(name in definitions)) {
      definitions[name] = {};
      definitions[name] = copy(openapi.components.schemas[name]);
    }
    return reference.replace(COMPONENTS, "#/$defs/");
  };

  const bodies = Object.values(openapi.paths).flatMap((path) => path.post?.requestBody.content["application/json"].schema ?? []);
  const head = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $comment: "Generated from openapi.json by `npm run generate` in dungeond's tests/clients folder. Do not edit.",
    title: "A dungeond request",
    description: "The body of any POST route, or a preset. To allow one kind only, add a fragment such as #/$defs/RunRequest.",
    anyOf: bodies.map(copy),
  };
  // One line for each field keeps the file small, and its changes easy to read.
  return `${layOut({ ...head, $defs: definitions }, 4, "")}\n`;
}

/** @type {(value: any, depth: number, indent: string) => string} */
function layOut(value, depth, indent) {
  if (depth === 0 || value?.constructor !== Object) {
    return JSON.stringify(value);
  }
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, part]) => `${inner}${JSON.stringify(key)}: ${layOut(part, depth - 1, inner)}`);
  return `{\n${lines.join(",\n")}\n${indent}}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const locate = (/** @type {string} */ name) => new URL(`../../../api/${name}`, import.meta.url);
  writeFileSync(locate("request.schema.json"), writeRequestSchema(JSON.parse(readFileSync(locate("openapi.json"), "utf8"))));
}
