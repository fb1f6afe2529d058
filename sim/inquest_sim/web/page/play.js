// Runs the handheld in real time, and joins it to the page.

import { stayAwake } from "./awake.js";
import { watchButtons } from "./buttons.js";
import { showCurtain } from "./curtain.js";
import { Mirror } from "./mirror.js";
import { Naming } from "./naming.js";
import { Speaker } from "./speaker.js";
import { Saves, recall, remember } from "./storage.js";

// MicroPython collects garbage only between calls, so a long absence is made up in pieces.
const LONGEST_CALL_MS = 5000;
const byId = (id) => document.getElementById(id);

/** Returns a function that gives the whole milliseconds since it was last called. */
function stopwatch() {
  let steady = Math.floor(performance.now());
  let wall = Date.now();
  return () => {
    const bySteady = Math.floor(performance.now()) - steady;
    const byWall = Date.now() - wall;
    steady += bySteady;
    wall += byWall;
    // The steady clock stops while a phone sleeps, and the wall's can be set back.
    return byWall - bySteady > 1000 ? byWall : bySteady;
  };
}

export function play(python, FS, flash, glass, seed) {
  const inkDelay = byId("ink-delay");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  inkDelay.checked = (recall("ink-delay") ?? String(!calm)) === "true";

  const saves = new Saves(FS, flash.files);
  const tab = python.Tab(seed, flash.pack, inkDelay.checked);
  const elapsed = stopwatch();
  const speaker = new Speaker();
  const mirror = new Mirror(() => turn(() => tab.read_secret()));
  const naming = new Naming((text) => turn(() => tab.type_name(text)));
  const letGo = watchButtons((button, closed) => turn(() => (closed ? tab.push(button) : tab.release(button))));
  let timer;
  let stopped = false;

  /** Brings the handheld up to now, does `act` to it, and shows what came of that. */
  function turn(act) {
    if (stopped) return;
    if (saves.takenOver) return stop("Inquest is open in another tab.", "Play here");
    try {
      for (let left = elapsed(), asleep = false; left > 0; ) {
        const piece = asleep ? left : Math.min(left, LONGEST_CALL_MS);
        asleep = tab.advance(piece);
        left -= piece;
      }
      const result = act?.();
      show(JSON.parse(tab.news()));
      return result;
    } catch (error) {
      console.error(error);
      stop("Inquest has stopped. The game is kept as it last stood.", "Start again");
    }
  }

  function show(news) {
    if (news.view) keep(); // What the table sees has been stored.
    if (news.picture) glass.paint(news.picture);
    if (news.view) mirror.show(news.view);
    mirror.busy = !news.settled;
    naming.follow(news.typed);
    byId("led").classList.toggle("lit", news.led);
    speaker.play(news.hz);
    stayAwake(!news.asleep);
    for (const line of news.serial) console.log(line);
    clearTimeout(timer);
    timer = setTimeout(turn, news.nap_ms);
  }

  function keep() {
    byId("unsaved").hidden = saves.keep();
  }

  function stop(why, remedy) {
    stopped = true;
    glass.clear();
    mirror.clear();
    naming.follow(null);
    speaker.play(0);
    stayAwake(false);
    showCurtain(why, remedy);
  }

  function leave() {
    letGo();
    turn(() => {
      tab.leave();
      keep();
    });
  }

  // A phone takes its picture for the app switcher after blur, and may do so before it hides us.
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : turn()));
  addEventListener("storage", () => turn());

  inkDelay.addEventListener("change", () => {
    remember("ink-delay", inkDelay.checked);
    turn(() => tab.set_ink_delay(inkDelay.checked));
  });
  byId("help").addEventListener("click", () => {
    leave();
    byId("about").showModal();
  });
  byId("close-about").addEventListener("click", () => byId("about").close());
  byId("about").addEventListener("close", () => byId("handheld").focus());
  turn();
}
