// A real text field for the firmware's typing pad, in either look. The pad holds the name, and
// this follows it.

import { all, byId, openDialog } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { focusGame } from "./focus.js";

/** @import { Game } from "./game.js" */

const naming = byId("naming");
const field = byId("name", "input");

/** @param {Problem | null} problem */
export function problemWords(problem) {
  if (!problem) return "";
  const [kind, blanks] = problem;
  if (kind === "nameTaken") return say("Another player has this name.");
  if (kind === "nameTooLong") return say("A name has at most {most} letters.", blanks);
  return say("The font has no “{letter}” ({code}). Spell it another way.", blanks);
}

export class Naming {
  /** @type {string | null} */
  #typed = null;
  #echo = false;

  /** @param {Game} game */
  constructor(game) {
    field.addEventListener("input", () => {
      this.#echo = true;
      complain(game.typeName(field.value.normalize("NFC")));
      this.#echo = false;
    });
    field.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) all("#dock .choice")[0]?.click();
    });
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== "Escape" || event.isComposing || !this.isOpen || openDialog()) return;
      event.stopPropagation(); // Back would only rub out a letter.
      game.cancelName();
    };
    addEventListener("keydown", onKey, true);
  }

  get isOpen() {
    return this.#typed !== null;
  }

  /** False while the pad holds less than was typed, and so must not be saved. */
  mayFinish() {
    if (!field.validity.valid) field.focus();
    return field.validity.valid;
  }

  /** @param {string | null} typed what the pad holds, or null when there is no pad */
  follow(typed) {
    if (typed === this.#typed) return;
    const opened = !this.isOpen;
    this.#typed = typed;
    // Writing the field's own text back to it would break off an accent in the making.
    if (this.#echo) return;
    field.value = typed ?? "";
    field.placeholder = say("Type here, then Enter");
    complain(null);
    naming.hidden = !this.isOpen;
    if (opened) field.focus();
    else if (naming.hidden) focusGame();
  }
}

/** @param {Problem | null} problem */
function complain(problem) {
  field.setCustomValidity(problemWords(problem));
  byId("name-problem").textContent = problemWords(problem);
}
