// The button on a cover: a wax seal to hold.

import { button, make } from "../dom.js";
import { DOUBLE_TAP_MS } from "../firmware.js";
import { say } from "../words.js";

const KEYS = ["Enter", " "];
let letGo = () => {};

/** Also for when the seal is gone: a browser may not report the end of a touch on it. */
export const releaseSeal = () => letGo();
for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) {
  addEventListener(end, releaseSeal);
}

/**
 * @param {string} label
 * @param {(held: boolean) => void} hold called as the finger comes and goes
 * @param {() => void} open for a screen reader that can only click
 */
export function drawSeal(label, hold, open) {
  const hint = make("span.label", label);
  const remind = () => {
    hint.textContent = say("Keep holding");
  };
  const seal = button(".seal", remind, make("span.wax", say("OK")), hint);
  let liftedAt = -Infinity;

  function begin() {
    seal.classList.add("held");
    hold(true);
  }

  /** A hold straight after a tap would be refused as a double tap, so it begins a moment late. */
  function press() {
    const wait = liftedAt + DOUBLE_TAP_MS - performance.now();
    const late = wait > 0 ? setTimeout(begin, wait) : 0;
    letGo = () => {
      letGo = () => {};
      clearTimeout(late);
      liftedAt = performance.now();
      seal.classList.remove("held");
      hold(false);
    };
    if (!late) begin();
  }

  seal.addEventListener("pointerdown", (event) => event.button === 0 && press());
  seal.addEventListener("keydown", ({ key, repeat }) => KEYS.includes(key) && !repeat && press());
  seal.addEventListener("contextmenu", (event) => event.preventDefault());
  return [seal, button(".unseen", open, say("Open without holding"))];
}
