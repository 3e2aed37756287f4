// The editor of a mission's graph.

/** @param {HTMLElement} panel */
export function startGraphEditor(panel) {
  panel.replaceChildren();
}
