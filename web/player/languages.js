// Picks the visitor's language, and fetches it: the page's words, and the firmware's extra.

import { recall, remember } from "../shared/storage.js";
import { ENGLISH, fetchLanguage, speak } from "../shared/words.js";
import { BUILT_FOR, NAMES, OWN_WORDS } from "./built.js";
import { fetchFlash } from "./flash.js";

const IN_ENGLISH = { language: ENGLISH, words: OWN_WORDS, pictures: {}, files: new Map() };

/** @param {string} code */
const offered = (code) => Object.hasOwn(NAMES, code);
/** @type {Map<string, Language & { files: Files }>} */
const downloads = new Map([[ENGLISH, IN_ENGLISH]]);
// The latest comes first. A game in progress may hold cards of any of them.
let used = (recall("languages") ?? "").split(" ").filter(offered);
if (!used.length) used = [firstChoice()];

function firstChoice() {
  const liked = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  return BUILT_FOR ?? liked.find(offered) ?? ENGLISH;
}

/**
 * Null if it is out of reach.
 * @param {string} code
 */
async function download(code) {
  if (!downloads.has(code)) {
    const both = Promise.all([fetchLanguage(code), fetchFlash(`languages/${code}.bin`)]);
    await both
      .then(([words, { files }]) => downloads.set(code, { ...words, files }))
      .catch(() => {});
  }
  return downloads.get(code) ?? null;
}

/** Gives the files for the flash. The page stays English if its language is out of reach. */
export async function openLanguages() {
  const fetched = await Promise.all(used.map(download));
  speak(fetched[0] ?? IN_ENGLISH);
  return fetched.flatMap((each) => [...(each?.files ?? [])]);
}

/**
 * The same for one that was just chosen. Null if it is out of reach.
 * @param {string} code
 */
export async function changeLanguage(code) {
  const fetched = await download(code);
  if (!fetched) return null;
  used = [...new Set([code, ...used])];
  remember("languages", used.join(" "));
  speak(fetched);
  return fetched.files;
}

// What a first visit fetched went past the service worker, which must have it to play offline.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  for (const code of used.filter((code) => code !== ENGLISH)) {
    for (const kind of ["json", "bin"]) fetch(`languages/${code}.${kind}`).catch(() => {});
  }
});
