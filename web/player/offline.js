// Registers the service worker, and moves on to a new version of the site when there is one:
// at once if nobody has begun to play, and otherwise when they ask.

let toldOfGame = false;

/** The table view is no part of the first load, but should work offline once there is a game. */
export function keepTheRest() {
  if (toldOfGame) return;
  toldOfGame = true;
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage("keep the rest"));
}

export async function keepOffline() {
  let touched = false;
  for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => (touched = true));

  const workers = navigator.serviceWorker;
  // Without HTTPS, or where storage is forbidden, there is no worker, and the page plays online.
  const registration = await workers?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
  if (!registration) return;

  function update() {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }

  function offer() {
    if (!registration.waiting || !workers.controller) return;
    if (touched || document.hidden) document.getElementById("update").hidden = false;
    else update();
  }

  const watch = () => registration.installing?.addEventListener("statechange", offer);
  document.querySelector("#update button").addEventListener("click", update);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // A page on the home screen may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}
