// The things that lie on the table: tiles, hands of cards, and pinned-up lists.

import { isCrossed, uncrossed } from "../shared/crossed.js";
import { all, button, fill, make } from "../shared/dom.js";
import { art, icon } from "../shared/icons.js";
import { cardPicture } from "../shared/pictures.js";
import { say } from "../shared/words.js";

/** @import { Notes } from "./notes.js" */

/** @param {Tile | undefined} tile */
export function tilePiece(tile) {
  if (!tile) return make("div.place");
  const spaces = tile.spaces.map((words, at) => {
    const space = make("li", make("span", words));
    if (at + 1 === tile.marked) space.setAttribute("aria-current", "true");
    return space;
  });
  const piece = make(
    `article.tile.${tile.tone}`,
    make("h2", tile.heading),
    tile.new && make("em", say("New")),
    spaces.length ? make("ol", ...spaces) : make("p", tile.words),
  );
  piece.classList.toggle("placed", tile.placed);
  piece.classList.toggle("fresh", tile.new);
  return piece;
}

/**
 * The cards alone, which seldom change within a deal. `updateSeat` adds the rest.
 * @param {Seat} seat
 * @param {number} number
 * @param {string[]} kinds
 * @param {Notes} notes
 */
export function seatPiece(seat, number, kinds, notes) {
  const rows = seat.cards.map((cards, row) => {
    const pieces = cards.map((words, at) => cardPiece(words, notes, `${number} ${row} ${at}`));
    const group = make(`div.row.kind-${row}`, ...pieces);
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", kinds[row]);
    return group;
  });
  return make("article.seat", make("header"), rows.length && make("div.hand", ...rows));
}

/**
 * @param {Element} piece
 * @param {Seat} seat
 */
export function updateSeat(piece, seat) {
  const { name, role, guilty, speaking, score, tokens = [], singled_out = [] } = seat;
  fill(
    piece.children[0],
    make("h2", name),
    role && make("strong.role", role),
    speaking && make("strong.floor", say("Speaking")),
    make("span.tokens", ...tokens.map(tokenPiece)),
    scorePiece(score),
  );
  for (const [state, holds] of Object.entries({ speaking, guilty, unmasked: role })) {
    piece.classList.toggle(state, Boolean(holds));
  }
  const wanted = singled_out.map(String);
  for (const [row, cards] of all(".row", piece).entries()) {
    for (const [at, card] of all(".card", cards).entries()) {
      card.classList.toggle("singled-out", wanted.includes(`${row},${at}`));
    }
  }
}

/** @param {[icon: string, words: string]} token */
function tokenPiece([name, words]) {
  const token = make(`span.token.${name}`, icon(name), make("span", words));
  token.title = words;
  return token;
}

/** @param {Lead} lead */
export function leadPieces({ name, role, score }) {
  return [make("small", role), make("b", name, scorePiece(score))];
}

/** @param {string | undefined} score */
function scorePiece(score) {
  if (!score) return null;
  return Object.assign(make("span.score", score), { title: say("Score: {score}", { score }) });
}

/** @param {Night} night */
export function nightPieces({ emblem, title, line, turn, lap }) {
  const names = lap.map(([name, done]) =>
    make(name === turn ? "li.turn" : done ? "li.done" : "li", done && icon("tick"), name),
  );
  return [art(emblem), make("div", make("h2", title), make("p", line), make("ol", ...names))];
}

/** @param {Notice} notice */
export function noticePiece({ title, lines }) {
  return make("section", make("h2", title), make("ul", ...lines.map((line) => make("li", line))));
}

/**
 * @param {string} dealt its words, which the game itself may have crossed out
 * @param {Notes} notes
 * @param {string} place
 */
function cardPiece(dealt, notes, place) {
  const words = uncrossed(dealt);
  const card = button(".card", advance, cardPicture(words), make("span.words", words));

  function advance() {
    notes.advance(place);
    showMark();
  }

  function showMark() {
    /** @type {Record<string, string>} */
    const labels = {
      crossed: say("{card}, crossed out", { card: words }),
      starred: say("{card}, starred", { card: words }),
    };
    card.dataset.mark = isCrossed(dealt) ? "crossed" : notes.on(place);
    card.setAttribute("aria-label", labels[card.dataset.mark] || words);
  }

  card.disabled = isCrossed(dealt);
  showMark();
  return card;
}
