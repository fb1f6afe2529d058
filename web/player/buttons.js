// Turns fingers, the mouse, keys and a screen reader's clicks into contacts that close and open.
// The firmware alone decides what is a tap and what is a hold.

import { all, byId, openDialog, shake, targetOf } from "../shared/dom.js";
import { HOLD_MS } from "./game.js";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "up",
  ArrowLeft: "up",
  ArrowDown: "down",
  ArrowRight: "down",
  Enter: "ok",
  " ": "ok",
  Escape: "back",
  Backspace: "back",
};
const KEYS_WHILE_TYPING = ["ArrowUp", "ArrowDown", "Enter"];
const REFUSAL_MS = 1500;
let refusal = 0;

/** @param {string} button */
const keyOf = (button) => all(`[data-button=${button}]`)[0];

/**
 * Whether the focused control, or the browser, has a use of its own for this key.
 * @param {KeyboardEvent} event
 */
function isSpokenFor(event) {
  const { key, altKey, ctrlKey, metaKey, isComposing } = event;
  const target = targetOf(event);
  if (altKey || ctrlKey || metaKey || isComposing || openDialog()) return true;
  if (document.body.dataset.look !== "handheld") return true;
  if (target.matches("[type=text]")) return !KEYS_WHILE_TYPING.includes(key);
  if (target.matches("[type=checkbox]")) return key === " ";
  return target.matches("a, button:not(.key)") && KEYS[key] === "ok";
}

/**
 * Shows that a press did not count.
 * @param {string} button
 * @param {string} why
 */
export function refuse(button, why) {
  shake(keyOf(button));
  byId("refusal").textContent = why;
  clearTimeout(refusal);
  refusal = setTimeout(() => byId("refusal").replaceChildren(), REFUSAL_MS);
}

/**
 * Returns a function that lets go of them all.
 * @param {(button: string, closed: boolean) => void} move called for every change
 */
export function watchButtons(move) {
  const buttons = [...new Set(Object.values(KEYS))];

  /** @type {typeof move} */
  const set = (button, closed) => {
    const { classList } = keyOf(button);
    if (classList.contains("down") === closed) return;
    classList.toggle("down", closed);
    move(button, closed);
  };

  for (const button of buttons) watchKey(keyOf(button), (closed) => set(button, closed));
  for (const holder of all("[data-hold]")) {
    const button = holder.dataset.hold ?? "";
    holder.addEventListener("click", () => {
      set(button, true);
      setTimeout(set, HOLD_MS, button, false);
    });
  }

  const held = new Set(); // A key that a focused control took must not let go of a button.
  addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || isSpokenFor(event)) return;
    event.preventDefault();
    held.add(event.key);
    if (!event.repeat) set(KEYS[event.key], true);
  });
  addEventListener("keyup", (event) => held.delete(event.key) && set(KEYS[event.key], false));

  return () => {
    for (const button of buttons) set(button, false);
  };
}

/**
 * @param {HTMLElement} key
 * @param {(closed: boolean) => void} set
 */
function watchKey(key, set) {
  let touched = false;
  key.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    key.setPointerCapture(event.pointerId);
    touched = true;
    set(true);
  });
  for (const end of ["pointerup", "pointercancel"]) key.addEventListener(end, () => set(false));
  key.addEventListener("contextmenu", (event) => event.preventDefault());
  // Some screen readers click with no pointer.
  key.addEventListener("click", (event) => {
    if (!touched || !event.detail) for (const closed of [true, false]) set(closed);
    touched = false;
  });
}
