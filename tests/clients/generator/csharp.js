// Writes classes that Unity's JsonUtility can read and write: [Serializable], with public fields.

/** @import { Field, Model } from "./models.js" */

/** @type {Record<string, string>} */
const TYPES = { string: "string", integer: "int", boolean: "bool" };

/** Fields that share their name with a keyword of C#. */
const KEYWORDS = ["base", "lock"];

/** @param {string} text */
function summary(text) {
  return `/// <summary>${text.replace(/`(.*?)`/g, "<c>$1</c>")}</summary>`;
}

/**
 * @param {Field} field
 * @param {boolean} isRequest
 */
function declaration({ name: key, type, isModel, isList, initial }, isRequest) {
  const name = KEYWORDS.includes(key) ? `@${key}` : key;
  // A float would send 33.3 as 33.299999, which is another weight. Replies suit Vector2 instead.
  const element = type === "number" ? (isRequest ? "double" : "float") : (TYPES[type] ?? type);
  if (isList) {
    return `List<${element}> ${name} = new List<${element}>()`;
  }
  if (isModel) {
    return `${element} ${name} = new ${element}()`;
  }
  return initial || type === "string" ? `${element} ${name} = ${JSON.stringify(initial ?? "")}` : `${element} ${name}`;
}

/** @param {Model} model */
function classOf(model) {
  const fields = model.fields.map(
    (field) => `        ${summary(field.description)}\n        public ${declaration(field, model.isRequest)};\n`,
  );
  return `    ${summary(model.description)}
    [Serializable]
    public class ${model.name}
    {
${fields.join("")}    }
`;
}

/**
 * @param {Model[]} models
 * @param {string} notice
 */
export function writeCsharp(models, notice) {
  return `// ${notice}
using System;
using System.Collections.Generic;

namespace Dungeond
{
${models.map(classOf).join("\n")}}
`;
}
