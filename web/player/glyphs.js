// Fetches the glyphs that the device needs for Chinese, Japanese or Korean, 256 characters at a time.

import { recall, remember } from "../shared/storage.js";
import { GLYPH_BLOCKS } from "./built.js";
import { fetchFlash } from "./flash.js";

/** @type {Set<string>} those that this page has, or is fetching */
const asked = new Set();
const usedBefore = () => (recall("glyph blocks") ?? "").split(" ").filter(Boolean);

/** @param {string} character */
const blockOf = (character) => ((character.codePointAt(0) ?? 0) >> 8).toString(16);

/**
 * The files of those that are new, and within reach.
 * @param {string[]} blocks
 */
async function download(blocks) {
  const wanted = [...new Set(blocks)].filter((it) => GLYPH_BLOCKS.includes(it) && !asked.has(it));
  /** @type {[string, Uint8Array][]} */
  const files = [];
  const fetching = wanted.map(async (block) => {
    asked.add(block);
    const fetched = await fetchFlash(`glyphs/${block}.bin`).catch(() => null);
    if (!fetched) return asked.delete(block);
    files.push(...fetched.files);
    remember("glyph blocks", [...new Set([...usedBefore(), block])].join(" "));
  });
  await Promise.all(fetching);
  return files;
}

/** For the names and cards that were typed on earlier visits. */
export const glyphsUsedBefore = () => download(usedBefore());

/** @param {string} text */
export const glyphsFor = (text) => download([...text.normalize("NFC")].map(blockOf));
