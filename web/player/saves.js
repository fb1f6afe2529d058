// Keeps the flash's data folder in localStorage, whose writes are done before a tab can be killed.
// Only the tab that was opened last may write, so two tabs never mix their games.

import { forget, recall, remember, rememberedKeys } from "../shared/storage.js";
import { readFiles, writeFiles } from "./flash.js";

const DATA = "/flash/data";
const GLYPHS = `${DATA}/glyphs/`;
const OWNER = "owner";

/** @param {Uint8Array} bytes */
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
/** @type {(one: Uint8Array | undefined, other: Uint8Array) => boolean} */
const same = (one, other) =>
  one?.length === other.length && one.every((byte, at) => byte === other[at]);

export class Saves {
  #flash;
  /** @type {Files} */
  #kept = new Map();
  #token = String(crypto.getRandomValues(new Uint32Array(2)));
  #claimed = remember(OWNER, this.#token);

  /**
   * Brings back what was kept. Where the site has a file of the same name, a pack, that wins.
   * @param {Flash} flash
   * @param {Files} siteFiles
   */
  constructor(flash, siteFiles) {
    this.#flash = flash;
    flash.mkdirTree(DATA);
    for (const path of rememberedKeys().filter((key) => key.startsWith(`${DATA}/`))) {
      const bytes = toBytes(recall(path) ?? "");
      this.#kept.set(path, bytes);
      if (!siteFiles.has(path)) writeFiles(flash, [[path, bytes]]);
      else if (path.startsWith(GLYPHS) && !same(siteFiles.get(path), bytes)) {
        // A game in progress may still hold cards that a changed pack has lost.
        writeFiles(flash, [[`${path}+before`, bytes]]);
      }
    }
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
    const files = readFiles(this.#flash, DATA);
    for (const [path, bytes] of files) {
      if (same(this.#kept.get(path), bytes)) continue;
      if (!remember(path, toText(bytes))) return false;
      this.#kept.set(path, bytes);
    }
    for (const path of this.#kept.keys()) {
      if (files.has(path)) continue;
      forget(path);
      this.#kept.delete(path);
    }
    return this.#claimed;
  }
}
