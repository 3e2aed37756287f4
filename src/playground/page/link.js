// The page's address, which holds the request and the view. A fragment reaches no server, and so no log.

/** @typedef {{request: string, view: string}} Place */

/** @returns {Partial<Place>} */
export function placeInAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Place} place */
export function linkTo({ view, request }) {
  return new URL(`#${new URLSearchParams({ view, request })}`, location.href).href;
}
