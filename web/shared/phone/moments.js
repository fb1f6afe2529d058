// Draws the rows that stage a big moment: a role, cards face up, an answer, the winners.

import { make, unseen } from "../dom.js";
import { art, icon } from "../icons.js";
import { say } from "../words.js";

/** @import { Draw } from "./rows.js" */

/** @param {Row["body"]} words */
const parts = (words) => String(words).split("\t").filter(Boolean);

/** @type {Draw} */
const headed = ({ emblem, lead, body }) => [
  art(emblem),
  lead && make("span.lead", lead, unseen(". ")),
  make("span.body", parts(body).join(", ")),
];

/** @type {Draw} */
function faceUp({ lead, body, emblem }, { picture }) {
  const labels = String(lead).split("\t");
  return parts(body).map((card, at) =>
    make(
      `span.face.kind-${labels[at] ? at : 0}`,
      labels[at] && make("span.lead", labels[at], unseen(": ")),
      // A secret has no pictures, and then no sign in their place either: every role looks alike.
      picture ? (emblem ? make("span.picture", art(emblem)) : picture(card)) : icon("ornament"),
      make("b", card, unseen(". ")),
    ),
  );
}

/** @type {Draw} */
function badges({ body }) {
  const [held, spent] = String(body).split("\n").map(parts);
  /** @type {(names: string[], sign: string, heading: string) => Child[]} */
  const group = (names, sign, heading) => [
    names.length && unseen(`${heading}: `),
    ...names.map((name) => make(`span.item.${sign}`, icon(sign), name, unseen(". "))),
  ];
  return [
    ...group(held, "badge", say("Badges held")),
    ...group(spent, "spent", say("Badges spent")),
  ];
}

/** These lead a screen, and take the room that its other rows leave. */
export const LEADING = { role_card: headed, verdict: headed, winners: headed, banner: headed };
export const MOMENTS = { ...LEADING, face_up: faceUp, badges };
