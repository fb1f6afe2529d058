// Picks the feed that the address asks for, and wires the page's few buttons.

import { stayAwake } from "../shared/awake.js";
import { byId, fill } from "../shared/dom.js";
import { LINK_MARK, unpackHands } from "../shared/hands-link.js";
import { fillInIcons } from "../shared/icons.js";
import { poll } from "../shared/polling.js";
import { prefers, watchPreferences } from "../shared/preferences.js";
import { startAudio } from "../shared/sound.js";
import { WINDOW_MARK } from "../shared/table-window.js";
import { fillInWords, followLanguage, say } from "../shared/words.js";
import { showChanges } from "./changes.js";
import { Clock } from "./clock.js";
import { cue } from "./cues.js";
import { drawEmpty, drawTrouble, drawView } from "./draw.js";
import { askHandheld, askingWindow } from "./feeds.js";
import { fitAll, fitStage, TV } from "./fit.js";
import { HAS_SEATS, joinPiece } from "./lobby.js";
import { clearStage } from "./stage.js";

const VIEW_FORMAT = 1;

const clock = new Clock();
/** @type {TableView | null} */
let shown = null;

const isInHiddenFrame = () => Boolean(frameElement && frameElement.hasAttribute("hidden"));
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
      const before = shown;
      shown = view.format === VIEW_FORMAT ? view : null;
      redraw();
      if (before && shown) showChanges(before, shown);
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
  if (prefers("sound")) askForSound();
  poll(update, lose, () => !inWindow && (document.hidden || isInHiddenFrame()));
}

async function askForSound() {
  byId("sound-hint").hidden = false;
  await startAudio();
  byId("sound-hint").hidden = true;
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
    if (name === "sound") cue("on");
    redraw();
  });
  byId("stage").onclick = clearStage;
  byId("join").hidden = !HAS_SEATS;
  byId("join").onclick = () => fill(byId("joining"), !byId("joining").firstChild && joinPiece());
  byId("joining").onclick = () => fill(byId("joining"));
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

document.body.classList.toggle("framed", Boolean(frameElement)); // in a seat's page
fillInIcons();
fillInWords();
wireButtons();
stayAwake(TV.matches);
addEventListener("pictures", redraw);
addEventListener("resize", () => {
  stayAwake(TV.matches);
  fitAll();
  fitStage();
});
addEventListener("hashchange", () => location.reload()); // the next deal's link
if (location.hash.startsWith(LINK_MARK)) showLink();
else followGame();
byId("too-old").remove();
