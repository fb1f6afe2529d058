// One form for the names of the whole table. The firmware's roster judges and keeps them.

import { all, byId, fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { NameLine } from "./name-line.js";

/** @import { Game } from "./game.js" */

const dialog = byId("names", "dialog");
const leaving = byId("leave-names", "dialog");
const NEEDS_ATTENTION = "[aria-invalid=true], fieldset:not([hidden], :has(:checked)) input";

export class NamesForm {
  #game;
  #most = 0;
  #asOpened = "";
  /** @type {NameLine[]} */
  #lines = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("seats").addEventListener("input", () => this.#judge());
    byId("add-player").addEventListener("click", () => this.#add());
    byId("save-names").addEventListener("click", () => this.#save());
    dialog.addEventListener("cancel", (event) => {
      if (JSON.stringify(this.#rows()) === this.#asOpened) return;
      event.preventDefault();
      leaving.showModal();
    });
    byId("discard-names").addEventListener("click", () => {
      leaving.close();
      dialog.close();
    });
  }

  open() {
    const { rows, most } = this.#game.readNames();
    this.#most = most;
    this.#asOpened = JSON.stringify(rows);
    this.#draw(rows.map((row) => this.#line(row)));
    dialog.showModal();
  }

  /** @param {NameLine} line */
  moveUp(line) {
    const at = this.#lines.indexOf(line);
    this.#lines.splice(at - 1, 2, line, this.#lines[at - 1]);
    this.#draw(this.#lines);
    line.up.focus();
  }

  /** @param {NameLine} line */
  remove(line) {
    const at = this.#lines.indexOf(line);
    this.#draw(this.#lines.filter((other) => other !== line));
    (this.#lines[at] ?? this.#lines[at - 1]).remove.focus();
  }

  #add() {
    const line = this.#line(["", true, 0, null]);
    this.#draw([...this.#lines, line]);
    line.field.focus();
  }

  /** @param {NameRow} row */
  #line(row) {
    const line = new NameLine(row, this);
    line.field.addEventListener("keydown", (event) => this.#onKey(line, event));
    line.field.addEventListener("paste", (event) => this.#onPaste(line, event));
    return line;
  }

  #rows() {
    return this.#lines.map((line) => line.row);
  }

  /** @param {NameLine[]} lines */
  #draw(lines) {
    this.#lines = lines;
    fill(byId("seats"), ...lines.map((line) => line.element));
    for (const line of lines) line.remove.disabled = lines.length === 1;
    byId("add-player").hidden = lines.length >= this.#most;
    this.#judge();
  }

  #judge() {
    const verdicts = this.#game.judgeNames(this.#rows()) ?? [];
    for (const [at, verdict] of verdicts.entries()) this.#lines[at].show(at, verdict);
    return verdicts;
  }

  /**
   * @param {NameLine} line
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
   * @param {NameLine} line
   * @param {ClipboardEvent} event
   */
  #onPaste(line, event) {
    event.preventDefault();
    const text = event.clipboardData?.getData("text").normalize("NFC") ?? "";
    const read = this.#game.pasteNames(this.#rows(), this.#lines.indexOf(line), text);
    if (read.rows) {
      this.#draw(read.rows.map((row) => this.#line(row)));
      const names = byId("seats");
      names.dispatchEvent(new Event("input", { bubbles: true })); // They may need glyphs.
    } else if (read.too_many) {
      line.complain(
        say("That list is too long. There is room for {most} names.", { most: this.#most }),
      );
    } else if (read.problems?.length) line.complain(say(...read.problems[0]));
    else {
      const { field } = line;
      field.setRangeText(
        read.name ?? "",
        field.selectionStart ?? 0,
        field.selectionEnd ?? 0,
        "end",
      );
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  #save() {
    if (this.#game.saveNames(this.#rows())) return dialog.close();
    for (const [at, verdict] of this.#judge().entries()) this.#lines[at].ask(verdict);
    all(NEEDS_ATTENTION, dialog)[0]?.focus();
  }
}
