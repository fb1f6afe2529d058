// The browser version's end of the table view: a second window, and a link that holds the hands.

import { byId, fill, make } from "../shared/dom.js";
import { packHands } from "../shared/hands-link.js";
import { qrCode } from "../shared/qr.js";
import { recall, remember } from "../shared/storage.js";
import { openChannel, WINDOW_MARK } from "../shared/table-window.js";
import { say } from "../shared/words.js";

/** @import { Game } from "./game.js" */

const PAGE = new URL("table.html", location.href);
const EVENING_MS = 12 * 3600 * 1000;

export class OtherScreens {
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("ignore-new-deal").addEventListener("click", () => noteShared(this.#view()));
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
    const view = this.#view();
    if (hasCards(view)) noteShared(view);
    fill(byId("hands-code"), ...(hasCards(view) ? linkParts(view) : [make("p", whyNoCards(view))]));
    byId("hands-link", "dialog").showModal();
  }

  /** A link cannot follow the game, so a host who has given one out is told of each new deal. */
  remindOfNewDeal() {
    const [sharedAt, deal] = JSON.parse(recall("shared deal") ?? "[0]");
    if (Date.now() - sharedAt > EVENING_MS || !deal) return;
    const view = this.#view();
    byId("new-deal").hidden = !hasCards(view) || view.deal === deal;
  }

  /** @returns {TableView} */
  #view() {
    return JSON.parse(this.#game.tableView()?.body ?? '{"seats":[]}');
  }
}

/** @param {TableView} view */
const hasCards = (view) => view.seats.some((seat) => seat.cards.length);

/** @param {TableView} view */
function noteShared(view) {
  remember("shared deal", JSON.stringify([Date.now(), view.deal]));
  byId("new-deal").hidden = true;
}

/** @param {TableView} view */
const whyNoCards = (view) =>
  view.seats.length
    ? say("This game is played with real cards, so there are none to send.")
    : say(
        "The code holds the cards of the game on screen. Go back to your game, or start one, and open this again.",
      );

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
