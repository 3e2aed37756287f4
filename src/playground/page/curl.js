// A request as a command for a POSIX shell.

import { compacted } from "./json-source.js";

/** A longer request goes through a pipe. Linux refuses an argument of 128 KiB, and a character takes up to 3 bytes. */
const LONGEST_ARGUMENT = 30_000;

/**
 * Inside single quotes a shell heeds only the closing quote, and a terminal only control characters. JSON can
 * spell both as escapes, so the daemon reads the same request.
 * @param {string} json
 */
function quoted(json) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `'${json.replace(/['\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split("").map(escaped).join(""))}'`;
}

/**
 * @param {URL} url
 * @param {string} request
 * @param {boolean} needsKey the command names a variable, since it may be passed on
 */
export function curlCommand(url, request, needsKey) {
  const address = url.href.replaceAll("'", "%27");
  const authorization = needsKey ? ' -H "Authorization: Bearer $API_KEY"' : "";
  const [curl, body] = [`curl -sS '${address}'${authorization}`, quoted(compacted(request))];
  return body.length <= LONGEST_ARGUMENT ? `${curl} --data-raw ${body}` : `printf %s ${body} | ${curl} --data-binary @-`;
}
