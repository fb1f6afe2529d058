// Draws a view. It knows no rule, and redraws only the parts that have changed.

import { byId, fill, make, setWords } from "../shared/dom.js";
import { picturesCredit } from "../shared/pictures.js";
import { prefers } from "../shared/preferences.js";
import { say, spoken } from "../shared/words.js";
import { fitAll } from "./fit.js";
import { joinPiece, messagePiece, standingsPiece } from "./lobby.js";
import { Notes } from "./notes.js";
import {
  leadPieces,
  nightPieces,
  noticePiece,
  seatPiece,
  tilePiece,
  updateSeat,
} from "./pieces.js";

/** @type {Record<string, string>} */
const drawnFrom = {};
let notes = new Notes([]);

/** @param {TableView} view */
export function drawView(view) {
  const { seats, tiles = [], notices = [], standings = [], lead, announcement, night } = view;
  const places = Array.from({ length: view.places || 0 }, (_, at) => tiles[at]);
  const has = {
    seats: seats.length,
    cards: seats.some((seat) => seat.cards.length),
    tiles: places.length,
    night,
    notices: notices.length,
    spaces: tiles.some((tile) => tile.spaces.length),
  };
  for (const [name, some] of Object.entries(has)) {
    document.body.classList.toggle(`has-${name}`, Boolean(some));
  }
  document.body.dataset.phase = view.phase || "";
  setWords(byId("title"), view.title);
  setWords(byId("round"), view.round || "");
  setWords(byId("headline"), view.headline || "");
  part("lead", lead, leadPieces);
  part("lead-seat", lead, leadPieces);
  part("tiles", places, () => places.map(tilePiece));
  part("announcement", announcement, ({ kind, title, lines }) => [
    make("strong", title),
    make(`div.${kind}-lines`, ...lines.map((line) => make("p", line))),
  ]);
  part("notices", notices, () => notices.map(noticePiece));
  drawHands(seats, has.cards ? view.kinds || [] : []);
  part("night", night, nightPieces);
  part("empty", !seats.length && [standings, view.joined], () => [
    standings.length
      ? standingsPiece(standings)
      : messagePiece(say("The table is laid"), say("The cards appear here when a game is dealt.")),
    joinPiece(view.joined),
  ]);
  fitAll();
}

/**
 * @param {Seat[]} seats
 * @param {string[]} kinds none if the cards are real ones
 */
function drawHands(seats, kinds) {
  const dealt = new Notes(seats);
  if (dealt.deal !== notes.deal) notes = dealt;
  const credit = kinds.length && prefers("pictures") && picturesCredit();
  part("seats", [seats.map(({ name, cards }) => [name, cards]), credit], () =>
    seats.map((seat, number) => seatPiece(seat, number, kinds, notes)),
  );
  for (const [number, seat] of seats.entries()) updateSeat(byId("seats").children[number], seat);
  part("hint", kinds.length && kinds, () => [
    ...kinds.map((kind, row) => make(`b.kind-${row}`, kind)),
    make("span", say("Tap a card to cross it out, and again to star it. Only you see that.")),
  ]);
  part("credit", credit, (sources) => [say("Pictures: {sources}", { sources })]);
  byId("pictures").hidden = !picturesCredit();
}

/**
 * @param {string} title
 * @param {string} more
 */
export function drawEmpty(title, more) {
  part("empty", title, () => [messagePiece(title, more)]);
}

/** @param {string} words */
export function drawTrouble(words) {
  byId("trouble").hidden = !words;
  setWords(byId("trouble"), words);
}

/**
 * Fills an element from `source`, unless it already shows that. With no source it is emptied.
 * @template Source
 * @param {string} id
 * @param {Source | false | 0 | "" | null | undefined} source
 * @param {(source: Source) => Child[]} draw
 */
function part(id, source, draw) {
  const key = JSON.stringify([source || null, spoken.language]);
  if (drawnFrom[id] === key) return;
  drawnFrom[id] = key;
  fill(byId(id), ...(source ? draw(source) : []));
}
