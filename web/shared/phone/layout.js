// Lays a screen out for a phone: what scrolls on the sheet, and what waits in the dock.

import { button, make, unseen } from "../dom.js";
import { icon } from "../icons.js";
import { cardPicture } from "../pictures.js";
import { say } from "../words.js";
import { LEADING } from "./moments.js";
import { drawRows, struck } from "./rows.js";

const SHORT_LABEL = 12; // letters: a long list of these takes two columns

/**
 * A picture can be told from across the table, so a secret has none.
 * @param {Description} view
 */
const pictureFor = (view) => (view.private_to ? undefined : cardPicture);

/** @param {string} name */
export const secretWarning = (name) =>
  say("Private to {name}. Use headphones before you read on.", { name });

/**
 * @param {Description} view
 * @param {number} index
 * @param {(event: MouseEvent) => void} onClick
 */
export function drawChoice(view, index, onClick) {
  const { label, tone, details } = view.choices[index];
  if (index < view.card_choices) {
    const picture = pictureFor(view)?.(label) ?? icon("ornament");
    return button(`.choice.face.kind-${view.card_kind}`, onClick, drawLabel(label), picture);
  }
  const rows = drawRows(details, pictureFor(view));
  const more = rows.length && make("span.details", unseen(". "), ...rows);
  return button(`.choice.${tone}`, onClick, drawLabel(label), more);
}

/**
 * "Night: narrated" is a setting and its value.
 * @param {string} label
 */
function drawLabel(label) {
  const [, name, value] = label.match(/^(.+?: )(.+)$/s) ?? [];
  if (!name) return make("span.label", struck(label));
  return make("span.label.setting", make("span", name), make("b", value));
}

/**
 * @param {Description} view
 * @param {HTMLElement[]} buttons
 * @returns {{ sheet: Child[], dock: Child }}
 */
export function layOut(view, buttons) {
  const { rows, aside, choices, private_to: owner } = view;
  // Lists, and choices with details, scroll with the words. The rest wait under the thumb.
  const docks = !view.card_choices && (view.bar || buttons.length <= 2);
  const listed = buttons.filter((each) => !docks || each.querySelector(".details"));
  const docked = buttons.filter((each) => !listed.includes(each));
  const short = choices.every(({ label, details }) => label.length <= SHORT_LABEL && !details[0]);
  const inColumns = view.card_choices > 0 || (short && choices.length > 5 && !owner);
  const poster = ["art", "big", ...Object.keys(LEADING)].includes(rows[0]?.kind);

  const drawnRows = drawRows(rows, pictureFor(view));
  const parts = {
    aside: aside.length && make("div.aside", ...drawRows(aside)),
    rows: rows.length && make(poster ? "div.rows.poster" : "div.rows", ...drawnRows),
    list: listed.length && make(inColumns ? "div.choices.short" : "div.choices", ...listed),
  };
  return {
    sheet: [
      owner && unseen(secretWarning(owner)),
      ...readingOrder(view, listed.length > 0).map((part) => parts[part]),
      !choices.length && view.wait_ms && drawWait(view.wait_ms),
    ],
    dock: docked.length && make(view.bar ? "div.choices.bar" : "div.choices", ...docked),
  };
}

/**
 * On a small phone, what is to be tapped or confirmed must not hide below what is only looked up.
 * @param {Description} view
 * @param {boolean} hasList
 * @returns {("aside" | "rows" | "list")[]}
 */
function readingOrder({ rows, card_choices, private_to: owner }, hasList) {
  if (!hasList && !rows.some(({ kind }) => kind === "legend")) return ["rows", "aside"];
  return card_choices && !owner ? ["aside", "list", "rows"] : ["aside", "rows", "list"];
}

/**
 * Shows that a screen with no choices will go on by itself.
 * @param {number} ms
 */
function drawWait(ms) {
  const wait = make("span.wait");
  wait.style.animationDuration = `${ms}ms`;
  return wait;
}
