// Keeps the flash's data folder in localStorage, whose writes are done before a tab can be killed.
// Only the tab that was opened last may write, so two tabs never mix their games.

import { readFiles, writeFiles } from "./flash.js";

const DATA = "/flash/data";
const GLYPHS = `${DATA}/glyphs/`;
// Each copy of the site on one host has a device of its own. The 1 is the format.
const PREFIX = `inquest 1 ${new URL(".", location.href).pathname} `;
const OWNER = "owner";

/** Storage may be forbidden or full; then the game goes on in memory. */
function attempt(action) {
  try {
    return action(localStorage) ?? null;
  } catch {
    return undefined;
  }
}

export const recall = (key) => attempt((store) => store.getItem(PREFIX + key)) ?? null;
export const remember = (key, text) => attempt((store) => store.setItem(PREFIX + key, text)) === null;

const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const same = (one, other) => one?.length === other.length && one.every((byte, at) => byte === other[at]);

export class Saves {
  #FS;
  #kept = new Map();
  #token = String(crypto.getRandomValues(new Uint32Array(2)));
  #claimed = remember(OWNER, this.#token);

  /** Brings back what was kept. Where the site has a file of the same name, a pack, that wins. */
  constructor(FS, siteFiles) {
    this.#FS = FS;
    for (const key of attempt(Object.keys) ?? []) {
      const path = key.slice(PREFIX.length);
      if (key.startsWith(`${PREFIX}${DATA}/`)) this.#kept.set(path, toBytes(recall(path)));
    }
    FS.mkdirTree(DATA);
    writeFiles(FS, [...this.#kept].filter(([path]) => !siteFiles.has(path)));
    // A game in progress may still hold cards that a changed pack has lost.
    const outdated = ([path, bytes]) => path.startsWith(GLYPHS) && siteFiles.has(path) && !same(bytes, siteFiles.get(path));
    writeFiles(FS, [...this.#kept].filter(outdated).map(([path, bytes]) => [`${path}+before`, bytes]));
  }

  get takenOver() {
    return this.#claimed && (recall(OWNER) ?? this.#token) !== this.#token;
  }

  /** Stores what has changed. False if the browser would not take it all. */
  keep() {
    if (recall(OWNER) === null) {
      this.#kept.clear(); // The site's data has been cleared under us.
      this.#claimed = remember(OWNER, this.#token);
    }
    const files = readFiles(this.#FS, DATA);
    for (const [path, bytes] of files) {
      if (same(this.#kept.get(path), bytes)) continue;
      if (!remember(path, toText(bytes))) return false;
      this.#kept.set(path, bytes);
    }
    for (const path of this.#kept.keys()) {
      if (files.has(path)) continue;
      attempt((store) => store.removeItem(PREFIX + path));
      this.#kept.delete(path);
    }
    return this.#claimed;
  }
}
