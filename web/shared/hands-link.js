// The hands of one deal, packed into the fragment of a link, which no server ever sees.

import { unzlibSync, zlibSync } from "./vendor/fflate.js";

export const LINK_MARK = "#hands=";
const FORMAT = 1;
const LONGEST_UNPACKED = 100000;

/** @param {TableView} view */
export function packHands({ seats, title, kinds, language = "en", deal = "" }) {
  const hands = seats.map((seat) => [seat.name, ...seat.cards.map((row) => row.join("\t"))]);
  const text = JSON.stringify([FORMAT, title, kinds, hands, language, deal]);
  const letters = btoa(String.fromCharCode(...zlibSync(new TextEncoder().encode(text))));
  return LINK_MARK + letters.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/**
 * Throws if the fragment is not one that `packHands` made.
 * @param {string} fragment
 * @returns {TableView}
 */
export function unpackHands(fragment) {
  const letters = atob(fragment.slice(LINK_MARK.length).replace(/-/g, "+").replace(/_/g, "/"));
  const packed = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  const bytes = unzlibSync(packed, { out: new Uint8Array(LONGEST_UNPACKED) });
  const text = new TextDecoder().decode(bytes);
  const [format, title, kinds, hands, language = "en", deal = ""] = JSON.parse(text);
  if (format !== FORMAT) throw new RangeError("another format");
  const seats = /** @type {string[][]} */ (hands).map(([name, ...rows]) => ({
    name: String(name),
    cards: rows.map((row) => row.split("\t")),
  }));
  const words = { title: String(title), language: String(language), deal: String(deal) };
  return { ...words, kinds: kinds.map(String), seats };
}
