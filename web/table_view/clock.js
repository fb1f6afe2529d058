// Runs the clock between updates, and sounds time-up if asked to.

import { byId, element, fill } from "./elements.js";
import { fitHeadline } from "./fit.js";
import { say } from "./words.js";

const TICK_MS = 100;
const DRIFT_FORGIVEN_MS = 400; // The network's delay must not make the seconds stutter.
const CHIME_HZ = [880, 660, 880, 660];

export class Clock {
  constructor() {
    this.face = null; // the view's own part: total_s and paused
    this.leftMs = this.sinceMs = 0;
    this.running = this.wasUp = false;
    this.speaker = null;
    setInterval(() => this.draw(), TICK_MS);
  }

  get nowLeftMs() {
    return Math.max(0, this.leftMs - (this.running ? performance.now() - this.sinceMs : 0));
  }

  set(face, leftMs, running) {
    const agrees = running && this.running && Math.abs(leftMs - this.nowLeftMs) < DRIFT_FORGIVEN_MS;
    if (!this.face) this.wasUp = !leftMs; // Arriving late is no reason to chime.
    if (!agrees) Object.assign(this, { leftMs, running, sinceMs: performance.now() });
    this.face = face;
    this.draw();
  }

  stop() {
    this.set(this.face, this.nowLeftMs, false);
  }

  /** Browsers allow sound only after a click, so call it from one. Returns whether it is now on. */
  toggleSound() {
    if (this.speaker) this.speaker.close();
    this.speaker = this.speaker ? null : new AudioContext();
    this.chime(CHIME_HZ.slice(0, 1));
    return Boolean(this.speaker);
  }

  draw() {
    const clock = byId("clock");
    const width = clock.offsetWidth;
    clock.hidden = !this.face;
    if (this.face) this.drawFace(clock);
    if (clock.offsetWidth !== width) fitHeadline();
  }

  drawFace(clock) {
    const left = this.nowLeftMs;
    const seconds = Math.ceil(left / 1000);
    const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const paused = this.face.paused && left ? say("paused") : "";
    const words = left ? digits : say("timeUp");
    if (byId("time").textContent !== words + paused) {
      fill(byId("time"), words, paused && element("small", [], paused));
    }
    clock.className = !left ? "up" : !this.running ? "held" : seconds <= 10 ? "low" : "";
    byId("dial").style.setProperty("--left", `${left / (10 * this.face.total_s)}%`);
    if (!left && !this.wasUp) this.chime(CHIME_HZ);
    this.wasUp = !left;
  }

  chime(pitches) {
    const speaker = this.speaker;
    if (!speaker) return;
    pitches.forEach((frequency, beat) => {
      const start = speaker.currentTime + 0.28 * beat;
      const [tone, fade] = [speaker.createOscillator(), speaker.createGain()];
      tone.frequency.value = frequency;
      fade.gain.setValueAtTime(0.3, start);
      fade.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
      tone.connect(fade).connect(speaker.destination);
      tone.start(start);
      tone.stop(start + 0.7);
    });
  }
}
