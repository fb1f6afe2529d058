// The timer in the phone view. The firmware reads it now and then; this counts in between.

import { byId } from "../dom.js";
import { clockWords, say } from "../words.js";

let timer = 0;

/** @param {Timer | null} [clock] */
export function showHourglass(clock) {
  clearTimeout(timer);
  byId("hourglass").hidden = !clock;
  if (clock) tick(clock, performance.now());
}

/**
 * @param {Timer} clock
 * @param {number} began
 */
function tick(clock, began) {
  const running = clock.left_ms > 0 && !clock.paused;
  // Only the firmware may say that time is up.
  const left = running ? Math.max(1, clock.left_ms - (performance.now() - began)) : clock.left_ms;
  const state = !left ? say("Time is up") : running ? say("Time left") : say("Paused");
  byId("hourglass").classList.toggle("up", !left);
  byId("hourglass").style.setProperty("--sand", String(left / clock.total_ms));
  byId("hourglass-state").textContent = state;
  byId("hourglass-time").textContent = clockWords(left);
  if (running && left > 1) timer = setTimeout(tick, left % 1000 || 1000, clock, began);
}
