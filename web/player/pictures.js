// The cards' pictures. They are no part of the first load: each is fetched when a hand shows it.

import { make } from "./dom.js";
import { preferences } from "./preferences.js";
import { spoken } from "./words.js";

let names = new Map(); // of the picture, by the card's words
let asked = false;

function dress(element) {
  const { card } = element.dataset;
  const name = Object.hasOwn(spoken.pictures ?? {}, card) ? spoken.pictures[card] : names.get(card);
  element.hidden = !name;
  if (name) element.style.setProperty("--picture", `url("pictures/${name}.svg")`);
}

async function fetchNames() {
  asked = true;
  try {
    names = new Map(Object.entries(await (await fetch("pictures/index.json")).json()));
    document.querySelectorAll(".picture").forEach(dress);
  } catch {
    addEventListener("online", () => (asked = false), { once: true }); // Words are enough till then.
  }
}

export function cardPicture(card) {
  if (!preferences.pictures) return null;
  if (!asked) fetchNames();
  const element = make("span.picture");
  element.dataset.card = card;
  dress(element);
  return element;
}
