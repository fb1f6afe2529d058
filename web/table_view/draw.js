// Draws a view. It knows no rule, and redraws only the parts that have changed.

import { byId, element, fill, icon } from "./elements.js";
import { fitAll } from "./fit.js";
import { Notes } from "./notes.js";
import { dressSeat, leadPieces, noticePiece, seatPiece, tilePiece } from "./pieces.js";
import { say } from "./words.js";

const drawnFrom = {};
let notes = new Notes([]);

export const hasCards = (view) => view.seats.some((seat) => seat.cards.length);

export function drawView(view, pictures) {
  const { seats, kinds = [], tiles = [], notices = [], lead, announcement } = view;
  const places = Array.from({ length: view.places || 0 }, (_, at) => tiles[at]);
  const dealt = new Notes(seats);
  if (dealt.deal !== notes.deal) notes = dealt;
  const has = { seats: seats.length, cards: hasCards(view), tiles: places.length, pictures };
  Object.assign(has, { notices: notices.length, spaces: tiles.some((tile) => tile.spaces.length) });
  for (const name in has) document.body.classList.toggle(`has-${name}`, Boolean(has[name]));
  document.body.dataset.phase = view.phase || "";
  part("title", view.title, () => [view.title]);
  part("round", view.round, () => [view.round]);
  part("headline", view.headline, () => [view.headline]);
  part("lead", lead, () => leadPieces(lead));
  part("lead-seat", lead, () => leadPieces(lead));
  part("tiles", places, () => places.map(tilePiece));
  part("announcement", announcement, () => [
    element("strong", [], announcement.title),
    element("div", [], ...announcement.lines.map((line) => element("p", [], line))),
  ]);
  part("seats", [notes.deal, Boolean(pictures)], () =>
    seats.map((seat, number) => seatPiece(seat, number, { kinds, notes, pictures })),
  );
  part("notices", notices, () => notices.map(noticePiece));
  part("hint", has.cards && kinds, () => [
    ...kinds.map((kind, row) => element("b", [`kind-${row}`], kind)),
    element("span", [], say("hint")),
  ]);
  part("credit", has.cards && pictures && pictures.credit, () => [
    say("credit", { sources: pictures.credit }),
  ]);
  seats.forEach((seat, number) => dressSeat(byId("seats").children[number], seat));
  if (!seats.length) drawEmpty(say("waiting"), say("waitingMore"));
  fitAll();
}

export function drawEmpty(title, more) {
  fill(byId("empty"), icon("lens"), element("h2", [], title), element("p", [], more));
}

export function drawTrouble(words) {
  const trouble = byId("trouble");
  trouble.hidden = !words;
  if (trouble.textContent !== words) trouble.textContent = words;
}

function part(id, source, make) {
  const key = JSON.stringify(source || null);
  if (drawnFrom[id] === key) return;
  drawnFrom[id] = key;
  fill(byId(id), ...(source ? make() : []));
}
