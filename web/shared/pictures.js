// The cards' pictures. All come in one file, so fetching it tells nobody which cards are shown.

import { uncrossed } from "./crossed.js";
import { all, fill, make } from "./dom.js";
import { drawing, icon } from "./icons.js";
import { prefers } from "./preferences.js";
import { spoken } from "./words.js";

const RETRY_MS = 10000;

/**
 * @typedef {object} Pictures
 * @property {number} side
 * @property {string} credit
 * @property {Record<string, string>} cards the name of each card's picture
 * @property {Record<string, string[]>} outlines by name: a fill rule, then the paths
 */

/** @type {Pictures | null} */
let pictures = null;
let asked = false;

/** Whose pictures they are. Empty while there are none to show. */
export const picturesCredit = () => (pictures ? pictures.credit : "");

/**
 * A place for a card's picture, or nothing if they are turned off. It stays hidden until they
 * have come, which the window hears of as the event "pictures".
 * @param {string} card
 */
export function cardPicture(card) {
  if (!asked) fetchPictures();
  if (!prefers("pictures")) return null;
  const place = make("span.picture");
  place.dataset.card = uncrossed(card);
  draw(place);
  return place;
}

/** @param {HTMLElement} place */
function draw(place) {
  place.hidden = !pictures;
  if (!pictures) return;
  const card = place.dataset.card || "";
  const [fillRule, ...paths] =
    pictures.outlines[spoken.pictures[card] || pictures.cards[card]] || [];
  place.classList.toggle("ornament", !fillRule);
  fill(place, fillRule ? drawing(pictures.side, fillRule, paths) : icon("ornament"));
}

async function fetchPictures() {
  asked = true;
  try {
    const reply = await fetch("pictures/all.json");
    if (!reply.ok) return; // This handheld has no room for them.
    pictures = await reply.json();
    all(".picture").forEach(draw);
    dispatchEvent(new Event("pictures"));
  } catch (_) {
    setTimeout(fetchPictures, RETRY_MS);
  }
}
