// Moves files in and out of MicroPython's file system.

import { gunzipSync } from "../shared/vendor/fflate.js";
import { say } from "../shared/words.js";

const FORMAT = 1;
const NEWLINE = 10;

/**
 * The file is gzip: a line of JSON that lists each file and its size, then the files.
 * @returns {Promise<Site>}
 */
export async function fetchFlash(url = "flash.bin") {
  const reply = await fetch(url);
  const { ok, status } = reply;
  if (!ok) throw new Error(say("flash.bin is missing (HTTP {status})", { status }));
  const bytes = gunzipSync(new Uint8Array(await reply.arrayBuffer()));
  let at = bytes.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  if (index.format !== FORMAT)
    throw new Error(say("flash.bin is from another version of the site"));
  const files = new Map();
  for (const [path, size] of index.files) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return { ...index, files };
}

/**
 * @param {Flash} flash
 * @param {Iterable<[string, Uint8Array]>} files
 */
export function writeFiles(flash, files) {
  for (const [path, bytes] of files) {
    flash.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    flash.writeFile(path, bytes);
  }
}

/**
 * Every file under a folder, by its whole path.
 * @param {Flash} flash
 * @param {string} folder
 * @param {Files} files
 */
export function readFiles(flash, folder, files = new Map()) {
  for (const name of flash.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (flash.isDir(flash.stat(path).mode)) readFiles(flash, path, files);
    else files.set(path, flash.readFile(path));
  }
  return files;
}
