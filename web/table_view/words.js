// Every word of the table view's own. A game's words come with the view.

const WORDS = {
  waiting: "The table is laid",
  waitingMore: "The cards appear here when a game is dealt.",
  looking: "Looking for the handheld…",
  lost: "The handheld is out of reach. This is how the table last stood.",
  otherFormat: "The handheld has another version of Inquest. Reload this page.",
  badLink: "This link is cut short or damaged",
  badLinkMore: "Scan the code again.",
  handsOnly: "The hands of this deal",
  fresh: "New",
  speaking: "Speaking",
  paused: "Paused",
  timeUp: "Time is up",
  points: "Score: {score}",
  sound: "Sound when time is up",
  pictures: "Pictures on the cards",
  wholeScreen: "Fill the screen",
  unfold: "Show every space",
  fold: "Show only the markers",
  hint: "Tap a card to cross it out, and again to star it. Only you see that.",
  crossed: "{card}, crossed out",
  starred: "{card}, starred",
  credit: "Pictures: {sources}",
  linkTitle: "Everyone's cards, on your phone",
  linkMore: "Scan this. It holds the hands of this deal, and no secret.",
  linkOpen: "Open the link",
  linkNoHands: "There are no cards on screen yet. Deal a game first.",
  linkTooLong: "These cards are too long for a code. Send the link instead.",
  linkLocal: "This address works only on this computer. Publish the site for phones to reach it.",
  close: "Close",
};

export let spoken = { language: "en", table: {}, pictures: {} };

/** The page stays English where that language cannot be had. */
export async function speak(language = "en", signal = undefined) {
  if (language === spoken.language || !/^\w+$/.test(language)) return;
  try {
    const fetched =
      language !== "en" && (await (await fetch(`languages/${language}.json`, { signal })).json());
    spoken = { table: {}, pictures: {}, ...fetched, language };
  } catch (_) {
    // The next view is another chance.
  }
}

export function say(key, blanks = {}) {
  return (spoken.table[key] || WORDS[key]).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}
