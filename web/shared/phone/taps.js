// Makes a double tap count once. It goes by when the finger touched, which on a slow phone may be
// long before the page hears of it.

import { targetOf } from "../dom.js";
import { DOUBLE_TAP_MS } from "../firmware.js";

const FINGER_PX = 40;

/** @param {Element | null} element */
const controlOf = (element) => element?.closest("button, a, label, input, summary") ?? null;

/** A screen, dialog or row that comes or goes puts another control under the finger, unseen. */
export function ignoreDoubleTaps() {
  /** @type {{ control: Element | null, x: number, y: number, at: number }} */
  let last = { control: null, x: 0, y: 0, at: 0 };
  let ignoring = false;

  /** @param {PointerEvent} event */
  function repeatsLast(event) {
    if (!last.control || event.timeStamp - last.at >= DOUBLE_TAP_MS) return false;
    const underFinger = [targetOf(event), document.elementFromPoint(last.x, last.y)];
    const stillThere = underFinger.map(controlOf).includes(last.control);
    return !stillThere && Math.hypot(event.x - last.x, event.y - last.y) < FINGER_PX;
  }

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    ignoring = repeatsLast(event);
    if (ignoring) stop(event);
    else
      last = { control: controlOf(targetOf(event)), x: event.x, y: event.y, at: event.timeStamp };
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", (event) => ignoring && event.detail && stop(event), true);
}
