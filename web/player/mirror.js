// The handheld's screen in words, for screen readers. Python leaves a secret out until its owner asks.

import { announce, linesOf } from "./announcer.js";
import { byId, focusGame, make } from "./dom.js";
import { spoken } from "./rows.js";
import { say } from "./words.js";

const inFull = ({ label, details }) => `${label}: ${spoken(details).join(" ")}`;

export class Mirror {
  constructor(onReadSecret) {
    byId("read-secret").addEventListener("click", () => {
      focusGame();
      onReadSecret();
    });
  }

  show(view) {
    const { screen, phase, private_to: name, labels = [], choices = [], selected } = view;
    const withheld = !view.rows;
    const details = choices.find(({ label }) => label === labels[selected])?.details ?? [];
    const lines = withheld ? [say("secretWithheld", { name })] : linesOf(view);
    const items = labels.map((label) => make("li", label));
    items[selected]?.setAttribute("aria-current", "true");
    this.#fill({ screen, phase }, [...lines, ...choices.filter(({ details }) => details.length).map(inFull)], items);
    byId("read-secret").hidden = !withheld;
    const place = { label: labels[selected], place: selected + 1, count: labels.length };
    announce(screen, lines, items[selected] && [say("choiceOf", place), ...spoken(details)].join("\n"));
  }

  clear() {
    this.#fill({ screen: "", phase: "" }, [], []);
    byId("read-secret").hidden = true;
  }

  #fill(names, lines, items) {
    Object.assign(byId("mirror").dataset, names);
    byId("words").replaceChildren(...lines.map((line) => make("p", line)));
    byId("choices").replaceChildren(...items);
  }
}
