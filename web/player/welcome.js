// What a first visit shows over Home: what this is, and two ways to begin.

import { byId } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { focusGame } from "./focus.js";

/** @import { Game } from "./game.js" */

const SIGNS_OF_A_VISIT = ["welcomed", "/flash/data/game", "/flash/data/settings"];

export class Welcome {
  #due = SIGNS_OF_A_VISIT.every((key) => recall(key) === null);

  /** @param {Game} game */
  constructor(game) {
    byId("play-together").addEventListener("click", () => game.pick(0)); // New game, on a fresh flash
    byId("look-around").addEventListener("click", () => {
      this.#end();
      game.redraw();
    });
  }

  /** @param {Description} view */
  follow({ screen, phase }) {
    if (!this.#due) return;
    if (screen === "home") document.body.dataset.welcome = "showing";
    else if (phase === "asleep") document.body.dataset.welcome = "over";
    else this.#end();
  }

  #end() {
    this.#due = false;
    remember("welcomed", "true");
    document.body.dataset.welcome = "over";
    focusGame();
  }
}
