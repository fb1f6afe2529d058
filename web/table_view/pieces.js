// The things that lie on the table: tiles, hands of cards, and pinned-up lists.

import { drawing, element, fill, icon } from "./elements.js";
import { say } from "./words.js";

export function tilePiece(tile) {
  if (!tile) return element("div", ["place"]);
  const spaces = tile.spaces.map((words, at) => {
    const space = element("li", [], element("span", [], words));
    if (at + 1 === tile.marked) space.setAttribute("aria-current", "true");
    return space;
  });
  return element(
    "article",
    ["tile", tile.tone, tile.placed && "placed", tile.new && "fresh"],
    element("h2", [], tile.heading),
    tile.new && element("em", [], say("fresh")),
    spaces.length ? element("ol", [], ...spaces) : element("p", [], tile.words),
  );
}

/** The cards alone, which last the whole deal. `dressSeat` adds all that changes. */
export function seatPiece(seat, number, { kinds, notes, pictures }) {
  const rows = seat.cards.map((cards, row) => {
    const pieces = cards.map((words, at) =>
      cardPiece(words, pictures, notes, `${number} ${row} ${at}`),
    );
    const group = element("div", ["row", `kind-${row}`], ...pieces);
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", kinds[row]);
    return group;
  });
  return element(
    "article",
    ["seat"],
    element("header"),
    rows.length && element("div", ["hand"], ...rows),
  );
}

export function dressSeat(
  piece,
  { name, role, guilty, speaking, score, tokens = [], singled_out = [] },
) {
  fill(
    piece.firstChild,
    element("h2", [], name),
    role && element("strong", ["role"], role),
    speaking && element("strong", ["floor"], say("speaking")),
    element("span", ["tokens"], ...tokens.map(tokenPiece)),
    scorePiece(score),
  );
  for (const [state, holds] of Object.entries({ speaking, guilty, unmasked: role })) {
    piece.classList.toggle(state, Boolean(holds));
  }
  const wanted = singled_out.map(String);
  piece.querySelectorAll(".row").forEach(({ children }, row) => {
    [...children].forEach((card, at) =>
      card.classList.toggle("singled-out", wanted.includes(`${row},${at}`)),
    );
  });
}

function tokenPiece([name, words]) {
  const token = element("span", ["token", name], icon(name), element("span", [], words));
  token.title = words;
  return token;
}

export function leadPieces({ name, role, score }) {
  return [element("small", [], role), element("b", [], name, scorePiece(score))];
}

function scorePiece(score) {
  if (!score) return null;
  const piece = element("span", ["score"], score);
  piece.title = say("points", { score });
  return piece;
}

export function noticePiece({ title, lines }) {
  const items = lines.map((line) => element("li", [], line));
  return element("section", [], element("h2", [], title), element("ul", [], ...items));
}

function picturePiece(words, { side, outlines }) {
  const [fillRule, ...paths] = outlines.get(words) || [];
  return fillRule ? drawing(side, fillRule, paths) : icon("ornament");
}

function cardPiece(words, pictures, notes, place) {
  const picture = pictures && picturePiece(words, pictures);
  const card = element("button", ["card"], picture, element("span", [], words));
  const showMark = () => {
    const mark = (card.dataset.mark = notes.on(place));
    card.setAttribute("aria-label", mark ? say(mark, { card: words }) : words);
  };
  card.onclick = () => {
    notes.advance(place);
    showMark();
  };
  showMark();
  return card;
}
