// The handheld's screen in words, for screen readers. Python leaves a secret out until its owner asks.

import { byId, fill, make } from "../shared/dom.js";
import { announce, linesOf } from "../shared/phone/announcer.js";
import { spokenRows } from "../shared/phone/rows.js";
import { say } from "../shared/words.js";
import { focusGame } from "./focus.js";

/** @param {Choice} choice */
const inFull = ({ label, details }) => `${label}: ${spokenRows(details).join(" ")}`;

export class Mirror {
  /** @param {() => void} onReadSecret */
  constructor(onReadSecret) {
    byId("read-secret").addEventListener("click", () => {
      focusGame();
      onReadSecret();
    });
  }

  /** @param {Description} view */
  show(view) {
    const { screen, phase, labels = [], choices = [] } = view;
    const selected = view.selected ?? -1;
    const withheld = !view.rows;
    const lines = withheld ? [withheldWords(view.private_to ?? "")] : linesOf(view);
    const detailed = choices.filter(({ details }) => details.length);
    const items = labels.map((label) => make("li", label));
    items[selected]?.setAttribute("aria-current", "true");
    this.#fill({ screen, phase }, [...lines, ...detailed.map(inFull)], items);
    byId("read-secret").hidden = !withheld;
    announce(screen, lines, items[selected] && cursorWords(view, selected));
  }

  clear() {
    this.#fill({ screen: "", phase: "" }, [], []);
    byId("read-secret").hidden = true;
  }

  /**
   * @param {{ screen: string, phase: string }} names
   * @param {string[]} lines
   * @param {HTMLElement[]} items
   */
  #fill(names, lines, items) {
    Object.assign(byId("mirror").dataset, names);
    fill(byId("words"), ...lines.map((line) => make("p", line)));
    fill(byId("choices"), ...items);
  }
}

/** @param {string} name */
const withheldWords = (name) =>
  say("Private to {name}. To hear it, use headphones and “Read this private screen”.", { name });

/**
 * @param {Description} view
 * @param {number} at
 */
function cursorWords({ labels, choices }, at) {
  const details = choices.find(({ label }) => label === labels[at])?.details ?? [];
  const place = { label: labels[at], place: at + 1, count: labels.length };
  return [say("{label}, {place} of {count}", place), ...spokenRows(details)].join("\n");
}
