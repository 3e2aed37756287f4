// Calls to the generator, and its refusals.

import { askForKey, storedKey } from "./api-key.js";
import { NO_ANSWER, send } from "./transport.js";

/** @typedef {{edge: number, node: string, detail: string} & Record<string, any>} Violation */

const TIMEOUT_SECONDS = 20;

/** A refusal by the daemon, or the failure to reach it. */
export class Problem extends Error {
  /** @param {{detail: string, pointer?: string, violations?: Violation[], code?: string}} reply */
  constructor({ detail, pointer = "", violations = [], code = "" }) {
    super(detail);
    this.code = code;
    this.pointer = pointer;
    this.violations = violations;
  }
}

/** A problem that says nothing of the request, which may well work later. */
class NoAnswer extends Problem {}

/**
 * Runs an exchange with the daemon. Throws a Problem if it fails or takes too long, or else the signal's reason.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} exchange
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function patiently(exchange, signal) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_SECONDS * 1000);
  const either = AbortSignal.any([patience.signal, ...(signal ? [signal] : [])]);
  try {
    // The static site's worker cannot be interrupted, so the wait for it is.
    const stopped = new Promise((_, reject) => either.addEventListener("abort", reject));
    const result = await Promise.race([exchange(either), stopped]);
    either.throwIfAborted();
    return result;
  } catch {
    signal?.throwIfAborted();
    const late = { code: "timeout", detail: `No answer came in ${TIMEOUT_SECONDS} seconds.` };
    throw new NoAnswer(patience.signal.aborted ? late : { detail: NO_ANSWER });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The text of the reply. Throws a Problem, or the signal's reason. On a 401 it waits for a key, and retries.
 * @param {string} path
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function post(path, body, signal) {
  const key = storedKey();
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const { response, text } = await patiently(async (either) => {
    const reply = await send(path, { body, headers, signal: either });
    return { response: reply, text: await reply.text() };
  }, signal);
  if (response.ok) return text;
  if (response.status === 401) {
    await askForKey(key);
    return post(path, body, signal);
  }
  const fromDaemon = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  const reply = fromDaemon ? JSON.parse(text) : { detail: `The server answered ${response.status}.` };
  throw [429, 502, 503, 504].includes(response.status) ? new NoAnswer(reply) : new Problem(reply);
}

/**
 * Throws again whatever is not the generator's verdict on a request.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof NoAnswer) throw error;
  return asProblem(error);
}

/**
 * Throws again whatever is not a Problem.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/**
 * Wraps work of which only the newest call matters: each call aborts the one before it.
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
export function newestOnly(work) {
  let running = new AbortController();
  return async () => {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    try {
      await work(signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  };
}

/** @returns {Promise<Record<string, any>>} the schemas of the API's description, by name */
export function fetchSchemas() {
  return patiently(async (signal) => (await (await fetch("openapi.json", { signal })).json()).components.schemas);
}
