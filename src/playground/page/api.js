// Calls to the generator, and its refusals.

import { askForKey, storedKey } from "./api-key.js";
import { NO_ANSWER, send } from "./transport.js";

/** @typedef {{edge: number, node: string, detail: string} & Record<string, any>} Violation */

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
  let response, text;
  try {
    response = await send(path, { body, headers, signal });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new Problem({ detail: NO_ANSWER });
  }
  if (response.ok) return text;
  if (response.status === 401) {
    await askForKey(key);
    return post(path, body, signal);
  }
  const fromDaemon = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  throw new Problem(fromDaemon ? JSON.parse(text) : { detail: `The server answered ${response.status}.` });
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
