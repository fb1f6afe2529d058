// Draws a QR code.

import { make } from "./dom.js";
import { generate } from "./vendor/lean-qr.js";

const QUIET_ZONE = 4; // modules

/**
 * A canvas with a pixel for each module, or null if the text is too long for a code.
 * @param {string} text
 */
export function qrCode(text) {
  const canvas = make("canvas.qr");
  try {
    generate(text).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: QUIET_ZONE });
  } catch (_) {
    return null;
  }
  return canvas;
}
