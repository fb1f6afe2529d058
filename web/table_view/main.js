// Picks the feed that the address asks for, and wires the page's few buttons.

import { Clock } from "./clock.js";
import { drawEmpty, drawTrouble, drawView, hasCards } from "./draw.js";
import { byId, fill, icon } from "./elements.js";
import { WINDOW_MARK, askHandheld, askingWindow, follow } from "./feeds.js";
import { TV, fitAll } from "./fit.js";
import { LINK_MARK, unpackHands } from "./link.js";
import { say, speak, spoken } from "./words.js";

const VIEW_FORMAT = 1;
const PICTURES_RETRY_MS = 10000;

const clock = new Clock();
let shown = null;
let pictures = null;
let picturesAsked = false;
let picturesWanted = true;

function show(view) {
  shown = view;
  drawView(view, picturesWanted ? pictures : null);
  if (hasCards(view) && !picturesAsked) fetchPictures();
}

async function fetchPictures() {
  picturesAsked = true;
  try {
    const reply = await fetch("pictures/all.json");
    if (!reply.ok) return; // This handheld has no room for them.
    const { side, credit, cards, outlines } = await reply.json();
    const byCard = Object.entries({ ...cards, ...spoken.pictures }).map(([words, name]) => [
      words,
      outlines[name],
    ]);
    pictures = { side, credit, outlines: new Map(byCard) };
    byId("pictures").hidden = false;
    if (shown) show(shown);
  } catch (_) {
    setTimeout(fetchPictures, PICTURES_RETRY_MS);
  }
}

async function speakAs(view, signal) {
  const before = spoken.language;
  await speak(view.language, signal);
  if (spoken.language === before) return;
  if (shown) location.reload();
  document.documentElement.lang = spoken.language.replace("_", "-");
  wireButtons();
}

const inItsLanguage = (ask) => async (tag, signal) => {
  const answer = await ask(tag, signal);
  if (answer.body) await speakAs(JSON.parse(answer.body), signal);
  return answer;
};

function take({ body, leftMs, running }) {
  if (body) {
    const view = JSON.parse(body);
    if (view.format === VIEW_FORMAT) show(view);
    else shown = null;
  }
  drawTrouble(shown ? "" : say("otherFormat"));
  clock.set(shown && shown.clock, leftMs, Boolean(running));
}

function lose() {
  if (shown) drawTrouble(say("lost"));
  clock.stop();
}

function wireButtons() {
  const [sound, wholeScreen, unfold] = ["sound", "whole-screen", "unfold"].map(byId);
  fill(sound, icon("sound")).title = say("sound");
  sound.onclick = () => sound.setAttribute("aria-pressed", clock.toggleSound());
  fill(wholeScreen, icon("corners")).title = say("wholeScreen");
  wholeScreen.hidden = !document.fullscreenEnabled;
  wholeScreen.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  fill(byId("pictures"), icon("picture")).title = say("pictures");
  byId("pictures").onclick = ({ currentTarget }) => {
    currentTarget.setAttribute("aria-pressed", (picturesWanted = !picturesWanted));
    if (shown) show(shown);
  };
  unfold.textContent = say("unfold");
  byId("middle").onclick = () => {
    const open = byId("middle").classList.toggle("unfolded");
    unfold.setAttribute("aria-expanded", open);
    unfold.textContent = open ? say("fold") : say("unfold");
  };
}

function keepAwake() {
  if (navigator.wakeLock && TV.matches && !document.hidden) {
    navigator.wakeLock.request("screen").catch(() => {});
  }
}

wireButtons();
keepAwake();
addEventListener("visibilitychange", keepAwake);
addEventListener("resize", fitAll);
addEventListener("hashchange", () => location.reload()); // the next deal's link
if (location.hash.startsWith(LINK_MARK)) {
  byId("sound").hidden = true;
  unpackHands(location.hash).then(
    (hands) => speakAs(hands).then(() => show({ ...hands, headline: say("handsOnly") })),
    () => drawEmpty(say("badLink"), say("badLinkMore")),
  );
} else {
  const inWindow = location.hash === WINDOW_MARK;
  drawEmpty(say("looking"), "");
  follow(inItsLanguage(inWindow ? askingWindow() : askHandheld), take, lose, inWindow);
}
