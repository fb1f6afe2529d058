// What stands in for the game while the handheld is not running.

import { byId } from "./dom.js";

byId("restart").addEventListener("click", () => location.reload());

/** `remedy` labels a button that reloads the page. With no words, the curtain opens. */
export function showCurtain(words, remedy = "") {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  byId("curtain").hidden = !words;
  byId("curtain-words").textContent = words;
  Object.assign(byId("restart"), { textContent: remedy, hidden: !remedy });
}
