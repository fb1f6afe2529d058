// The steps of an install. All that can refuse comes before the erase.

import { gunzipSync } from "../shared/vendor/fflate.js";
import { say } from "../shared/words.js";

/** Its message is advice that can be shown as it is. */
export class Advice extends Error {}

/**
 * @typedef {object} Page
 * @property {(doing: string, done?: number) => void} show
 * @property {(psramUnknown: boolean) => Promise<boolean>} askToErase
 * @typedef {import("./chip.js").Chip} Chip
 */

/**
 * False if the owner would not have the board erased.
 * @param {InstallableBoard} board
 * @param {SerialPort} port
 * @param {Page} page
 */
export async function install(board, port, page) {
  page.show(say("Downloading Inquest…"));
  const [image, { Chip }] = await Promise.all([download(board), import("./chip.js")]).catch(() => {
    throw new Advice(say("The download failed. Check your connection, and try again."));
  });
  const chip = new Chip(port, board.nativeUsb);
  /** @type {Promise<never>} */
  const unplugged = new Promise((_, reject) => {
    port.addEventListener("disconnect", () => reject(brokenLink()), { once: true });
  });
  try {
    return await Promise.race([examineAndWrite(chip, board, image, page), unplugged]);
  } catch (error) {
    throw error instanceof Advice ? error : brokenLink();
  } finally {
    await chip.release();
  }
}

/** @param {InstallableBoard} board */
async function download(board) {
  const reply = await fetch(`install/${board.name}.image?${board.md5}`);
  const image = gunzipSync(new Uint8Array(await reply.arrayBuffer()));
  if (image.length !== board.flashMb * 2 ** 20) throw new RangeError("cut short");
  return image;
}

/**
 * @param {Chip} chip
 * @param {InstallableBoard} board
 * @param {Uint8Array} image
 * @param {Page} page
 */
async function examineAndWrite(chip, board, image, page) {
  page.show(say("Looking at the board…"));
  const found = await chip.examine().catch((error) => {
    throw unreachable(error);
  });
  refuseAnother(board, found);
  if (await chip.holdsSavedGames(board.flashMb)) {
    throw new Advice(
      say(
        "This board already has Inquest, with data that this page would erase, so nothing was changed. To update it and keep your games, run {command}.",
        { command: "make deploy" },
      ),
    );
  }
  if (!(await page.askToErase(!found.psram))) return false;
  page.show(say("Erasing…"));
  await chip.erase();
  await chip.write(image, (done) => page.show(say("Writing… Keep the cable plugged in."), done));
  page.show(say("Checking what was written…"));
  if ((await chip.digest(image.length)) !== board.md5) {
    await chip.erase(); // Or the next try would take what was written for saved games.
    throw new Advice(say("What was written does not match. Try again, with another cable."));
  }
  return true;
}

/**
 * @param {InstallableBoard} board
 * @param {Awaited<ReturnType<Chip["examine"]>>} chip
 */
function refuseAnother(board, { name, flashSize, psram }) {
  if (name !== board.chip || flashSize !== `${board.flashMb}MB`) {
    throw new Advice(
      say(
        "This board has {found}, but the one you picked has {wanted}. Nothing was changed. Pick another board, or install with {command}.",
        {
          found: `${name}, ${flashSize?.replace("MB", " MB") ?? "? MB"}`,
          wanted: `${board.chip}, ${board.flashMb} MB`,
          command: "make deploy",
        },
      ),
    );
  }
  if (psram && board.octalPsram && !psram.includes("8MB")) {
    throw new Advice(
      say("This chip has another kind of PSRAM than the board you picked. Nothing was changed."),
    );
  }
}

/** @param {unknown} error The browser's own, if the port would not open */
function unreachable(error) {
  return new Advice(
    error instanceof DOMException
      ? say(
          "The port cannot be opened. Close any other tab or program that uses the board, such as Thonny or the Arduino IDE. On Linux, you must also be in the dialout group.",
        )
      : say(
          "The board does not answer. Hold BOOT, tap RESET and let go of BOOT. Then press Install, and pick the port again.",
        ),
  );
}

function brokenLink() {
  return new Advice(
    say("The connection was lost. Plug the board in again and press Install: it starts afresh."),
  );
}
