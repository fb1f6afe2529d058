// Picks the feed that the address asks for, and wires the page's few buttons.

import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { LINK_MARK, unpackHands } from "../shared/hands-link.js";
import { fillInIcons } from "../shared/icons.js";
import { poll } from "../shared/polling.js";
import { prefers, watchPreferences } from "../shared/preferences.js";
import { chime } from "../shared/sound.js";
import { WINDOW_MARK } from "../shared/table-window.js";
import { fillInWords, followLanguage, say } from "../shared/words.js";
import { Clock } from "./clock.js";
import { drawEmpty, drawTrouble, drawView } from "./draw.js";
import { askHandheld, askingWindow } from "./feeds.js";
import { fitAll, TV } from "./fit.js";

const VIEW_FORMAT = 1;

const clock = new Clock();
/** @type {TableView | null} */
let shown = null;

const redraw = () => shown && drawView(shown);

function followGame() {
  const inWindow = location.hash === WINDOW_MARK;
  const ask = inWindow ? askingWindow() : askHandheld;
  let held = "";

  /** @param {AbortSignal} signal */
  async function update(signal) {
    const { tag, body, leftMs, running } = await ask(held, signal);
    if (body) {
      const view = JSON.parse(body);
      await followLanguage(view.language, signal);
      shown = view.format === VIEW_FORMAT ? view : null;
      redraw();
    }
    held = tag;
    drawTrouble(shown ? "" : say("The handheld has another version of Inquest. Reload this page."));
    clock.set(shown && shown.clock, leftMs, running);
  }

  function lose() {
    if (shown) drawTrouble(say("The handheld is out of reach. This is how the table last stood."));
    clock.stop();
  }

  drawEmpty(say("Looking for the handheld…"), "");
  poll(update, lose, () => document.hidden && !inWindow);
}

async function showLink() {
  byId("sound").hidden = true;
  try {
    const hands = unpackHands(location.hash);
    await followLanguage(hands.language);
    shown = { ...hands, headline: hands.deal };
    redraw();
    drawTrouble(say("These cards do not follow the game. After a new deal, scan the new code."));
  } catch (_) {
    drawEmpty(say("This link is cut short or damaged"), say("Scan the code again."));
  }
}

function wireButtons() {
  watchPreferences((name) => {
    if (name === "sound" && prefers(name)) chime([880]);
    redraw();
  });
  byId("whole-screen").hidden = !document.fullscreenEnabled;
  byId("whole-screen").onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  byId("middle").onclick = () => {
    const open = byId("middle").classList.toggle("unfolded");
    byId("unfold").setAttribute("aria-expanded", String(open));
  };
}

fillInIcons();
fillInWords();
wireButtons();
stayAwake(TV.matches);
addEventListener("pictures", redraw);
addEventListener("resize", () => {
  stayAwake(TV.matches);
  fitAll();
});
addEventListener("hashchange", () => location.reload()); // the next deal's link
if (location.hash.startsWith(LINK_MARK)) showLink();
else followGame();
byId("too-old").remove();
