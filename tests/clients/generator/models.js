// The objects of the API description, reduced to what a client's classes need.

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} type "string", "integer", "number", "boolean" or the name of a model
 * @property {boolean} isModel
 * @property {boolean} isList
 * @property {string | number | boolean | undefined} initial
 * @property {string} description
 *
 * @typedef {object} Model
 * @property {string} name
 * @property {string} description
 * @property {boolean} isRequest
 * @property {boolean} isWholeReply
 * @property {Field[]} fields
 *
 * @typedef {Record<string, any>} Schema
 */

/** The clients do not ask for these. */
const LEFT_OUT = ["Health", "TiledMap"];

/**
 * @param {Schema} openapi
 * @returns {Model[]}
 */
export function readModels(openapi) {
  /** @type {Record<string, Schema>} */
  const schemas = openapi.components.schemas;
  const nameOf = (/** @type {Schema} */ schema) => schema.$ref?.split("/").pop();

  /** @type {(name: string, property: Schema) => Field} */
  const readField = (name, property) => {
    const owner = property.$ref?.match(/(\w+)\/properties\//)?.[1];
    if (owner) {
      return readField(name, schemas[owner].properties[nameOf(property)]);
    }
    const element = property.items ?? property;
    const target = schemas[nameOf(element)] ?? element;
    const isModel = target.type === "object";
    return {
      name,
      // A seed or an id may be a string or an integer, and a string can say both.
      type: isModel ? nameOf(element) : [target.type].flat()[0],
      isModel,
      isList: property.type === "array",
      initial: target.default,
      description: property.description ?? target.description,
    };
  };

  const wholeReplies = Object.values(openapi.paths)
    .map((path) => (path.post ?? path.get).responses[200].content?.["application/json"]?.schema ?? {})
    .flatMap((schema) => schema.oneOf ?? schema)
    .map(nameOf);
  return Object.entries(schemas)
    .filter(([name, schema]) => schema.type === "object" && !LEFT_OUT.includes(name))
    .map(([name, schema]) => ({
      name,
      description: schema.description,
      isRequest: schema.additionalProperties === false,
      isWholeReply: wholeReplies.includes(name),
      fields: Object.entries(schema.properties)
        .filter(([field]) => field !== "$schema") // for editors only, and no identifier in C#
        .map(([field, property]) => readField(field, property)),
    }));
}
