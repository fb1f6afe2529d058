// Writes, checks and exports one list of cards. The checks are those of `inquest pack check`.

import { all, byId, fill, make, setWords } from "../shared/dom.js";
import { forget, recall, remember } from "../shared/storage.js";
import { say } from "../shared/words.js";

/** @import { Game } from "./game.js" */

const dialog = byId("own-list", "dialog");
const name = byId("list-name", "input");
const deck = byId("list-deck", "select");
const text = byId("list-text", "textarea");

const PAUSE_MS = 400; // in the typing, before the list is checked
const LONGEST_WATCHED = 6000; // characters: a longer list would stall the typing, and waits for Save
const LONGEST_TEXT = 1_000_000; // bytes, as for a file
const TILES = ["song", "cause", "location", "scene"];

/** @param {string} value */
export const deckName = (value) => all(`[value=${value}]`, deck)[0].textContent;

export class ListEditor {
  #game;
  #id = 0;
  #kept = "";
  #timer = 0;
  #changed = false;

  /**
   * @param {Game} game
   * @param {(changed: boolean) => void} onClose
   */
  constructor(game, onClose) {
    this.#game = game;
    dialog.addEventListener("input", () => {
      this.#keepDraft();
      clearTimeout(this.#timer);
      if (text.value.length > LONGEST_WATCHED) fill(byId("list-count"));
      else this.#timer = setTimeout(() => this.#judge(), PAUSE_MS);
    });
    deck.addEventListener("change", () => this.#judge());
    dialog.addEventListener("close", () => onClose(this.#changed));
    byId("save-list").addEventListener("click", () => this.#save());
    byId("export-list").addEventListener("click", () => this.#export());
    byId("restore-list").addEventListener("click", () => {
      this.#show(JSON.parse(this.#kept));
      forget(this.#draft);
      this.#judge();
    });
    byId("remove-list").addEventListener("click", () => this.#remove());
  }

  /**
   * What was typed and never saved is still there, even after a reload.
   * @param {WrittenList | null} list
   */
  open(list) {
    const kept = list ?? { id: 0, name: "", deck: deck.options[0].value, text: "" };
    this.#id = kept.id;
    this.#changed = false;
    this.#show(kept);
    this.#kept = JSON.stringify(this.#written);
    this.#show(JSON.parse(recall(this.#draft) ?? this.#kept));
    byId("remove-list").hidden = !list;
    const [deception, singingBone] = deck.querySelectorAll("optgroup");
    [deception.label, singingBone.label] = [say("Deception"), say("Singing Bone")];
    this.#judge();
    dialog.showModal();
  }

  /** @param {WrittenList} list */
  #show(list) {
    [name.value, deck.value, text.value] = [list.name, list.deck, list.text];
  }

  /** @returns {WrittenList} */
  get #written() {
    const [typed, cards] = [name, text].map((field) => field.value.normalize("NFC"));
    return { id: this.#id, name: typed.trim(), deck: deck.value, text: cards };
  }

  get #draft() {
    return `list ${this.#id}`;
  }

  #keepDraft() {
    const written = JSON.stringify(this.#written);
    if (written === this.#kept) forget(this.#draft);
    else remember(this.#draft, written);
  }

  /** Shows what there is to say of the list, and tells whether it is sound. */
  #judge() {
    clearTimeout(this.#timer);
    name.placeholder = deckName(deck.value);
    setWords(byId("list-advice"), advice(deck.value));
    const tooLarge = new Blob([text.value]).size > LONGEST_TEXT;
    const place = say("Line {number}", { number: "{number}" });
    const verdict = tooLarge ? null : this.#game.judgeList(this.#written, place);
    const remarks = verdict?.remarks.map(remarkWords) ?? [];
    if (tooLarge) remarks.push(say("too many cards: a pack holds at most 5,000; split it"));
    const refused = !verdict?.sound && remarks.length > 0;
    fill(
      byId("list-remarks"),
      ...remarks.map((words) => make(refused ? "li.problem" : "li", words)),
    );
    text.setAttribute("aria-invalid", String(refused));
    setWords(byId("list-count"), verdict?.sound ? countWords(verdict) : "");
    byId("restore-list").hidden = !this.#id || recall(this.#draft) === null;
    return Boolean(verdict?.sound);
  }

  #mayGoOn() {
    if (this.#judge()) return true;
    if (!text.value.trim()) setWords(byId("list-count"), say("Write at least one card."));
    text.focus();
    byId("list-verdict").scrollIntoView({ block: "nearest" });
    return false;
  }

  #save() {
    const list = { ...this.#written, name: this.#written.name || name.placeholder };
    if (this.#mayGoOn() && this.#game.saveList(list)) this.#finish();
  }

  #remove() {
    if (!confirm(say("Remove this list from this browser? It cannot be brought back."))) return;
    this.#game.removeList(this.#id);
    this.#finish();
  }

  #finish() {
    forget(this.#draft);
    this.#changed = true;
    dialog.close();
  }

  /** A file whose name begins with its deck is a pack. */
  #export() {
    if (!this.#mayGoOn()) return;
    const words = this.#written.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const stem = [deck.value, ...words.filter((word) => word !== deck.value)].join("-");
    const file = new Blob([this.#written.text], { type: "text/plain;charset=utf-8" });
    const href = URL.createObjectURL(file);
    Object.assign(make("a"), { href, download: `${stem}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** @param {Remark} remark */
function remarkWords([place, message, blanks]) {
  const words = say(message, blanks);
  return place ? say("{heading}: {space}", { heading: place, space: words }) : words;
}

/** @param {ListVerdict} verdict */
function countWords({ count, fewest }) {
  return count < fewest
    ? say(
        "Cards: {count}. They are mixed into the built-in deck. With {fewest}, they can replace it.",
        {
          count,
          fewest,
        },
      )
    : say("Cards: {count}. That is enough to replace the built-in deck.", { count });
}

/** @param {string} chosen */
function advice(chosen) {
  if (TILES.includes(chosen))
    return say("One to a line, with its six spaces. The weather: Sun, Rain, Fog, Snow, Wind, Hail");
  if (chosen === "event")
    return say("One to a line: title, effect, story. Fire drill; rethink; Everyone files out.");
  return say("One card to a line. You can paste them from a chat or a spreadsheet.");
}
