// Reads just enough of a board's littlefs to tell whether Inquest has saved anything there.
// A folder is a chain of pairs of blocks. Each block is a log of tags, each XORed with the last.

export const FILE_SYSTEM = 0x200000;
export const BLOCK = 4096;

const FOLDER_NAME = 0x002;
const CONTINUED_IN = 0x601;
const END_OF_COMMIT = 0x500;
const DELETED = 0x3ff; // in place of a length

/**
 * It errs towards yes: a folder that was deleted stays in the log for a time.
 * @param {(block: number) => Promise<Uint8Array>} readBlock
 * @param {number} blockCount
 */
export async function holdsSavedGames(readBlock, blockCount) {
  const folders = new Set();
  const rootBlocks = new Set([0, 1]); // It grows as it is walked.
  for (const number of rootBlocks) {
    for (const { type, data } of tagsIn(await readBlock(number))) {
      if (type === FOLDER_NAME) folders.add(new TextDecoder().decode(data));
      if (type === CONTINUED_IN && data.byteLength === 8) {
        const pair = [data.getUint32(0, true), data.getUint32(4, true)];
        for (const next of pair) if (next < blockCount) rootBlocks.add(next);
      }
    }
  }
  return folders.has("data") && (folders.has("slot_a") || folders.has("slot_b"));
}

/** @param {Uint8Array} block */
function* tagsIn(block) {
  const view = new DataView(block.buffer, block.byteOffset, block.length);
  let last = ~0;
  for (let at = 4; at + 4 <= block.length; ) {
    const tag = view.getInt32(at) ^ last;
    const type = tag >>> 20;
    const length = (tag & DELETED) === DELETED ? 0 : tag & DELETED;
    if (tag < 0 || at + 4 + length > block.length) return;
    yield { type, data: new DataView(block.buffer, block.byteOffset + at + 4, length) };
    // The last tag of a commit says how the next one will look while it is still unwritten.
    last = (type & 0x780) === END_OF_COMMIT ? tag ^ ((type & 1) << 31) : tag;
    at += 4 + length;
  }
}
