// Runs the clock between updates, and sounds its last seconds.

import { byId, fill, make } from "../shared/dom.js";
import { clockWords, say } from "../shared/words.js";
import { cue } from "./cues.js";
import { fitHeadline } from "./fit.js";

const TICK_MS = 100;
const DRIFT_FORGIVEN_MS = 400; // The network's delay must not make the seconds stutter.
const LOW_S = 10;
const TICKING_S = 5;

export class Clock {
  constructor() {
    /** @type {TableView["clock"]} */
    this.face = null;
    this.leftMs = 0;
    this.sinceMs = 0;
    this.running = false;
    this.shownS = 0;
    setInterval(() => this.draw(), TICK_MS);
  }

  get nowLeftMs() {
    return Math.max(0, this.leftMs - (this.running ? performance.now() - this.sinceMs : 0));
  }

  /**
   * @param {TableView["clock"]} face
   * @param {number} leftMs
   * @param {boolean} running
   */
  set(face, leftMs, running) {
    const agrees = running && this.running && Math.abs(leftMs - this.nowLeftMs) < DRIFT_FORGIVEN_MS;
    if (!this.face) this.shownS = Math.ceil(leftMs / 1000); // Arriving late is no reason to chime.
    if (!agrees) Object.assign(this, { leftMs, running, sinceMs: performance.now() });
    this.face = face;
    this.draw();
  }

  stop() {
    this.set(this.face, this.nowLeftMs, false);
  }

  draw() {
    const clock = byId("clock");
    const width = clock.offsetWidth;
    clock.hidden = !this.face;
    if (this.face) this.drawFace(this.face.total_s, this.face.paused);
    document.body.classList.toggle("last-seconds", !clock.hidden && clock.className === "low");
    if (clock.offsetWidth !== width) fitHeadline();
  }

  /**
   * @param {number} totalS
   * @param {boolean} isPaused
   */
  drawFace(totalS, isPaused) {
    const left = this.nowLeftMs;
    const seconds = Math.ceil(left / 1000);
    const paused = isPaused && left ? say("Paused") : "";
    const words = left ? clockWords(left) : say("Time is up");
    if (byId("time").textContent !== words + paused) {
      fill(byId("time"), words, paused && make("small", paused));
    }
    byId("clock").className = !left ? "up" : !this.running ? "held" : seconds <= LOW_S ? "low" : "";
    byId("dial").style.setProperty("--left", `${left / (10 * totalS)}%`);
    if (!seconds && this.shownS) cue("timeUp");
    else if (seconds < this.shownS && seconds <= TICKING_S) cue("second");
    this.shownS = seconds;
  }
}
