// Turns the rows of any screen into HTML. Each is a paragraph whose text, with its unseen
// punctuation, reads well aloud.

import { isCrossed, uncrossed } from "../crossed.js";
import { make, unseen } from "../dom.js";
import { art } from "../icons.js";
import { say } from "../words.js";
import { MOMENTS } from "./moments.js";

/**
 * @typedef {(card: string) => Child} Picture gives what to show beside a card's words
 * @typedef {{ kinds: string[], picture?: Picture }} Setting
 * @typedef {(row: Row, setting: Setting) => Child[]} Draw
 */

/** @param {string} words */
const parts = (words) => words.split("\t");
/** @param {Row} row */
const lines = (row) => String(row.body).split("\n");

/** @param {string} words */
export const struck = (words) =>
  isCrossed(words) ? make("s", uncrossed(words), unseen(` (${say("crossed out")})`)) : words;

/**
 * Items that the firmware has parted with tabs.
 * @param {string} selector
 * @param {string[]} list
 * @param {Picture} [picture]
 */
function items(selector, list, picture) {
  const drawn = list.map((item, at) =>
    make("span.item", picture?.(item), struck(item), at < list.length - 1 && unseen(", ")),
  );
  return make(selector, ...drawn);
}

/**
 * @param {Row} row
 * @returns {Child[]}
 */
function prose(row) {
  const words = String(row.body);
  if (!/[\t\n]/.test(words)) return [words];
  return lines(row).flatMap((line, at) => [
    at > 0 && unseen(words.includes("\t") ? ". " : " "),
    line.includes("\t") ? items("span.line.dotted", parts(line)) : make("span.line", line),
  ]);
}

/** @param {Row} row */
const lead = (row) => row.lead && make("span.lead", struck(row.lead), unseen(": "));
/** @param {Row} row */
const labelled = (row) => [lead(row), make("span.body", ...prose(row))];

/**
 * @param {Row} row
 * @param {Setting} setting
 */
function hand(row, { kinds, picture }) {
  const cards = lines(row).flatMap((line, at) => [
    at > 0 && unseen(". "),
    kinds[at] && unseen(`${kinds[at]}: `),
    items(`span.cards.kind-${at}`, parts(line), picture),
  ]);
  return [lead(row), ...cards];
}

/** @param {Row} row */
function card(row) {
  const [words, marked] = /** @type {[string, number | null]} */ (row.body);
  const spaces = parts(words);
  if (!marked) return [lead(row), items("span.spaces.dotted", spaces)];
  const [chosen] = spaces.splice(marked - 1, 1);
  const others = items("span.spaces.others.dotted", spaces);
  others.prepend(unseen(`. ${say("Not marked:")} `));
  return [lead(row), make("strong.marked", chosen), others];
}

/** @type {Record<string, Draw>} */
export const KINDS = {
  text: prose,
  strong: prose,
  note: prose,
  big: prose,
  pair: labelled,
  fact: labelled,
  art: (row) => [art(Number(row.body))],
  hand,
  legend: (row) => lines(row).map((kind, at) => items(`span.cards.kind-${at}`, [kind])),
  card,
  ...MOMENTS,
};

/**
 * @param {Row[]} rows
 * @param {Picture} [picture]
 */
export function drawRows(rows, picture) {
  const kinds = rows.filter((row) => row.kind === "legend").flatMap(lines);
  return rows.map((row) => {
    const drawn = make(`p.row.${row.kind}`, ...KINDS[row.kind](row, { kinds, picture }));
    drawn.classList.toggle("spare", row.spare);
    if (row.fresh) drawn.prepend(make("span.fresh", say("New"), unseen(". ")));
    // A picture says nothing, and each hand names its kinds of card itself.
    if (row.kind === "art" || row.kind === "legend") drawn.setAttribute("aria-hidden", "true");
    return drawn;
  });
}

/**
 * The rows as a screen reader should hear them.
 * @param {Row[]} rows
 */
export const spokenRows = (rows) =>
  drawRows(rows)
    .filter((row) => !row.hasAttribute("aria-hidden"))
    .map((row) => row.textContent);
