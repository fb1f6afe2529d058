// Keeps in view what the table must see. A screen of tiles that would scroll gives up its room
// step by step: first its spacing, then the spaces that are not marked, and then its frames.

import { all, button, byId } from "../dom.js";
import { say } from "../words.js";

const STEPS = ["close", "marked-only", "bare"];

export function squeeze() {
  const sheet = byId("sheet");
  sheet.className = "";
  all(".unfold", sheet)[0]?.remove();
  if (!sheet.querySelector(":scope > .rows > .card .marked")) return;
  for (const step of STEPS) {
    if (sheet.scrollHeight > sheet.clientHeight) sheet.classList.add(step);
  }
  if (!sheet.matches(".marked-only") || !sheet.querySelector(".others .item")) return;
  const unfold = () => {
    sheet.className = "";
    more.remove();
  };
  const more = button(".link.unfold", unfold, say("Show every space"));
  sheet.append(more);
}
