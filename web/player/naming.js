// A real text field for the firmware's typing pad, in either look. The pad holds the name; this follows it.

import { byId, focusGame } from "./dom.js";
import { say } from "./words.js";

const naming = byId("naming");
const field = byId("name");

export class Naming {
  #typed = null;
  #echo = false;

  /** `type(text)` puts the text on the pad, and returns what is wrong with it, if anything. */
  constructor(type, cancel) {
    field.placeholder = say("nameHow");
    field.addEventListener("input", () => {
      this.#echo = true;
      this.#complain(type(field.value.normalize("NFC")));
      this.#echo = false;
    });
    const onKey = (event) => {
      if (event.key !== "Escape" || event.isComposing || naming.hidden) return;
      if (document.querySelector("dialog[open]")) return;
      event.stopPropagation(); // Back would only rub out a letter.
      cancel();
    };
    addEventListener("keydown", onKey, true);
  }

  /** While this is so, the pad holds less than was typed, and must not be saved. */
  get isWrong() {
    return !field.validity.valid;
  }

  /** `typed` is what the pad holds, or null when there is no pad. */
  follow(typed) {
    if (typed === this.#typed) return;
    const opened = this.#typed === null;
    this.#typed = typed;
    // Writing the field's own text back to it would break off an accent in the making.
    if (this.#echo) return;
    field.value = typed ?? "";
    this.#complain(null);
    naming.hidden = typed === null;
    if (opened) field.focus();
    else if (naming.hidden) focusGame();
  }

  #complain(problem) {
    const words = problem ? say(...problem) : "";
    field.setCustomValidity(words);
    byId("name-problem").textContent = words;
  }
}
