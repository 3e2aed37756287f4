// Writes typed classes that fill themselves from parsed JSON, in which Godot makes every number a float.

/** @import { Field, Model } from "./models.js" */

/** @type {Record<string, string>} */
const TYPES = { string: "String", integer: "int", number: "float", boolean: "bool" };

/** Fields that share their name with a built-in function. */
const SHADOWING = ["seed", "floor", "min", "max"];

/**
 * Godot refuses an inner class that is named like one of the game's, and many games have a Room or a Card.
 * @param {string} type
 */
function typeName(type) {
  return TYPES[type] ?? `${type}Reply`;
}

/** @param {Field} field */
function declaration({ name, type, isList, initial, description }) {
  const element = typeName(type);
  const annotation = SHADOWING.includes(name) ? '@warning_ignore("shadowed_global_identifier")\n\t' : "";
  const value = initial === undefined ? "" : ` = ${JSON.stringify(initial)}`;
  return `\t## ${description}\n\t${annotation}var ${name}: ${isList ? `Array[${element}]` : element}${value}\n`;
}

/** @param {Field} field */
function assignment({ name, type, isModel, isList }) {
  if (isList && isModel) {
    return `\t\tfor each: Dictionary in json.get("${name}", []):\n\t\t\t${name}.append(${typeName(type)}.new(each))\n`;
  }
  if (isList) {
    return `\t\t${name}.assign(json.get("${name}", []))\n`;
  }
  const value = isModel ? `${typeName(type)}.new(json.get("${name}", {}))` : `json.get("${name}", ${name})`;
  return `\t\t${name} = ${value}\n`;
}

/** @param {Model} model */
function classOf({ name, description, isWholeReply, fields }) {
  return `## ${description}
class ${typeName(name)}${isWholeReply ? " extends WholeReply" : ""}:
${fields.map(declaration).join("")}
\tfunc _init(json: Dictionary) -> void:
${fields.map(assignment).join("")}`;
}

/**
 * @param {Model[]} models
 * @param {string} notice
 */
export function writeGdscript(models, notice) {
  return `# ${notice}


class WholeReply:
\t## Null unless the request failed, which leaves the other fields empty.
\tvar problem: ProblemReply


${models.map(classOf).join("\n\n")}`;
}
