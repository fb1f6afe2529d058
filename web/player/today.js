// Today's case: one tap into the day's run, a run from a friend's link, and sharing a result.

import { all, button, byId, fill, make } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { focusGame } from "./focus.js";
import { linesToShare, sameRun, takeLinkedRun, todaysRun } from "./runs.js";

/** @import { Game } from "./game.js" */

/** The screens on which a run is seen to begin or end, and those that offer something. */
const WATCHED = ["home", "case-opening", "case-beat", "case-answer", "rank"];

export class Today {
  #game;
  #screen = "";
  #linked = takeLinkedRun();
  #bar = byId("today");
  #dialog = byId("run", "dialog");

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("play-alone").addEventListener("click", () => {
      if (this.#standing()?.offered) this.#openToday();
      else game.playAlone(say("Detective"), { voice: "subtle" });
    });
    // A page that was left open overnight has a new case in the morning.
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /** @param {string} screen */
  follow(screen) {
    this.#screen = screen;
    queueMicrotask(() => this.#refresh()); // It asks the handheld, whose turn must end first.
  }

  #standing = () => this.#game.followDay(todaysRun().number);

  #refresh() {
    const linked = this.#linked;
    this.#linked = null;
    if (linked === "unreadable") {
      const words = say("This link names no run. Ask your friend to send it again.");
      this.#ask(say("Cold Case"), make("p", words));
    } else if (linked) this.#open(linked);
    const standing = WATCHED.includes(this.#screen) ? this.#standing() : null;
    const offer = standing && this.#offer(standing);
    fill(this.#bar, offer).hidden = !offer;
    if (standing?.offered) {
      const [label, details] = all("span", byId("play-alone"));
      label.textContent = say("Today's case");
      details.textContent = say("Five cases, the same for everyone today");
    }
  }

  /** @param {DayStanding} standing */
  #offer(standing) {
    const { shown, offered, todays, open, played, streak } = standing;
    if (this.#screen === "rank" && shown) {
      return button("choice.main", () => this.#share(shown, standing), say("Share your result"));
    }
    if (this.#screen !== "home" || !offered) return null;
    let details = say("Five cases, the same for everyone today");
    if (todays) details = say("Done for today: see your result");
    else if (sameRun(open, todaysRun())) details = say("Carry on where you left off");
    else if (played) details = say("Already begun here. New cases come tomorrow.");
    return button(
      "choice",
      () => this.#openToday(),
      make("span.label", say("Today's case")),
      streak > 0 && make("span.streak", say("Days in a row: {days}", { days: streak })),
      make("span.details", details),
    );
  }

  #openToday() {
    const standing = this.#standing();
    const run = todaysRun();
    if (standing?.todays) this.#share(standing.todays, standing);
    else if (standing?.played && !sameRun(standing.open, run)) {
      this.#ask(
        say("Today's case"),
        make("p", say("Already begun here. New cases come tomorrow.")),
      );
    } else this.#open(run);
  }

  /** @param {Run} run */
  #open(run) {
    const standing = this.#standing();
    if (!standing) return;
    const begin = () => {
      this.#dialog.close();
      this.#game.playAlone(say("Detective"), run);
      focusGame();
    };
    if (sameRun(standing.open, run)) this.#game.resume();
    else if (sameRun(standing.todays, run)) this.#openToday();
    else if (!standing.going_on) begin();
    else if (standing.settling) {
      const words = say("The last game's result is not in yet. Resume it first.");
      this.#ask(say("Cold Case"), make("p", words));
    } else {
      this.#ask(
        say("New game?"),
        make("p", say("A game is in progress. Dealing a new one abandons it.")),
        button("choice.main", () => this.#dialog.close(), say("Keep it")),
        button("choice", begin, say("Play run {number}", { number: run.number })),
      );
    }
  }

  /**
   * @param {RunResult} result
   * @param {DayStanding} standing
   */
  #share(result, { last_day, streak }) {
    const text = linesToShare(result, result.counts && result.number === last_day ? streak : 0);
    const outcome = make("p.quiet");
    outcome.setAttribute("role", "status");
    const send = async () => {
      try {
        if (navigator.share) return await navigator.share({ text });
        await navigator.clipboard.writeText(text);
        outcome.textContent = say("Copied. Paste it to your friends.");
      } catch {
        outcome.textContent = say("Select the lines and copy them.");
      }
    };
    const sending = button("choice.main", send, say("Share"));
    this.#ask(say("Share your result"), make("p.lines", text), sending, outcome);
  }

  /**
   * @param {string} title
   * @param {...Child} content
   */
  #ask(title, ...content) {
    this.#game.leave(); // A link may arrive on an open secret, or a running hourglass.
    byId("run-title").textContent = title;
    fill(byId("run-content"), ...content);
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}
