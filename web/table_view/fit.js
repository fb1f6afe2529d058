// On a TV nothing scrolls: each part takes the largest type at which all of it shows.

import { all, byId } from "../shared/dom.js";

export const TV = matchMedia(
  "(min-width: 900px) and (min-height: 500px) and (orientation: landscape)",
);
const COLUMNS = [1, 1, 2, 2, 2, 3, 3, 4, 4, 3, 4, 4, 4]; // by the number of seats
const SMALLEST_UPRIGHT_REM = 1.3; // Below this, cards lie on their side, which suits long words.
const SMALLEST_NOTICE_REM = 1.05; // Below this, the lists take a second column from the tiles.
const SMALLEST_SHARE = 0.7; // of a card's usual type on a phone

/** @type {Map<Element, { size: string, first: Node | null }>} */
const lastFitted = new Map();

export function fitAll() {
  const seats = byId("seats");
  const count = seats.children.length;
  const columns = COLUMNS[count] || 5;
  seats.style.setProperty("--columns", String(columns));
  seats.style.setProperty("--rows", String(Math.ceil(count / columns)));
  document.body.classList.toggle("crowded", count > 8);
  fitHeadline();
  fit(byId("announcement"), 2);
  fit(byId("night"), 1.8);
  for (const standings of all(".standings")) fit(standings, 2);
  for (const join of all("#empty .join")) fit(join, 2);
  fitNotices();
  if (hasChanged(byId("tiles"))) fit(byId("tiles"), 2.6, ".tile, h2, ol, li, p");
  const plateRem = !seats.querySelector(".card") ? 3.4 : count > 8 ? 1.6 : 2;
  for (const plate of all("header", seats)) fit(plate, plateRem);
  if (hasChanged(seats)) {
    keepWordsWhole(all(".words", seats));
    fitCards(seats);
  }
}

export function fitHeadline() {
  fit(byId("headline"), 2.6);
}

export function fitStage() {
  shrinkToFit(byId("stage"), TV.matches ? 2.8 : 1, ".scene"); // It cannot scroll on a phone either.
}

function fitNotices() {
  document.body.classList.remove("wordy");
  if (fit(byId("notices"), 1.5) < SMALLEST_NOTICE_REM) {
    document.body.classList.add("wordy");
    fit(byId("notices"), 1.5);
  }
}

/** @param {HTMLElement} seats */
function fitCards(seats) {
  const cards = ".hand, .card, .words";
  seats.classList.remove("sideways");
  if (fit(seats, 2, cards) < SMALLEST_UPRIGHT_REM && TV.matches) {
    seats.classList.add("sideways");
    fit(seats, 1.9, cards);
  }
}

/**
 * On a phone, a card with a long word takes smaller type before that word is broken.
 * @param {HTMLElement[]} labels
 */
function keepWordsWhole(labels) {
  for (const { style } of labels)
    Object.assign(style, { fontSize: "", overflowWrap: "normal", minWidth: 0 });
  const shares = labels.map((label) => (TV.matches ? 1 : label.clientWidth / label.scrollWidth));
  labels.forEach(({ style }, at) => {
    const fontSize = shares[at] < 1 ? `${Math.max(SMALLEST_SHARE, shares[at] - 0.02)}em` : "";
    Object.assign(style, { fontSize, overflowWrap: "", minWidth: "" });
  });
}

/**
 * Since it was last asked. A TV's processor is slow, and most updates move no card.
 * @param {HTMLElement} part
 */
function hasChanged(part) {
  const { size, first } = lastFitted.get(part) || {};
  const now = { size: `${part.clientWidth} ${part.clientHeight}`, first: part.firstChild };
  lastFitted.set(part, now);
  return now.size !== size || now.first !== first;
}

/**
 * Returns the size that it chose.
 * @param {HTMLElement} part
 * @param {number} largestRem
 * @param {string} [within] selects the boxes that must not overflow, if not the part itself
 * @returns {number}
 */
function fit(part, largestRem, within) {
  part.style.fontSize = "";
  return TV.matches ? shrinkToFit(part, largestRem, within) : largestRem;
}

/** @type {typeof fit} */
function shrinkToFit(part, largestRem, within) {
  const boxes = within ? all(within, part) : [part];
  /** @param {number} rem */
  const fits = (rem) => {
    part.style.fontSize = `${rem}rem`;
    return !boxes.some(overflows);
  };
  if (fits(largestRem)) return largestRem;
  let [good, bad] = [0.4, largestRem];
  while (bad - good > 0.04) {
    const middle = (good + bad) / 2;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  fits(good);
  return good;
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}
