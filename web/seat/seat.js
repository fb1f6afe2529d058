// Shows one player's own screen, and sends their moves. It knows no rule.

import { byId, setWords } from "../shared/dom.js";
import { PhoneView } from "../shared/phone/view.js";
import { prefers } from "../shared/preferences.js";
import { chime } from "../shared/sound.js";
import { followLanguage, say } from "../shared/words.js";
import { Cover, isGlimpse } from "./cover.js";
import { ask, isSeated, keepToken } from "./line.js";
import { showTable } from "./table.js";

const NEWS_MS = 4000;

export class Seat {
  #onUnseated;
  #cover = new Cover(this);
  #phone = new PhoneView({
    pick: (index) => this.#move({ choose: index }),
    back: () => this.#move({ back: true }),
    hold: (held) => this.#cover.hold(held),
    open: () => this.#cover.lift(),
    stay: () => this.#cover.stay(),
    staysHeld: isGlimpse,
  });
  /** @type {SeatReply | null} */
  #reply = null;
  #tag = "";
  #movesOnTheWay = 0;
  #newsTimer = 0;

  /** @param {(why: string) => void} onUnseated */
  constructor(onUnseated) {
    this.#onUnseated = onUnseated;
    // What was on the screen when the phone was put away may be long out of date.
    document.addEventListener("visibilitychange", () => document.hidden && this.#setLive(false));
  }

  /** Throws if the game is out of reach. */
  async refresh() {
    if (isSeated()) await this.#take(await ask("seat.json", undefined, this.#tag));
  }

  lose() {
    this.#cover.drop();
    this.#setLive(false);
    byId("lost").hidden = false;
  }

  async leave() {
    await ask("leave", {}).then(
      () => this.#unseat(""),
      () => this.lose(),
    );
  }

  /** Takes a secret out of the page. The game's next reply brings its cover. */
  hide() {
    if (!this.#reply?.view.private_to) return;
    this.#phone.clear();
    this.#tag = "";
  }

  /** @param {Move} move */
  async send(move) {
    byId("phone").ariaBusy = String(++this.#movesOnTheWay > 0);
    try {
      const answer = await ask("seat.json", { turn: this.#reply?.turn, ...move });
      await this.#take(answer);
      if (answer.status === 409 && "choose" in move) {
        this.#tell(this.#reply?.message || say("That came too late: the game has moved on."));
      }
    } catch (_) {
      this.lose();
    } finally {
      byId("phone").ariaBusy = String(--this.#movesOnTheWay > 0);
    }
  }

  /**
   * False while the last is unanswered.
   * @param {Move} move
   */
  #move(move) {
    if (this.#movesOnTheWay) return false;
    this.send(move);
    return true;
  }

  /** @param {Answer & { status: number }} answer */
  async #take({ status, tag, body }) {
    if (![200, 304, 401, 409].includes(status)) throw new Error(`HTTP ${status}`);
    const before = this.#reply;
    const reply = body ? JSON.parse(body) : before;
    await followLanguage(reply.language);
    byId("lost").hidden = true;
    byId("waiting").hidden = !reply.waiting;
    if (reply.waiting) return setWords(byId("waiting-words"), reply.message);
    if (status === 401) return this.#unseat(reply.message);
    [this.#reply, this.#tag] = [reply, tag];
    this.#setLive(true);
    // As after a reload with the secret open, or a release that crossed with its opening.
    if (reply.view.private_to && !this.#cover.isLifted) this.send({ open: false });
    else this.#draw(reply, before);
  }

  /**
   * @param {SeatReply} reply
   * @param {SeatReply | null} before
   */
  #draw({ view, name, resting, your_turn, message }, before) {
    byId("phone").hidden = false;
    this.#cover.follow(view);
    this.#phone.show(view);
    byId("phone").toggleAttribute("data-resting", resting);
    if (resting || view.screen !== before?.view.screen) showTable(resting);
    if (message && message !== before?.message) this.#tell(message);
    byId("show-table").hidden = resting || Boolean(view.private_to);
    setWords(byId("owner-name"), name);
    setWords(byId("your-turn"), your_turn ? say("Your turn") : "");
    const isNews = your_turn && !before?.your_turn && !this.#movesOnTheWay;
    if (isNews && prefers("turn-signal")) signalTurn();
  }

  /** @param {boolean} isLive */
  #setLive(isLive) {
    byId("phone").inert = !isLive;
  }

  /** @param {string} words */
  #tell(words) {
    Object.assign(byId("news"), { textContent: words, hidden: false });
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => (byId("news").hidden = true), NEWS_MS);
  }

  /** @param {string} why */
  #unseat(why) {
    keepToken(null);
    [this.#reply, this.#tag] = [null, ""];
    this.#phone.clear();
    showTable(false);
    byId("phone").hidden = byId("lost").hidden = true;
    this.#onUnseated(why);
  }
}

function signalTurn() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
  chime([659, 880], { beat: 0.12, ring: 0.4, loudness: 0.2 });
}
