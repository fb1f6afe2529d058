// Says the pages' own words in the table's language. The games' words come from the firmware.
// As there, a message is its English. In HTML, data-say marks an element's text for translation,
// and data-label gives its accessible name.

import { all } from "./dom.js";

export const ENGLISH = "en";

/** @type {Language} */
export const spoken = { language: ENGLISH, words: {}, pictures: {} };

/**
 * Give it a literal, so that `inquest languages --update` finds the message.
 * @param {string} message the English, after any "context|"
 * @param {Record<string, string | number>} blanks
 */
export function say(message, blanks = {}) {
  const words = spoken.words[message] || message.slice(message.indexOf("|") + 1);
  return words.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}

/**
 * Throws if the language is out of reach.
 * @param {string} language
 * @param {AbortSignal} [signal]
 * @returns {Promise<Language>}
 */
export async function fetchLanguage(language, signal) {
  if (language === ENGLISH) return { language, words: {}, pictures: {} };
  const reply = await fetch(`languages/${encodeURIComponent(language)}.json`, { signal });
  return { ...(await reply.json()), language };
}

/** @param {Language} language */
export function speak(language) {
  Object.assign(spoken, language);
  document.documentElement.lang = spoken.language.replace("_", "-");
  fillInWords();
}

/**
 * Changes to that language, if it can be had. The next call is another chance.
 * @param {string} language
 * @param {AbortSignal} [signal]
 */
export async function followLanguage(language = ENGLISH, signal = undefined) {
  if (language !== spoken.language) await fetchLanguage(language, signal).then(speak, () => {});
}

export function fillInWords() {
  for (const each of all("[data-say]")) {
    each.dataset.say = each.dataset.say || each.textContent;
    each.textContent = say(each.dataset.say);
  }
  for (const each of all("[data-label]")) {
    const label = say(each.dataset.label || "");
    each.setAttribute("aria-label", label);
    if (each.dataset.icon) each.title = label;
  }
}

/**
 * Minutes and seconds.
 * @param {number} ms
 */
export function clockWords(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
