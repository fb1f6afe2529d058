// Paints the panel's picture on the canvas.

import { byId, make } from "../shared/dom.js";

const INK = [0x1b, 0x1b, 0x1f, 0xff];
const PAPER = [0xe9, 0xe7, 0xdf, 0xff];
// Enlarged with square pixels and then smoothed to fit, type stays even at any size.
const ENLARGED = devicePixelRatio > 1 ? 4 : 2;

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Glass {
  #canvas = byId("glass", "canvas");
  #panel = make("canvas");
  #image;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.#image = new ImageData(width, height);
    Object.assign(this.#panel, { width, height });
    Object.assign(this.#canvas, { width: width * ENLARGED, height: height * ENLARGED });
  }

  /** @param {string} picture in hexadecimal: a bit a pixel, row by row, 1 for white. */
  paint(picture) {
    const [ink, paper] = new Uint32Array(Uint8Array.of(...INK, ...PAPER).buffer);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let at = 0; at < picture.length; at++) {
      const digit = parseInt(picture[at], 16);
      for (let bit = 0; bit < 4; bit++) pixels[4 * at + bit] = digit & (8 >> bit) ? paper : ink;
    }
    penOf(this.#panel).putImageData(this.#image, 0, 0);
    const context = penOf(this.#canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#panel, 0, 0, this.#canvas.width, this.#canvas.height);
  }

  clear() {
    penOf(this.#canvas).clearRect(0, 0, this.#canvas.width, this.#canvas.height);
  }
}
