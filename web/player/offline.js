// Registers the service worker, and moves on to a new version of the site when there is one:
// at once if nobody has begun to play, and otherwise when they ask.

import { all, byId } from "../shared/dom.js";

export async function keepOffline() {
  let touched = false;
  for (const gesture of ["pointerdown", "keydown"])
    addEventListener(gesture, () => (touched = true));

  const workers = navigator.serviceWorker;
  // Without HTTPS, or where storage is forbidden, there is no worker, and the page plays online.
  const registration = await workers
    ?.register("worker.js", { updateViaCache: "none" })
    .catch(() => {});
  if (!registration) return;

  const update = () => {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };

  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    if (touched || document.hidden) byId("update").hidden = false;
    else update();
  };

  const watch = () => registration.installing?.addEventListener("statechange", offer);
  all("#update button")[0].addEventListener("click", update);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // A page on the home screen may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}
