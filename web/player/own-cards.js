// The visitor's own lists of cards: which there are, and which of them are in play.

import { button, byId, fill, make } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { deckName, ListEditor } from "./own-list.js";

/** @import { Game } from "./game.js" */

const dialog = byId("own-cards", "dialog");

export class OwnCards {
  #game;
  #editor;
  #changed = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#editor = new ListEditor(game, (changed) => {
      this.#changed ||= changed;
      if (!this.#draw()) dialog.close();
    });
    byId("add-list").addEventListener("click", () => this.#editor.open(null));
    byId("play-lists").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      // The firmware reads each pack once, so it starts again, as it does after a deploy.
      if (this.#changed) game.restart();
      this.#changed = false;
    });
  }

  /** Someone with no list yet goes straight to writing one. */
  open() {
    const count = this.#draw();
    dialog.showModal();
    if (!count) this.#editor.open(null);
  }

  #draw() {
    const lists = this.#game.ownLists();
    fill(byId("own-lists"), ...lists.map((list) => this.#row(list)));
    return lists.length;
  }

  /** @param {KeptList} list */
  #row(list) {
    const plays = Object.assign(make("input"), { type: "checkbox", checked: list.plays });
    plays.setAttribute("role", "switch");
    plays.addEventListener("change", () => {
      this.#game.tickList(list.id, plays.checked);
      this.#changed = true;
    });
    const holds = say("{deck}, cards: {count}", { deck: deckName(list.deck), count: list.count });
    const words = make("span", make("b", list.name), make("span.quiet", holds));
    const edit = button(".link", () => this.#editor.open(list), say("Edit"));
    edit.setAttribute("aria-label", say("Edit {name}", { name: list.name }));
    return make("li", make("label.switch", plays, words), edit);
  }
}
