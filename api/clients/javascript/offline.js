// The generator as a WebAssembly module: the same C source as the daemon's, behind api/dungeond.h.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {(...addressesAndLength: number[]) => number} dungeond_call
 * @property {(reply: number) => void} dungeond_free
 */

/** A module's memory never shrinks. One that a large request has grown past this is replaced. */
const MOST_IDLE_BYTES = 32 << 20;
const WASI_NO_SUCH_FILE_DESCRIPTOR = 8;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {URL} url */
async function bytesAt(url) {
  if (url.protocol === "file:") {
    // Node's fetch reads no files. This way of asking for its module is one that bundlers leave alone.
    return globalThis.process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string | URL | BufferSource | WebAssembly.Module} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const url = new URL(source, globalThis.location?.href ?? import.meta.url);
  try {
    return await WebAssembly.compile(await bytesAt(url));
  } catch (cause) {
    throw new Error(`dungeond's module cannot be loaded from ${url}: ${cause}`, { cause });
  }
}

/** @param {WebAssembly.Module} module */
export async function instantiate(module) {
  /** @type {Record<string, (...numbers: number[]) => number>} */
  const system = {};
  for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => WASI_NO_SUCH_FILE_DESCRIPTOR;
  // All that the module needs of a system is a seed for a request that has none.
  system.random_get = (address, length) => {
    crypto.getRandomValues(new Uint8Array(exports.memory.buffer, address >>> 0, length));
    return 0;
  };
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  exports._initialize();
  return exports;
}

/**
 * @param {Exports} exports
 * @param {string} route
 * @param {string} format
 * @param {string} body
 */
export function call({ memory, malloc, free, dungeond_call, dungeond_free }, route, format, body) {
  const names = encoder.encode(`${route}\0${format}\0`);
  // The reply's address and length, the two names, and the body at up to three bytes for each UTF-16 unit.
  const block = malloc(8 + names.length + 3 * body.length) >>> 0;
  if (!block) throw new RangeError("dungeond's module has no memory for this request.");
  const routeAt = block + 8;
  const bodyAt = routeAt + names.length;
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(names, routeAt);
  const { written } = encoder.encodeInto(body, bytes.subarray(bodyAt, bodyAt + 3 * body.length));

  const status = dungeond_call(routeAt, routeAt + names.indexOf(0) + 1, bodyAt, written, block, block + 4);
  // The call may have grown the memory, which leaves older views of it empty.
  const [reply, length] = new Uint32Array(memory.buffer, block, 2);
  const text = decoder.decode(new Uint8Array(memory.buffer, reply, length));
  dungeond_free(reply);
  free(block);
  return { status, text };
}

/**
 * Loads the module, and returns the function that answers a request.
 * @param {string | URL | BufferSource | WebAssembly.Module} [source]
 */
export async function loadGenerator(source = new URL("./dungeond.wasm", import.meta.url)) {
  const module = await compile(source);
  /** @type {Exports | undefined} */
  let idle = await instantiate(module);
  return async (/** @type {string} */ route, /** @type {string} */ format, /** @type {string} */ body) => {
    const exports = idle ?? (await instantiate(module));
    idle = undefined; // an instance that throws is not used again
    const reply = call(exports, route, format, body);
    if (exports.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = exports;
    return reply;
  };
}
