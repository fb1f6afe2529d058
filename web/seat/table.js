// The public table, with the player's own notes: the table view's page, in a frame.

import { byId } from "../shared/dom.js";

const frame = byId("table", "iframe");

/** @param {boolean} shown */
export function showTable(shown) {
  if (frame.hidden !== shown) return;
  frame.hidden = !shown;
  byId("show-table").setAttribute("aria-pressed", String(shown));
  if (!frame.src) frame.src = "./";
  frame.contentWindow?.dispatchEvent(new Event("visibilitychange")); // It polls only while seen.
}

export const toggleTable = () => showTable(Boolean(frame.hidden));
