// Runs the handheld in real time, and keeps its flash in the browser's storage.

import { byId } from "./dom.js";
import { Saves, recall, remember } from "./storage.js";
import { say, spoken } from "./words.js";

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
  #timer;
  #stopped = false;
  #closing = false;

  /** `page` has `show(news)`, with the news of web/tab.py, and `stop(why, remedy)`. */
  constructor(python, FS, flash, seed, page) {
    this.#page = page;
    this.#saves = new Saves(FS, flash.files);
    this.#tab = python.Tab(seed, flash.pack, false, spoken.language);
    const [leftMs, at] = (recall("hourglass") || "").split(" ").map(Number);
    if (at >= 0) this.#tab.run_down(Math.max(0, leftMs - Math.max(0, Date.now() - at)));
    addEventListener("storage", () => this.turn());
    addEventListener("pagehide", () => (this.#closing = true));
    addEventListener("pageshow", () => (this.#closing = false));
  }

  /** Brings the handheld up to now, does `act(tab)`, and shows what came of that. */
  turn(act) {
    if (this.#stopped) return;
    if (this.#saves.takenOver) return this.#stop("otherTab", "playHere");
    try {
      for (let left = this.#elapsed(), asleep = false; left > 0; ) {
        const piece = asleep ? left : Math.min(left, LONGEST_CALL_MS);
        asleep = this.#tab.advance(piece);
        left -= piece;
      }
      const result = act?.(this.#tab);
      const news = JSON.parse(this.#tab.news());
      if (news.view) this.keep(); // What the table sees has been stored.
      this.#noteHourglass(news.running_ms);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.turn(), news.nap_ms);
      this.#page.show(news);
      return result;
    } catch (error) {
      console.error(error);
      this.#stop("stopped", "startAgain");
    }
  }

  keep() {
    byId("unsaved").hidden = this.#saves.keep();
  }

  /** The save does not follow a running hourglass, so a tab that takes over needs this note. */
  #noteHourglass(leftMs) {
    const note = leftMs && !this.#closing ? `${leftMs} ${Date.now()}` : "";
    if (note !== (recall("hourglass") ?? "")) remember("hourglass", note);
  }

  #stop(why, remedy) {
    this.#stopped = true;
    this.#page.stop(say(why), say(remedy));
  }
}
