// A real text field beside the firmware's typing pad. The pad holds the name; this follows it.

const naming = document.getElementById("naming");
const field = document.getElementById("name");

export class Naming {
  #typed = null;
  #echo = false;

  /** `type(text)` puts the text on the pad, and returns what is wrong with it, if anything. */
  constructor(type) {
    field.addEventListener("input", () => {
      this.#echo = true;
      this.#complain(type(field.value.normalize("NFC")) ?? "");
      this.#echo = false;
    });
  }

  /** `typed` is what the pad holds, or null when there is no pad. */
  follow(typed) {
    if (typed === this.#typed) return;
    const opened = this.#typed === null;
    this.#typed = typed;
    // Writing the field's own text back to it would break off an accent in the making.
    if (this.#echo) return;
    field.value = typed ?? "";
    this.#complain("");
    naming.hidden = typed === null;
    if (opened) field.focus();
    else if (naming.hidden) document.getElementById("handheld").focus();
  }

  #complain(problem) {
    field.setCustomValidity(problem);
    document.getElementById("name-problem").textContent = problem;
  }
}
