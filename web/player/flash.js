// Moves files in and out of MicroPython's file system.

import { say } from "./words.js";

const FORMAT = 1;

/** The file is gzip: a line of JSON that lists each file and its size, then the files. */
export async function fetchFlash(url = "flash.bin") {
  const response = await fetch(url);
  if (!response.ok) throw new Error(say("flashMissing", response));
  const unzipped = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  if (index.format !== FORMAT) throw new Error(say("flashForeign"));
  const files = new Map(index.files.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
  return { ...index, files };
}

export function writeFiles(FS, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes);
  }
}

/** Every file under a folder, by its whole path. */
export function readFiles(FS, folder, files = new Map()) {
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) readFiles(FS, path, files);
    else files.set(path, FS.readFile(path));
  }
  return files;
}
