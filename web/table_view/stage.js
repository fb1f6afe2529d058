// Puts a big moment in the middle of the table for a few seconds. Its words then stay in the banner.

import { byId, fill, make } from "../shared/dom.js";
import { art } from "../shared/icons.js";
import { cardPicture } from "../shared/pictures.js";
import { cue } from "./cues.js";
import { fitStage } from "./fit.js";

const ON_STAGE_MS = 5000;
const BEAT_MS = 600; // Quicker than the handheld, since the news comes up to a poll late.

let timer = 0;

/**
 * @param {Announcement} moment
 * @param {string} headline
 */
export function stage(moment, headline) {
  if (moment.kind === "count") return count(moment, 0);
  show(moment, headline);
  cue(moment.kind);
  timer = setTimeout(clearStage, ON_STAGE_MS);
}

/**
 * Each of its lines is a beat.
 * @param {Announcement} moment
 * @param {number} beat
 */
function count(moment, beat) {
  const isLast = beat === moment.lines.length - 1;
  show({ ...moment, title: moment.lines[beat], lines: [] }, moment.title);
  cue(isLast ? "lastBeat" : "beat");
  timer = isLast
    ? setTimeout(clearStage, ON_STAGE_MS)
    : setTimeout(() => count(moment, beat + 1), BEAT_MS);
}

/**
 * @param {Announcement} moment
 * @param {string} headline
 */
function show({ kind, emblem, title, lines, cards }, headline) {
  clearStage();
  const isAccusation = ["asked", "yes", "no"].includes(kind); // Its cards stay put for the answer.
  const faces = cards.map((card, row) =>
    make(`div.face.kind-${row}`, cardPicture(card), make("b", card)),
  );
  const words = make("div.lines", ...lines.map((line) => make("p", line)));
  const news = make("div.news", emblem && art(emblem), make("strong", title));
  const shown = faces.length && make("div.faces", ...faces);
  const parts = isAccusation ? [words, shown, news] : [news, shown, words];
  fill(byId("stage"), make("div.scene", headline !== title && make("h2", headline), ...parts));
  document.body.dataset.moment = kind;
  fitStage();
}

export function clearStage() {
  clearTimeout(timer);
  delete document.body.dataset.moment;
  fill(byId("stage"));
}
