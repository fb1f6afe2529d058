// One form for the names of the whole table. The firmware's roster judges and keeps them.

import { all, button, byId, fill, make, setWords } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/words.js";
import { problemWords } from "./naming.js";

/** @import { Entry, Game } from "./game.js" */

const dialog = byId("names", "dialog");

/** One line of the form. */
class Line {
  field = Object.assign(make("input.name"), { type: "text", spellcheck: false });
  plays = Object.assign(make("input.plays"), { type: "checkbox" });
  complaint = make("p.problem");

  /**
   * @param {Entry} entry
   * @param {(line: Line) => void} moveUp
   * @param {(line: Line) => void} remove
   */
  constructor([name, plays, stored], moveUp, remove) {
    this.stored = stored;
    this.field.value = name;
    this.plays.checked = plays;
    const typing = { enterkeyhint: "next", autocomplete: "off", autocapitalize: "words" };
    for (const [trait, value] of Object.entries(typing)) this.field.setAttribute(trait, value);
    this.field.setAttribute("autocorrect", "off");
    this.complaint.setAttribute("role", "alert");
    this.up = button(".tool.up", () => moveUp(this), icon("arrow"));
    this.remove = button(".tool.remove", () => remove(this), icon("cross"));
    const tick = make("label.tool", this.plays);
    this.element = make("li", tick, this.field, this.up, this.remove, this.complaint);
  }

  /** @returns {Entry} */
  get entry() {
    return [this.field.value.normalize("NFC").trim(), this.plays.checked, this.stored];
  }

  /**
   * @param {number} at
   * @param {string} name as it would be kept
   * @param {string} problem
   */
  label(at, name, problem) {
    this.complaint.id = `seat-problem-${at}`;
    setWords(this.complaint, problem);
    this.field.placeholder = name;
    this.field.setAttribute("aria-label", say("Name {place}", { place: at + 1 }));
    this.field.setAttribute("aria-invalid", String(Boolean(problem)));
    this.field.setAttribute("aria-describedby", this.complaint.id);
    this.plays.setAttribute("aria-label", say("{name} plays", { name }));
    this.up.setAttribute("aria-label", say("Move {name} up", { name }));
    this.remove.setAttribute("aria-label", say("Remove {name}", { name }));
    this.up.disabled = at === 0;
  }
}

export class NamesForm {
  #game;
  #most = 0;
  /** @type {Line[]} */
  #lines = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("seats").addEventListener("input", () => this.#judge());
    byId("add-player").addEventListener("click", () => this.#add(["", true, ""]).field.focus());
    byId("save-names").addEventListener("click", () => this.#save());
  }

  open() {
    const { players, most } = this.#game.readNames();
    this.#most = most;
    this.#lines = players.map((entry) => this.#line(entry));
    this.#draw();
    dialog.showModal();
  }

  /** @param {Entry} entry */
  #line(entry) {
    const line = new Line(
      entry,
      (it) => this.#moveUp(it),
      (it) => this.#remove(it),
    );
    line.field.addEventListener("keydown", (event) => this.#onKey(line, event));
    line.field.addEventListener("paste", (event) => this.#onPaste(line, event));
    return line;
  }

  #entries() {
    return this.#lines.map((line) => line.entry);
  }

  #draw() {
    fill(byId("seats"), ...this.#lines.map((line) => line.element));
    this.#judge();
  }

  #judge() {
    this.#game.judgeNames(this.#entries())?.forEach(({ name, problem }, at) => {
      this.#lines[at].label(at, name, problemWords(problem));
      this.#lines[at].remove.disabled = this.#lines.length === 1;
    });
    byId("add-player").hidden = this.#lines.length >= this.#most;
  }

  /** @param {Entry} entry */
  #add(entry) {
    const line = this.#line(entry);
    this.#lines.push(line);
    this.#draw();
    return line;
  }

  /** @param {Line} line */
  #moveUp(line) {
    const at = this.#lines.indexOf(line);
    this.#lines.splice(at - 1, 2, line, this.#lines[at - 1]);
    this.#draw();
    line.up.focus();
  }

  /** @param {Line} line */
  #remove(line) {
    const at = this.#lines.indexOf(line);
    this.#lines.splice(at, 1);
    this.#draw();
    (this.#lines[at] ?? this.#lines[at - 1]).remove.focus();
  }

  /**
   * @param {Line} line
   * @param {KeyboardEvent} event
   */
  #onKey(line, event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const next = this.#lines[this.#lines.indexOf(line) + 1];
    if (next) next.field.focus();
    else this.#save();
  }

  /**
   * A list pasted from a chat fills a seat with each name, if there are seats enough.
   * @param {Line} line
   * @param {ClipboardEvent} event
   */
  #onPaste(line, event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const names = text
      .split(/[\n\t,;、，；]/)
      .map((name) => name.trim())
      .filter(Boolean);
    const first = this.#lines.indexOf(line);
    if (names.length < 2 || first + names.length > this.#most) return;
    event.preventDefault();
    for (const [at, name] of names.entries()) {
      const { field } = this.#lines[first + at] ?? this.#add(["", true, ""]);
      field.value = name;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  #save() {
    if (this.#game.saveNames(this.#entries())) dialog.close();
    else all("[aria-invalid=true]", dialog)[0]?.focus();
  }
}
