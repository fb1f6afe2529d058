// Starts MicroPython on the flash, then plays it, or hands it to a script under ?headless.

import { showCurtain } from "./curtain.js";
import { fetchFlash, writeFiles } from "./flash.js";
import { Glass } from "./glass.js";
import { openLanguages } from "./languages.js";
import { loadMicroPython } from "./micropython.js";
import { keepOffline } from "./offline.js";
import { play } from "./play.js";
import { ignoreDoubleTaps } from "./taps.js";
import { followViewport } from "./viewport.js";
import { fillInWords, say } from "./words.js";

const query = new URLSearchParams(location.search);

/** In decimal, because a JavaScript number could not hold 256 bits. */
function chooseSeed() {
  const asked = query.get("seed");
  if (asked === null) {
    const words = crypto.getRandomValues(new Uint32Array(8));
    return words.reduce((seed, word) => (seed << 32n) | BigInt(word), 0n).toString();
  }
  if (!/^-?\d{1,80}$/.test(asked)) throw new Error(say("badSeed"));
  return asked;
}

function script(python, glass, seed) {
  const tab = python.ScriptedTab(seed, query.get("start") ?? "null");
  globalThis.inquest = (request) => {
    const { reply, picture } = JSON.parse(tab.answer(JSON.stringify(request)));
    glass.paint(picture);
    return reply;
  };
  globalThis.inquest({ record: true });
}

async function start() {
  const seed = chooseSeed();
  const [micropython, flash, languageFiles] = await Promise.all([
    loadMicroPython({ url: "micropython.wasm", pystack: 16 * 1024, heapsize: 4 << 20 }),
    fetchFlash(),
    openLanguages(),
  ]);
  const { FS } = micropython;
  writeFiles(FS, [...flash.files, ...languageFiles]);
  FS.chdir("/flash");
  const python = micropython.pyimport("inquest_sim.frontends.browser.tab");
  const glass = new Glass(flash.width, flash.height);
  showCurtain(null);
  if (query.has("headless")) script(python, glass, seed);
  else play(python, FS, flash, glass, seed);
}

fillInWords();
followViewport();
ignoreDoubleTaps();
keepOffline();
start().catch((error) => {
  console.error(error);
  showCurtain(say("couldNotStart", { reason: error.message }), say("tryAgain"));
});
