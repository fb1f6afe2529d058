// Starts MicroPython on the flash, then plays it, or hands it to a script under ?headless.

import { fillInIcons } from "../shared/icons.js";
import { ignoreDoubleTaps } from "../shared/phone/taps.js";
import { followViewport } from "../shared/phone/viewport.js";
import { recall } from "../shared/storage.js";
import { fillInWords, say } from "../shared/words.js";
import { showCurtain } from "./curtain.js";
import { fetchFlash, writeFiles } from "./flash.js";
import { Glass } from "./glass.js";
import { glyphsUsedBefore } from "./glyphs.js";
import { openLanguages } from "./languages.js";
import { loadMicroPython } from "./micropython.js";
import { keepOffline } from "./offline.js";
import { play } from "./play.js";

const query = new URLSearchParams(location.search);

/** In decimal, because a JavaScript number could not hold 256 bits. */
function chooseSeed() {
  const asked = query.get("seed");
  if (asked === null) {
    const words = crypto.getRandomValues(new Uint32Array(8));
    return words.reduce((seed, word) => (seed << 32n) | BigInt(word), 0n).toString();
  }
  if (!/^-?\d{1,80}$/.test(asked)) throw new Error(say("?seed must be a whole number"));
  return asked;
}

/**
 * @param {Python} python
 * @param {Glass} glass
 * @param {string} seed
 */
function script(python, glass, seed) {
  const tab = python.ScriptedTab(seed, query.get("start") ?? "null");
  /** @param {object} request */
  const inquest = (request) => {
    const { reply, picture } = JSON.parse(tab.answer(JSON.stringify(request)));
    glass.paint(picture);
    return reply;
  };
  Object.assign(window, { inquest });
  inquest({ record: true });
}

async function start() {
  const seed = chooseSeed();
  const [micropython, site, languageFiles, glyphs] = await Promise.all([
    loadMicroPython({ url: "micropython.wasm", pystack: 16 * 1024, heapsize: 4 << 20 }),
    fetchFlash(),
    openLanguages(),
    glyphsUsedBefore(),
  ]);
  const flash = micropython.FS;
  writeFiles(flash, [...site.files, ...languageFiles, ...glyphs]);
  // The firmware looks for these when it first shows a card, which from Home is a while away.
  const fetching = fetchFlash("pictures/panel.bin");
  const pictures = fetching.then(({ files }) => writeFiles(flash, files)).catch(() => {});
  if (query.has("headless") || recall("/flash/data/game")) await pictures;
  flash.chdir("/flash");
  const python = micropython.pyimport("inquest_sim.frontends.browser.tab");
  const glass = new Glass(site.width, site.height);
  showCurtain("");
  if (query.has("headless")) script(python, glass, seed);
  else play(python, flash, site, glass, seed);
}

fillInIcons();
fillInWords();
showCurtain(say("Starting…"));
followViewport();
ignoreDoubleTaps();
keepOffline();
start().catch((error) => {
  console.error(error);
  const words = say("Inquest could not start: {reason}", { reason: error.message });
  showCurtain(words, say("Try again"));
});
