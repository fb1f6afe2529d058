// Reads the night's script aloud in the browser's own voice, so that the lead need not.

import { all, byId } from "../shared/dom.js";
import { prefers } from "../shared/preferences.js";
import { spoken } from "../shared/words.js";

const canSpeak = "speechSynthesis" in window;
let said = "";

for (const each of all("[data-prefer=voice]"))
  each.closest("label")?.toggleAttribute("hidden", !canSpeak);

/**
 * A line is said once, however often its screen is drawn.
 * @param {string} line empty on a screen with nothing to be read aloud
 */
export function readAloud(line) {
  byId("voice-offer").hidden = !(line && canSpeak);
  const wanted = canSpeak && prefers("voice") ? line : "";
  if (wanted === said) return;
  said = wanted;
  // A line may run on under the next screen, but not under the next line, nor once turned off.
  if (wanted || !prefers("voice")) speechSynthesis.cancel();
  if (!wanted) return;
  const utterance = new SpeechSynthesisUtterance(wanted);
  utterance.lang = spoken.language.replace("_", "-");
  speechSynthesis.speak(utterance);
}
