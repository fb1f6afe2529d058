// The button on a cover. It closes the OK contact while it is held: the firmware judges the hold.

import { HOLD_MS } from "./buttons.js";
import { button, make } from "./dom.js";
import { DOUBLE_TAP_MS } from "./taps.js";
import { say } from "./words.js";

const KEYS = ["Enter", " "];
let letGo = () => {};

/** Also for when the cover has opened: a browser may not report the end of a touch on what is gone. */
export const releaseSeal = () => letGo();
for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(end, releaseSeal);

/** Calls `move(closed)` as the finger comes and goes. */
export function drawSeal(label, move) {
  const hint = make("span.label", label);
  const seal = button(".seal", () => (hint.textContent = say("keepHolding")), make("span.wax", say("ok")), hint);

  let liftedAt = -Infinity;

  function close() {
    seal.classList.add("held");
    move(true);
  }

  /** A hold straight after a tap would be refused as a double tap, so it begins a moment late. */
  function hold() {
    const wait = liftedAt + DOUBLE_TAP_MS - performance.now();
    const late = wait > 0 ? setTimeout(close, wait) : null;
    letGo = () => {
      letGo = () => {};
      clearTimeout(late);
      liftedAt = performance.now();
      seal.classList.remove("held");
      move(false);
    };
    if (late === null) close();
  }

  seal.addEventListener("pointerdown", (event) => event.button === 0 && hold());
  seal.addEventListener("keydown", (event) => KEYS.includes(event.key) && !event.repeat && hold());
  seal.addEventListener("contextmenu", (event) => event.preventDefault());

  // Some screen readers can only click.
  function holdForThem() {
    move(true);
    setTimeout(move, HOLD_MS, false);
  }
  return [seal, button(".unseen", holdForThem, say("openCover"))];
}
