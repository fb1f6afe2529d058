// Picks the visitor's language, and fetches it: the page's words, and the firmware's extra.

import { fetchFlash } from "./flash.js";
import { BUILT_FOR, NAMES } from "./language-list.js";
import { recall, remember } from "./storage.js";
import { ENGLISH, speak } from "./words.js";

const CHINESE = "zh";
const offered = (code) => Object.hasOwn(NAMES, code);
const downloads = new Map();
// The latest comes first. A game in progress may hold cards of any of them.
let used = (recall("languages") ?? "").split(" ").filter(offered);
if (!used.length) used = [firstChoice()];

function firstChoice() {
  const liked = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  return BUILT_FOR ?? liked.find(offered) ?? ENGLISH;
}

async function download(code) {
  if (code === ENGLISH) return { language: code, files: new Map() };
  if (!downloads.has(code)) {
    const fetchWords = async () => (await fetch(`languages/${code}.json`)).json();
    const [words, { files }] = await Promise.all([fetchWords(), fetchFlash(`languages/${code}.bin`)]);
    downloads.set(code, { ...words, language: code, files });
  }
  return downloads.get(code);
}

/** Gives the files for the flash. The page stays English if its language is out of reach. */
export async function openLanguages() {
  const fetched = await Promise.all(used.map((code) => download(code).catch(() => null)));
  if (fetched[0]) speak(fetched[0]);
  return fetched.flatMap((each) => [...(each?.files ?? [])]);
}

/** The same for one that was just chosen. Throws if it is out of reach. */
export async function changeLanguage(code) {
  const fetched = await download(code);
  used = [...new Set([code, ...used])];
  remember("languages", used.join(" "));
  speak(fetched);
  return fetched.files;
}

/** The files that the device needs to draw a name in Chinese, whatever language it speaks. */
export async function filesToShow(text) {
  if (!offered(CHINESE) || downloads.has(CHINESE) || !/\p{Script=Han}/u.test(text)) return null;
  const fetched = await download(CHINESE).catch(() => null);
  if (!fetched) return null;
  used = [...new Set([...used, CHINESE])];
  remember("languages", used.join(" "));
  return fetched.files;
}

// What a first visit fetched went past the service worker, which must have it to play offline.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  for (const code of used.filter((code) => code !== ENGLISH)) {
    for (const kind of ["json", "bin"]) fetch(`languages/${code}.${kind}`).catch(() => {});
  }
});
