// Marks what has just happened, by comparing a view with the one before it.

import { all, byId } from "../shared/dom.js";
import { cue } from "./cues.js";
import { clearStage, stage } from "./stage.js";

/** @type {(one: unknown, other: unknown) => boolean} */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** The steps of a reveal that have had the stage. Going back to one does not replay it. */
const revealed = new Set();

/**
 * Call it once the new view is drawn.
 * @param {TableView} before
 * @param {TableView} now
 */
export function showChanges(before, now) {
  const { announcement, night, tiles = [] } = now;
  if (!announcement) clearStage();
  else if (differ(announcement, before.announcement)) {
    const step = JSON.stringify([now.deal, announcement]);
    if (revealed.has(step)) clearStage();
    else stage(announcement, now.headline || "");
    if (announcement.kind === "unmasking" || announcement.kind === "win") revealed.add(step);
  }

  if (night && !before.night) cue("night");
  else if (night && before.night && night.turn && night.turn !== before.night.turn) cue("turn");

  const pieces = all(".tile", byId("tiles"));
  const earlier = before.tiles || [];
  for (const [at, { heading, placed, marked }] of tiles.entries()) {
    const old = earlier[at];
    const isNew = !old || old.heading !== heading;
    if (isNew) pieces[at].classList.add("laid");
    if (placed && (isNew || !old.placed || old.marked !== marked))
      pieces[at].classList.add("landing");
  }
  if (differ(tiles, earlier) && all(".landing").length) cue("marker");
}
