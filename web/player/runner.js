// Runs the handheld in real time, and keeps its flash in the browser's storage.

import { byId } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { say, spoken } from "../shared/words.js";
import { Saves } from "./saves.js";

// MicroPython collects garbage only between calls, so a long absence is made up in pieces.
const LONGEST_CALL_MS = 5000;

/** Returns a function that gives the whole milliseconds since it was last called. */
function stopwatch() {
  let steady = Math.floor(performance.now());
  let wall = Date.now();
  return () => {
    const bySteady = Math.floor(performance.now()) - steady;
    const byWall = Date.now() - wall;
    steady += bySteady;
    wall += byWall;
    // The steady clock stops while a phone sleeps, and the wall's can be set back.
    return byWall - bySteady > 1000 ? byWall : bySteady;
  };
}

export class Runner {
  #tab;
  #saves;
  #page;
  #elapsed = stopwatch();
  #timer = 0;
  #stopped = false;
  #closing = false;

  /**
   * @param {Python} python
   * @param {Flash} flash
   * @param {Site} site
   * @param {string} seed
   * @param {{ show(news: News): void, stop(why: string, remedy: string): void }} page
   */
  constructor(python, flash, site, seed, page) {
    this.#page = page;
    this.#saves = new Saves(flash, site.files);
    this.#tab = python.Tab(seed, site.pack, false, spoken.language);
    const [leftMs, at] = (recall("hourglass") || "").split(" ").map(Number);
    if (at >= 0) this.#tab.run_down(Math.max(0, leftMs - Math.max(0, Date.now() - at)));
    addEventListener("storage", () => this.turn());
    addEventListener("pagehide", () => (this.#closing = true));
    addEventListener("pageshow", () => (this.#closing = false));
  }

  /**
   * Brings the handheld up to now, does `act`, and shows what came of that.
   * @template Result
   * @param {(tab: Tab) => Result} [act]
   * @returns {Result | undefined}
   */
  turn(act) {
    if (!this.#stopped && this.#saves.takenOver) {
      this.#stop(say("Inquest is open in another tab."), say("Play here"));
    }
    if (this.#stopped) return;
    try {
      for (let left = this.#elapsed(), asleep = false; left > 0; ) {
        const piece = asleep ? left : Math.min(left, LONGEST_CALL_MS);
        asleep = this.#tab.advance(piece);
        left -= piece;
      }
      const result = act?.(this.#tab);
      /** @type {News} */
      const news = JSON.parse(this.#tab.news());
      if (news.view) this.keep(); // What the table sees has been stored.
      this.#noteHourglass(news.running_ms);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.turn(), news.nap_ms);
      this.#page.show(news);
      return result;
    } catch (error) {
      console.error(error);
      this.#stop(
        say("Inquest has stopped. The game is kept as it last stood."),
        say("Start again"),
      );
    }
  }

  keep() {
    byId("unsaved").hidden = this.#saves.keep();
  }

  /**
   * The save does not follow a running hourglass, so a tab that takes over needs this note.
   * @param {number} leftMs
   */
  #noteHourglass(leftMs) {
    const note = leftMs && !this.#closing ? `${leftMs} ${Date.now()}` : "";
    if (note !== (recall("hourglass") ?? "")) remember("hourglass", note);
  }

  /**
   * @param {string} why
   * @param {string} remedy
   */
  #stop(why, remedy) {
    this.#stopped = true;
    this.#page.stop(why, remedy);
  }
}
