// A player's own marks on the cards. They stay in this browser, and belong to one deal.

import { uncrossed } from "../shared/crossed.js";
import { recall, remember } from "../shared/storage.js";

const MARKS = ["", "crossed", "starred"];

export class Notes {
  /** @param {Seat[]} seats a deal is known by its hands */
  constructor(seats) {
    const hands = seats.map(({ name, cards }) => [name, cards.map((row) => row.map(uncrossed))]);
    this.deal = JSON.stringify(hands);
    const kept = recall("notes deal") === this.deal && recall("notes");
    /** @type {Record<string, string>} */
    this.marks = JSON.parse(kept || "{}");
  }

  /** @param {string} place */
  on(place) {
    return this.marks[place] || "";
  }

  /** @param {string} place */
  advance(place) {
    this.marks[place] = MARKS[(MARKS.indexOf(this.on(place)) + 1) % MARKS.length];
    remember("notes deal", this.deal);
    remember("notes", JSON.stringify(this.marks));
  }
}
