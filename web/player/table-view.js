// The browser version's end of the table view: a second window, and a link that holds the hands.

import { byId, fill, make } from "../shared/dom.js";
import { packHands } from "../shared/hands-link.js";
import { qrCode } from "../shared/qr.js";
import { openChannel, WINDOW_MARK } from "../shared/table-window.js";
import { say } from "../shared/words.js";

/** @import { Game } from "./game.js" */

const PAGE = new URL("table.html", location.href);

export class OtherScreens {
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const channel = openChannel();
    channel.onmessage = ({ data: { held } }) => {
      const answer = game.tableView();
      if (!answer) return;
      channel.postMessage({ ...answer, held, body: held === answer.tag ? "" : answer.body });
    };
  }

  openWindow() {
    open(PAGE + WINDOW_MARK, "inquest-table", "popup,width=1280,height=720");
  }

  showHandsLink() {
    /** @type {TableView} */
    const view = JSON.parse(this.#game.tableView()?.body ?? "");
    const dealt = view.seats.some((seat) => seat.cards.length);
    const none = make("p", say("There are no cards on screen yet. Deal a game first."));
    fill(byId("hands-code"), ...(dealt ? linkParts(view) : [none]));
    byId("hands-link", "dialog").showModal();
  }
}

/** @param {TableView} view */
function linkParts(view) {
  const href = PAGE + packHands(view);
  const code = qrCode(href);
  const how = code
    ? say("Scan this. It holds the hands of this deal, and no secret.")
    : say("These cards are too long for a code. Send the link instead.");
  const local = say(
    "This address works only on this computer. Publish the site for phones to reach it.",
  );
  const isLocal = ["127.0.0.1", "localhost"].includes(PAGE.hostname);
  const link = Object.assign(make("a", say("Open the link")), { href, target: "_blank" });
  return [view.deal && make("h3", view.deal), make("p", isLocal ? local : how), code, link];
}
