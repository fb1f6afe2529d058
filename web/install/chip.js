// Talks to the chip's ROM loader through esptool-js.

import { ESPLoader, Transport } from "./esptool.js";
import { BLOCK, FILE_SYSTEM, holdsSavedGames } from "./littlefs.js";

const BAUD = 230_400; // One CrowPanel is reported to fail flash reads at any higher rate.
const ROM_BAUD = 115_200; // The chip's own USB port has no rate, so there is none to change.
const PATIENCE_MS = 3000;
const SUPERBLOCK = 2 * BLOCK;

export class Chip {
  /**
   * @param {SerialPort} port
   * @param {boolean} nativeUsb
   */
  constructor(port, nativeUsb) {
    this.transport = new Transport(port, false);
    this.loader = new ESPLoader({
      transport: this.transport,
      baudrate: nativeUsb ? ROM_BAUD : BAUD,
    });
  }

  /** Resets it into its loader, and asks what it is. The fuses know only of PSRAM inside it. */
  async examine() {
    await this.loader.main();
    const features = await this.loader.chip.getChipFeatures(this.loader);
    return {
      name: this.loader.chip.CHIP_NAME,
      flashSize: await this.loader.detectFlashSize(),
      psram: features.find((feature) => feature.trim().startsWith("Embedded PSRAM")),
    };
  }

  /** @param {number} flashMb */
  holdsSavedGames(flashMb) {
    const readBlock = async (/** @type {number} */ number) => {
      const block = await this.loader.readFlash(FILE_SYSTEM + number * BLOCK, BLOCK);
      await this.transport.read(PATIENCE_MS); // A digest follows, which esptool-js leaves unread.
      return block;
    };
    return holdsSavedGames(readBlock, (flashMb * 2 ** 20 - FILE_SYSTEM) / BLOCK);
  }

  erase() {
    return this.loader.eraseFlash();
  }

  /**
   * On a flash that has just been erased.
   * @param {Uint8Array} image
   * @param {(done: number) => void} onProgress from 0 to 1
   */
  write(image, onProgress) {
    // The file system's first blocks go last, so a broken install never passes for saved games.
    const parts = [
      usedPart(image, 0, FILE_SYSTEM),
      usedPart(image, FILE_SYSTEM + SUPERBLOCK, image.length),
      usedPart(image, FILE_SYSTEM, FILE_SYSTEM + SUPERBLOCK),
    ];
    const shares = [0, 0.65, 1, 1]; // MicroPython is about two thirds of what is sent.
    return this.loader.writeFlash({
      fileArray: parts,
      flashSize: "keep",
      flashMode: "keep",
      flashFreq: "keep",
      compress: true,
      reportProgress: (part, written, total) =>
        onProgress(shares[part] + ((shares[part + 1] - shares[part]) * written) / total),
    });
  }

  /** @param {number} size */
  digest(size) {
    return this.loader.flashMd5sum(0, size);
  }

  /** Restarts it and frees the port. After a pulled cable, neither would ever finish. */
  async release() {
    const leave = async () => {
      await this.loader.after("hard_reset").catch(() => {});
      await this.transport.disconnect().catch(() => {});
    };
    await Promise.race([leave(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
}

/**
 * That stretch of the image, less the erased blocks at either end.
 * @param {Uint8Array} image
 * @param {number} start
 * @param {number} end
 */
function usedPart(image, start, end) {
  const isErased = (/** @type {number} */ at) =>
    image.subarray(at, at + BLOCK).every((byte) => byte === 0xff);
  while (start < end && isErased(start)) start += BLOCK;
  while (start < end && isErased(end - BLOCK)) end -= BLOCK;
  return { address: start, data: image.subarray(start, end) };
}
