// The hourglass in the phone view. The firmware reads it every ten seconds; this counts in between.

import { clockWords } from "./announcer.js";
import { byId } from "./dom.js";
import { say } from "./words.js";

let timer;

export function showHourglass(clock) {
  clearTimeout(timer);
  byId("hourglass").hidden = !clock;
  if (!clock) return;
  const began = performance.now();
  const running = clock.left_ms > 0 && !clock.paused;

  (function tick() {
    // Only the firmware may say that time is up.
    const left = running ? Math.max(1, clock.left_ms - (performance.now() - began)) : clock.left_ms;
    byId("hourglass").classList.toggle("up", !left);
    byId("hourglass").style.setProperty("--sand", left / clock.total_ms);
    byId("hourglass-state").textContent = say(!left ? "timeUp" : running ? "timeLeft" : "paused");
    byId("hourglass-time").textContent = clockWords(left);
    if (running && left > 1) timer = setTimeout(tick, left % 1000 || 1000);
  })();
}
