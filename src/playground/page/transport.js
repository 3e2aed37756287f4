// How the page reaches the generator: through the daemon that serves it. The static site swaps this file.

/** Where a copied command finds the daemon. */
export const daemonUrl = location.href;

/**
 * @param {string} path relative, so that the page works behind a path prefix
 * @param {{body: string, headers: Record<string, string>, signal?: AbortSignal}} options
 */
export function send(path, options) {
  return fetch(path, { method: "POST", ...options });
}

export const NO_ANSWER = "The daemon did not answer. Is it still running?";
