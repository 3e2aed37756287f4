// The painter of drawn rooms.

/** @param {HTMLElement} panel */
export function startRoomPainter(panel) {
  panel.replaceChildren();
}
