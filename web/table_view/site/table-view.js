// The browser version's end of the table view: a second window, and a link that holds the hands.

import { element } from "./elements.js";
import { WINDOW_MARK, openChannel } from "./feeds.js";
import { packHands } from "./link.js";
import { say, speak } from "./words.js";

const PAGE = new URL("table.html", location);
const QUIET_ZONE = 4; // modules

export class TableView {
  /** `look()` gives the JSON text of the firmware's [tag, body, leftMs, running], or nothing
   * once another tab has the game. */
  constructor(look) {
    this.look = () => JSON.parse(look() || "[]");
    const channel = openChannel();
    channel.onmessage = ({ data: { held } }) => {
      const [tag, body, leftMs, running] = this.look();
      if (tag) channel.postMessage({ held, tag, body: held === tag ? "" : body, leftMs, running });
    };
  }

  openWindow() {
    open(PAGE + WINDOW_MARK, "inquest-table", "popup,width=1280,height=720");
  }

  async showHandsLink() {
    const view = JSON.parse(this.look()[1]);
    await speak(view.language);
    const dealt = view.seats.some((seat) => seat.cards.length);
    const parts = dealt
      ? await linkParts(PAGE + (await packHands(view)))
      : [paragraph("linkNoHands")];
    const close = element("button", [], say("close"));
    const dialog = element(
      "dialog",
      ["hands-link"],
      element("h2", [], say("linkTitle")),
      ...parts,
      close,
    );
    Object.assign(dialog.style, { textAlign: "center", maxWidth: "94vw" });
    close.onclick = () => dialog.close();
    dialog.onclose = () => dialog.remove();
    // The handheld's keys must not work behind it.
    dialog.onkeydown = dialog.onkeyup = (event) => event.stopPropagation();
    document.body.appendChild(dialog).showModal();
    close.focus();
  }
}

const paragraph = (key) => element("p", [], say(key));

async function linkParts(address) {
  const link = Object.assign(element("a", [], say("linkOpen")), {
    href: address,
    target: "_blank",
  });
  const local = ["127.0.0.1", "localhost"].includes(PAGE.hostname) && paragraph("linkLocal");
  const { generate } = await import("./lean-qr.js");
  const canvas = element("canvas");
  const side = "min(80vw, 56vh)";
  Object.assign(canvas.style, {
    display: "block",
    margin: "0.6em auto",
    width: side,
    imageRendering: "pixelated",
  });
  try {
    generate(address).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: QUIET_ZONE });
  } catch (_) {
    return [paragraph("linkTooLong"), local, link];
  }
  return [local || paragraph("linkMore"), canvas, link];
}
