// The page's address, which holds the request and the view. A fragment reaches no server, and so no log.

/** @typedef {{request: string, view: string}} Place */

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

let addressTimer = 0;

/**
 * @param {string} link
 * @returns {Partial<Place>}
 */
export function placeOf(link) {
  return Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
}

/** @param {Place} place */
export function linkTo({ view, request }) {
  return new URL(`#${new URLSearchParams({ view, request })}`, location.href).href;
}

/** @param {Place} place */
export function showInAddress(place) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", linkTo(place)), ADDRESS_DELAY_MS);
}
