// Sees that the keys go to the game, in whichever look it is showing.

import { byId, targetOf } from "../shared/dom.js";

export function focusGame() {
  byId(document.body.dataset.look ?? "").focus({ preventScroll: true });
}

/** A control that was clicked would keep the focus, and take Enter and Space from the game. */
export function giveFocusBack() {
  let byPointer = false;
  for (const gesture of ["pointerdown", "keydown"]) {
    addEventListener(gesture, ({ type }) => (byPointer = type === "pointerdown"), true);
  }
  const outsideDialogs = ":is([data-opens], [data-prefer]):not(dialog *)";
  /** @param {Event} event */
  const giveBack = (event) => byPointer && targetOf(event).closest(outsideDialogs) && focusGame();
  addEventListener("click", giveBack, true);
}
