// How the static site reaches the generator: as WebAssembly in a worker, so that a large level never stops the page.

/** Where a copied command finds the daemon. */
export const daemonUrl = "http://localhost:8080/";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Promise<never>} */
const workerFailed = new Promise((_, reject) => worker.addEventListener("error", reject));
/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * @param {string} path
 * @param {string} body
 * @returns {Promise<Response>}
 */
async function ask(path, body) {
  const [route, query] = path.split("?");
  const format = new URLSearchParams(query).get("format") ?? "json";
  const answered = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  worker.postMessage({ route, format, body });
  const { status, text, failure } = await Promise.race([workerFailed, answered]);
  if (failure) throw new Error(failure);
  return new Response(text, { status, headers: status === 200 ? {} : { "Content-Type": "application/problem+json" } });
}

/**
 * Requests wait here and not in the worker, where one that is no longer wanted could not be dropped.
 * @param {string} path
 * @param {{body: string, headers: Record<string, string>, signal?: AbortSignal}} options
 */
export function send(path, { body, signal }) {
  const reply = lastInLine.then(async () => {
    signal?.throwIfAborted();
    const response = await ask(path, body);
    signal?.throwIfAborted();
    return response;
  });
  lastInLine = reply.catch(() => {});
  return reply;
}

export const NO_ANSWER = "The generator did not start. This page needs a web host, and a browser with WebAssembly.";
