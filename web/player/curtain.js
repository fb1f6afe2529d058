// What stands in for the game while the handheld is not running.

import { byId, openDialog } from "../shared/dom.js";

byId("restart").addEventListener("click", () => location.reload());

/**
 * @param {string} words with none, the curtain opens
 * @param {string} remedy labels a button that reloads the page
 */
export function showCurtain(words, remedy = "") {
  while (openDialog()) openDialog()?.close();
  byId("curtain").hidden = !words;
  byId("curtain-words").removeAttribute("data-say");
  byId("curtain-words").textContent = words;
  Object.assign(byId("restart"), { textContent: remedy, hidden: !remedy });
}
