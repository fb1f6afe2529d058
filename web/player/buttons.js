// Turns fingers, the mouse, keys and a screen reader's clicks into contacts that close and open.
// The firmware alone decides what is a tap and what is a hold.

import { byId, shake } from "./dom.js";
import { say } from "./words.js";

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
export const HOLD_MS = 800;
const REFUSAL_MS = 1500;
let refusal;

/** Whether the focused control, or the browser, has a use of its own for this key. */
function isSpokenFor({ key, target, altKey, ctrlKey, metaKey, isComposing }) {
  if (altKey || ctrlKey || metaKey || isComposing || document.querySelector("dialog[open]")) return true;
  if (document.body.dataset.look !== "handheld") return true;
  if (target.matches("[type=text]")) return !KEYS_WHILE_TYPING.includes(key);
  if (target.matches("[type=checkbox]")) return key === " ";
  return target.matches("a, button:not(.key)") && KEYS[key] === "ok";
}

/** Shows that a press did not count. */
export function refuse(button, why = say("tooSoon")) {
  shake(document.querySelector(`[data-button=${button}]`));
  byId("refusal").textContent = why;
  clearTimeout(refusal);
  refusal = setTimeout(() => (byId("refusal").textContent = ""), REFUSAL_MS);
}

/** Calls `move(button, closed)` for every change. Returns a function that lets go of them all. */
export function watchButtons(move) {
  const keys = new Map([...document.querySelectorAll(".key")].map((key) => [key.dataset.button, key]));

  function set(button, closed) {
    const { classList } = keys.get(button);
    if (classList.contains("down") === closed) return;
    classList.toggle("down", closed);
    move(button, closed);
  }

  for (const [button, key] of keys) {
    let touched = false;
    key.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      key.setPointerCapture(event.pointerId);
      touched = true;
      set(button, true);
    });
    for (const end of ["pointerup", "pointercancel"]) key.addEventListener(end, () => set(button, false));
    key.addEventListener("contextmenu", (event) => event.preventDefault());
    // Some screen readers click with no pointer.
    key.addEventListener("click", (event) => {
      if (!touched || !event.detail) for (const closed of [true, false]) set(button, closed);
      touched = false;
    });
  }

  for (const holder of document.querySelectorAll("[data-hold]")) {
    holder.addEventListener("click", () => {
      set(holder.dataset.hold, true);
      setTimeout(set, HOLD_MS, holder.dataset.hold, false);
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

  return () => keys.forEach((_, button) => set(button, false));
}
