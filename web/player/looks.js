// Shows the game in one of its two looks, and leaves nothing of it in the other.

import { announce } from "./announcer.js";
import { byId, focusGame } from "./dom.js";
import { Mirror } from "./mirror.js";
import { NamesForm } from "./names.js";
import { PhoneView } from "./phone.js";
import { preferences } from "./preferences.js";
import { recall, remember } from "./storage.js";

const { body } = document;

export class Looks {
  #game;
  #glass;
  #mirror;
  #phone;
  #names;
  #view = {};
  #firstVisit = ["welcomed", "/flash/data/game", "/flash/data/settings"].every((key) => recall(key) === null);

  constructor(game, glass) {
    this.#game = game;
    this.#glass = glass;
    this.#mirror = new Mirror(game.readSecret);
    this.#phone = new PhoneView(game);
    this.#names = new NamesForm(game.roster);
    byId("names").addEventListener("close", () => this.#view.screen === "players" && game.back());
    byId("play-alone").addEventListener("click", game.playAlone);
    byId("play-together").addEventListener("click", () => game.pick(0)); // New game, on a fresh flash
    byId("look-around").addEventListener("click", () => {
      this.#endWelcome();
      game.redraw();
    });
  }

  show({ view, picture, settled }) {
    if (view) this.#showView(view);
    if (picture) this.#glass.paint(picture);
    for (const id of ["mirror", "phone"]) byId(id).setAttribute("aria-busy", !settled);
  }

  clear() {
    this.#glass.clear();
    this.#mirror.clear();
    this.#phone.clear();
    announce("", []);
  }

  #showView(view) {
    const look = preferences.handheld || view.needs_handheld ? "handheld" : "phone";
    const arrived = view.screen !== this.#view.screen || look !== body.dataset.look;
    this.#view = view;
    if (this.#firstVisit && view.screen !== "home" && view.phase !== "asleep") this.#endWelcome();
    if (this.#firstVisit) body.dataset.welcome = view.screen === "home" ? "showing" : "over";

    if (look !== body.dataset.look) {
      this.clear();
      body.dataset.look = look;
      byId(look).querySelector("header").after(byId("naming"));
      focusGame();
    }
    if (look === "handheld") return this.#mirror.show(view);
    this.#phone.show(view);
    // With a real keyboard, one form does all that the screens under Players do.
    if (arrived && view.screen === "players") this.#names.open();
  }

  #endWelcome() {
    this.#firstVisit = false;
    remember("welcomed", true);
    body.dataset.welcome = "over";
    focusGame();
  }
}
