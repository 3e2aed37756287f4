// Answers the page's requests, one at a time.

import { loadGenerator } from "./offline.js";

/** @type {Awaited<ReturnType<typeof loadGenerator>> | undefined} */
let generator;

addEventListener("message", async ({ data: { route, format, body } }) => {
  try {
    generator ??= await loadGenerator();
    postMessage(await generator(route, format, body));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
