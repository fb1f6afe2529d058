// One line of the form of names.

import { button, fill, make, setWords } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/words.js";
import { problemWords } from "./naming.js";

const TYPING = {
  enterkeyhint: "next",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "words",
  spellcheck: "false",
};

export class NameLine {
  field = Object.assign(make("input.name"), { type: "text" });
  #plays = Object.assign(make("input.plays"), { type: "checkbox" });
  #complaint = make("p.problem");
  #question = make("fieldset");
  #identity;
  #same;

  /**
   * @param {NameRow} row
   * @param {{ moveUp(line: NameLine): void, remove(line: NameLine): void }} form
   */
  constructor([name, plays, identity, same], form) {
    this.field.value = name;
    this.#plays.checked = plays;
    this.#identity = identity;
    this.#same = same;
    for (const [trait, value] of Object.entries(TYPING)) this.field.setAttribute(trait, value);
    this.#complaint.setAttribute("role", "alert");
    this.#question.hidden = true;
    this.field.addEventListener("input", () => {
      this.#same = null; // An answer was about the name as it then stood.
      this.#question.hidden = true;
    });
    this.up = button(".tool.up", () => form.moveUp(this), icon("arrow"));
    this.remove = button(".tool.remove", () => form.remove(this), icon("cross"));
    const controls = [make("label.tool", this.#plays), this.field, this.up, this.remove];
    this.element = make("li", ...controls, this.#complaint, this.#question);
  }

  /** @returns {NameRow} */
  get row() {
    const name = this.field.value.normalize("NFC").trim();
    return [name, this.#plays.checked, this.#identity, this.#same];
  }

  /**
   * @param {number} at
   * @param {Verdict} verdict
   */
  show(at, { name, problem, was }) {
    this.#complaint.id = `seat-problem-${at}`;
    this.complain(problemWords(problem));
    this.field.placeholder = name;
    this.field.setAttribute("aria-label", say("Name {place}", { place: at + 1 }));
    this.field.setAttribute("aria-invalid", String(Boolean(problem)));
    this.field.setAttribute("aria-describedby", this.#complaint.id);
    this.#plays.setAttribute("aria-label", say("{name} plays", { name }));
    this.up.setAttribute("aria-label", say("Move {name} up", { name }));
    this.remove.setAttribute("aria-label", say("Remove {name}", { name }));
    this.up.disabled = at === 0;
    if (was) return;
    this.#same = null;
    this.#question.hidden = true;
  }

  /** @param {string} words */
  complain(words) {
    setWords(this.#complaint, words);
  }

  /**
   * Asks whether this is a new spelling or a new person, unless that has been said.
   * @param {Verdict} verdict
   */
  ask({ name, was }) {
    if (!was || this.#same !== null) return;
    const blanks = { name, first: was };
    const answers = [say("Yes, keep the wins"), say("No, someone new")].map((words, at) => {
      const radio = Object.assign(make("input"), { type: "radio", name: `same-${this.#identity}` });
      radio.addEventListener("change", () => (this.#same = at === 0));
      return make("label", radio, words);
    });
    const legend = make("legend", say("Is {name} the same person as {first}?", blanks));
    fill(this.#question, legend, ...answers).hidden = false;
  }
}
