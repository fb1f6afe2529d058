// The install page: pick a board, plug it in, and press Install.

import { byId, fill, make, setWords } from "../shared/dom.js";
import { recall } from "../shared/storage.js";
import { followLanguage, say } from "../shared/words.js";
import { Advice, install } from "./installing.js";

const installButton = byId("install", "button");
const progress = byId("progress", "progress");
const question = byId("erase", "dialog");

/** @type {InstallableBoard | undefined} */
let picked;

/** @param {InstallableBoard} board */
function card(board) {
  const picture = Object.assign(make("img"), { src: `install/${board.name}.svg`, alt: "" });
  const tick = Object.assign(make("input"), { type: "radio", name: "board" });
  tick.addEventListener("change", () => pick(board));
  return make("label.choice.board", picture, tick, board.title);
}

/** @param {InstallableBoard} [board] */
function pick(board) {
  picked = board;
  byId("boot-button").hidden = !board?.nativeUsb;
  byId("done").hidden = true;
  setWords(byId("problem"), obstacle());
  installButton.disabled = !board || obstacle() !== "";
}

function obstacle() {
  if (!isSecureContext)
    return say("Installing works only on a page whose address starts with https.");
  if (!navigator.serial) {
    return say(
      "This browser cannot reach a USB port. Open this page in Chrome or Edge on a computer.",
    );
  }
  if (picked && !picked.md5) {
    return say(
      "This site was built without the MicroPython file for this board. Install with {command} instead.",
      { command: `make deploy BOARD=${picked.name}` },
    );
  }
  return "";
}

/**
 * @param {string} doing
 * @param {number} [done] from 0 to 1, if that is known
 */
function show(doing, done) {
  setWords(byId("doing"), doing);
  const begins = progress.hidden;
  progress.hidden = !doing;
  if (begins) progress.scrollIntoView({ block: "center" });
  if (done === undefined) progress.removeAttribute("value");
  else progress.value = done;
}

/**
 * @param {boolean} psramUnknown
 * @returns {Promise<boolean>}
 */
function askToErase(psramUnknown) {
  byId("psram-unknown").hidden = !psramUnknown;
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue === "erase"), {
      once: true,
    });
  });
}

async function choosePort() {
  const port = await navigator.serial.requestPort().catch(() => {});
  if (port) return port;
  throw new Advice(
    say(
      "No port was picked. If the board was not in the list, try another cable. Windows may also need the CH340 or CP210x driver.",
    ),
  );
}

/** @param {InstallableBoard} board */
async function installOn(board) {
  pick(board);
  setBusy(true);
  try {
    if (await install(board, await choosePort(), { show, askToErase })) {
      byId("first-screen", "img").src = `install/${board.name}.png`;
      byId("done").hidden = false;
      byId("done").focus();
    }
  } catch (error) {
    if (!(error instanceof Advice)) throw error;
    setWords(byId("problem"), error.message);
    byId("problem").scrollIntoView({ block: "center" });
  } finally {
    question.close();
    show("");
    setBusy(false);
  }
}

/** @param {boolean} busy */
function setBusy(busy) {
  installButton.disabled = byId("picking", "fieldset").disabled = busy;
  window.onbeforeunload = busy ? (event) => event.preventDefault() : null;
}

installButton.addEventListener("click", () => picked && installOn(picked));
byId("agree").addEventListener("click", () => question.close("erase"));
byId("keep").addEventListener("click", () => question.close());

// The language that the browser version last spoke, or else the browser's own
await followLanguage(recall("languages")?.split(" ")[0] ?? navigator.language.split("-")[0]);
pick();
try {
  /** @type {InstallableBoard[]} */
  const boards = await (await fetch("install/boards.json", { cache: "no-cache" })).json();
  fill(byId("boards"), ...boards.map(card));
} catch (_) {
  setWords(byId("problem"), say("The download failed. Check your connection, and try again."));
}
