// Keeps the screen lit. The browser drops the lock whenever the tab is hidden, and may refuse it.

let wanted = false;
let lock = null; // a promise, from the request until the release

export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (awake) request();
  else lock?.then((held) => held?.release());
}

function request() {
  if (!wanted || lock || document.hidden || !navigator.wakeLock) return;
  const forget = () => (lock = null);
  lock = navigator.wakeLock.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
}

// Safari grants the lock only in answer to a touch.
for (const chance of ["visibilitychange", "pointerup", "keyup"]) document.addEventListener(chance, request);
