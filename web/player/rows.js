// The one renderer: turns the rows of any screen into HTML, for the phone view and the mirror.
// Each row is a paragraph whose text, with its unseen punctuation, reads well aloud.

import { icon, make, unseen } from "./dom.js";
import { say } from "./words.js";

const parts = (words) => words.split("\t");

/** Items that the firmware has parted with tabs. */
function items(selector, list, dress = (item) => [item]) {
  const last = list.length - 1;
  const each = (item, at) => make("span.item", ...dress(item), at < last && unseen(", "));
  return make(selector, ...list.map(each));
}

function prose(words) {
  if (!/[\t\n]/.test(words)) return [words];
  const line = (text) => (text.includes("\t") ? items("span.line.dotted", parts(text)) : make("span.line", text));
  return words.split("\n").flatMap((text, at) => [at > 0 && unseen(words.includes("\t") ? ". " : " "), line(text)]);
}

const lead = (words) => words && make("span.lead", words, unseen(": "));
const plain = ({ body }) => prose(body);
const labelled = (row) => [lead(row.lead), make("span.body", ...prose(row.body))];

function hand(row, { kinds, picture }) {
  const lines = row.body.split("\n").flatMap((cards, at) => [
    at > 0 && unseen(". "),
    kinds[at] && unseen(`${kinds[at]}: `),
    items(`span.cards.kind-${at}`, parts(cards), (card) => [picture(card), card]),
  ]);
  return [lead(row.lead), ...lines];
}

function card({ lead: heading, body: [words, marked] }) {
  const spaces = parts(words);
  if (!marked) return [lead(heading), items("span.spaces.dotted", spaces)];
  const [chosen] = spaces.splice(marked - 1, 1);
  const others = items("span.spaces.others.dotted", spaces);
  others.prepend(unseen(`. ${say("otherSpaces")} `));
  return [lead(heading), make("strong.marked", chosen), others];
}

export const KINDS = {
  text: plain,
  strong: plain,
  note: plain,
  big: plain,
  pair: labelled,
  fact: labelled,
  art: ({ body }) => [icon(`art-${body}`)],
  hand,
  legend: ({ body }) => body.split("\n").map((kind, at) => items(`span.cards.kind-${at}`, [kind])),
  card,
};

/** `picture(card)` gives an element to show beside a card's words, or nothing. */
export function drawRows(rows, picture = () => null) {
  const kinds = rows.find((row) => row.kind === "legend")?.body.split("\n") ?? [];
  return rows.map((row) => {
    const drawn = make(`p.row.${row.kind}`, ...KINDS[row.kind](row, { kinds, picture }));
    drawn.classList.toggle("spare", row.spare);
    if (row.fresh) drawn.prepend(make("span.fresh", say("fresh"), unseen(". ")));
    // A picture says nothing, and each hand names its kinds of card itself.
    if (row.kind === "art" || row.kind === "legend") drawn.setAttribute("aria-hidden", "true");
    return drawn;
  });
}

/** The rows as a screen reader should hear them. */
export const spoken = (rows) =>
  drawRows(rows)
    .filter((row) => !row.hasAttribute("aria-hidden"))
    .map((row) => row.textContent);
