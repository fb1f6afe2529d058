// A player's own marks on the cards. They stay in this browser, and belong to one deal.

const NOTES_KEY = "inquest table notes";
const NEXT_MARK = { "": "crossed", crossed: "starred", starred: "" };

export class Notes {
  /** A deal is known by its hands. */
  constructor(seats) {
    this.deal = JSON.stringify(seats.map((seat) => [seat.name, seat.cards]));
    this.marks = {};
    try {
      const kept = JSON.parse(localStorage.getItem(NOTES_KEY));
      if (kept.deal === this.deal) this.marks = { ...kept.marks };
    } catch (_) {
      // None yet, or this browser keeps nothing.
    }
  }

  on(place) {
    return NEXT_MARK[this.marks[place]] === undefined ? "" : this.marks[place];
  }

  advance(place) {
    this.marks[place] = NEXT_MARK[this.on(place)];
    try {
      localStorage.setItem(NOTES_KEY, JSON.stringify(this));
    } catch (_) {
      // They last until the page is closed.
    }
  }
}
