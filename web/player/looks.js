// Shows the game in one of its two looks, and leaves nothing of it in the other.

import { all, byId, openDialog } from "../shared/dom.js";
import { announce } from "../shared/phone/announcer.js";
import { PhoneView } from "../shared/phone/view.js";
import { prefers } from "../shared/preferences.js";
import { focusGame } from "./focus.js";
import { HOLD_MS } from "./game.js";
import { Mirror } from "./mirror.js";
import { NamesForm } from "./names.js";
import { Welcome } from "./welcome.js";

/**
 * @import { Game } from "./game.js"
 * @import { Glass } from "./glass.js"
 * @import { Naming } from "./naming.js"
 */

const { body } = document;

export class Looks {
  #glass;
  #mirror;
  #phone;
  #names;
  #welcome;
  #screen = "";

  /**
   * @param {Game} game
   * @param {Glass} glass
   * @param {Naming} naming
   */
  constructor(game, glass, naming) {
    this.#glass = glass;
    this.#mirror = new Mirror(game.readSecret);
    this.#names = new NamesForm(game);
    this.#welcome = new Welcome(game);
    this.#phone = new PhoneView({
      pick: (index) => naming.mayFinish() && game.pick(index),
      back: () => (naming.isOpen ? game.cancelName() : game.back()),
      hold: (held) => game.move("ok", held),
      open: () => {
        game.move("ok", true);
        setTimeout(game.move, HOLD_MS, "ok", false);
      },
      stay: game.stay,
    });
    byId("menu").addEventListener("click", game.menu);
    byId("names").addEventListener("close", () => this.#screen === "players" && game.back());
    addEventListener("popstate", onBrowserBack);
  }

  /** @param {News} news */
  show({ view, picture, settled }) {
    if (view) this.#showView(view);
    if (picture) this.#glass.paint(picture);
    for (const id of ["mirror", "phone"]) byId(id).setAttribute("aria-busy", String(!settled));
  }

  clear() {
    this.#glass.clear();
    this.#mirror.clear();
    this.#phone.clear();
    announce("", []);
  }

  /** @param {Description} view */
  #showView(view) {
    const look = prefers("handheld") || view.needs_handheld ? "handheld" : "phone";
    const arrived = view.screen !== this.#screen || look !== body.dataset.look;
    this.#screen = view.screen;
    this.#welcome.follow(view);

    if (look !== body.dataset.look) {
      this.clear();
      body.dataset.look = look;
      all("header", byId(look))[0].after(byId("naming"));
      focusGame();
    }
    if (look === "handheld") return this.#mirror.show(view);
    this.#phone.show(view);
    byId("menu").hidden = !view.menu;
    if (view.back && !history.state) history.pushState("prompt", ""); // for the phone's own Back
    // With a real keyboard, one form does all that the screens under Players do.
    if (arrived && view.screen === "players") this.#names.open();
  }
}

/** The phone's own Back does what the nearest Close or Back on the page does. */
function onBrowserBack() {
  const dialog = openDialog();
  if (dialog) all("[data-closes]", dialog)[0].click();
  else if (!history.state && byId("back").offsetParent) byId("back").click();
  if (openDialog()) history.pushState("prompt", ""); // or the next Back would leave the site
}
