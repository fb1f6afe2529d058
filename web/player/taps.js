// The firmware guards its own choices against a double tap. This does so for the rest of the page.

export const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

const controlOf = (element) => element?.closest("button, a, label, input, summary");

/** A dialog or a row that comes or goes puts another control under the finger, unseen. */
export function ignoreDoubleTaps() {
  let last = null;
  let ignoring = false;

  function repeatsLast({ target, x, y }) {
    if (!last?.control || performance.now() - last.at >= DOUBLE_TAP_MS) return false;
    const stillThere = [target, document.elementFromPoint(last.x, last.y)].map(controlOf).includes(last.control);
    return !stillThere && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
  }

  function stop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function onPress(event) {
    ignoring = repeatsLast(event);
    if (ignoring) stop(event);
    else last = { control: controlOf(event.target), x: event.x, y: event.y, at: performance.now() };
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", (event) => ignoring && event.detail && stop(event), true);
}
