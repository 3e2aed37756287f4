// A link, which holds the request and the view. A fragment reaches no server, and so no log.

/**
 * All that a link or the Back button restores.
 * @typedef {object} Place
 * @property {string} [view]
 * @property {string} [request] in a link it is `z`, compressed, or `request` as it is
 * @property {string} [seed] the one that was drawn for a request without any
 * @property {string} [floor] of a run
 * @property {string} [first] seed of the contact sheet
 * @property {string} [deal] the memory game's seed
 * @property {string} [pairs]
 * @property {string} [matchSize]
 */

export const MOST_REQUEST_MIB = 4;
export const MOST_REQUEST_BYTES = MOST_REQUEST_MIB << 20;

/** @param {string} text */
async function compressed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Stops at the limit, since a short link can stand for gigabytes.
 * @param {string} base64url
 */
async function expanded(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const sliceBytes = 1024; // a browser expands all of a slice at once
  let [read, size] = [0, 0];
  const slices = new ReadableStream({
    pull: (stream) => (read < bytes.length ? stream.enqueue(bytes.slice(read, (read += sliceBytes))) : stream.close()),
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_REQUEST_BYTES) throw new RangeError();
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/**
 * @param {string} link
 * @returns {Promise<{place: Place, fault?: string}>}
 */
export async function readLink(link) {
  const { z, ...place } = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
  try {
    return { place: z === undefined ? place : { ...place, request: await expanded(z) } };
  } catch (error) {
    const cause = error instanceof RangeError ? `holds over ${MOST_REQUEST_MIB} MiB` : "is cut short or damaged";
    return { place, fault: `This link ${cause}, so its request was not opened.` };
  }
}

/** @param {Place} place */
export async function linkTo({ request, ...rest }) {
  const fields = Object.entries({ ...rest, z: request === undefined ? undefined : await compressed(request) });
  const given = fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return new URL(`#${new URLSearchParams(given)}`, location.href).href;
}
