// All of the page's own words. Those of the game's screens come from the firmware.
// In index.html, data-say names an element's text and data-label its accessible name.

const WORDS = {
  product: "Inquest",
  starting: "Starting…",
  couldNotStart: "Inquest could not start: {reason}",
  badSeed: "?seed must be a whole number",
  flashMissing: "flash.bin is missing (HTTP {status})",
  flashForeign: "flash.bin is from another version of the site",
  tryAgain: "Try again",
  otherTab: "Inquest is open in another tab.",
  playHere: "Play here",
  stopped: "Inquest has stopped. The game is kept as it last stood.",
  startAgain: "Start again",
  unsaved: "This site may not store data, or has no room: a reload would lose the game.",
  languageMissing: "That language cannot be fetched. Connect, and choose it again.",
  newVersion: "A new version is ready.",
  update: "Update",

  welcomeWhat: "Inquest is a set of murder games played on one screen.",
  welcomeHow: "Read the clues, study the evidence, and name the killer, who may be sitting next to you.",
  playAlone: "Solve a case alone",
  playAloneHow: "A few minutes, and nothing to set up",
  playTogether: "Play with friends",
  playTogetherHow: "3 to 12 people pass this screen round",
  detective: "Detective",
  lookAround: "Look around first",

  up: "Up",
  down: "Down",
  ok: "OK",
  back: "Back",
  holdOk: "Hold OK",
  holdBack: "Hold Back",
  menu: "Menu",
  keyEnter: "Enter",
  keyEscape: "Esc",
  keysMove: "move",
  keysHold: "Keep a key down to hold it.",
  tooSoon: "Too soon: press again.",
  keepHolding: "Keep holding",
  openCover: "Open without holding",
  timeLeft: "Time left",
  paused: "Paused",
  timeUp: "Time is up",

  screenInWords: "The screen, in words",
  choices: "Choices",
  choiceOf: "{label}, {place} of {count}",
  readSecret: "Read this private screen",
  secretWithheld: "Private to {name}. To hear it, use headphones and “Read this private screen”.",
  secretShown: "Private to {name}. Use headphones before you read on.",
  fresh: "New",
  otherSpaces: "Not marked:",

  name: "Name",
  nameHow: "Type here, then Enter",
  nameTaken: "Another player has this name.",
  nameTooLong: "A name has at most {most} letters.",
  nameNotInFont: "The font has no “{letter}” ({code}). Spell it another way.",
  namesTitle: "Who is playing?",
  namesHow: "Go clockwise round the table, and untick anyone who sits out. Changes count from the next game.",
  nameOfSeat: "Name {place}",
  plays: "{name} plays",
  moveUp: "Move {name} up",
  remove: "Remove {name}",
  addPlayer: "Add a player",
  save: "Save",
  cancel: "Cancel",

  help: "Help and options",
  close: "Close",
  openTableView: "Open table view",
  openTableViewHow: "A second window with all that is public, to drag or cast to a TV",
  handsLink: "Cards on phones",
  handsLinkHow: "A QR code that gives each player everyone’s cards",
  handheldLook: "Handheld look",
  inkDelay: "E-ink delay",
  cardPictures: "Card pictures",
  helpRules: "“How to play” has the rules. Or start a new game, and follow the screen.",
  helpPhone: "Tap a choice to pick it, and hold a cover to open your secret.",
  helpHandheld: "Hold OK to open your secret. Hold Back for the game’s menu.",
  helpInk: "Real e-ink takes a moment, and flashes to wipe a secret. Turn the delay off for a quicker game.",
  helpOffline: "The game stays in this browser. Add the page to your home screen to play offline.",
  helpFirmware: "This page runs the very firmware of Inquest’s e-ink handheld.",
  credits: "Credits",
  licences: "Licences",

  print: "Print",
  printCards: "Print the cards",
  printHow: "The pack chosen in Settings, as a PDF. Page 1 says what to print and cut. You need no cards to play on screen.",
  printOnA4: "{pack} on A4",
  printOnLetter: "{pack} on Letter",
  printOffline: "The PDF is too large to keep offline, and the site cannot be reached. Connect, and try again.",
  printMissing: "This site has no PDF of that pack. Choose another pack in Settings.",
};

export const ENGLISH = "en";
export let spoken = { language: ENGLISH };

/** `fetched` has a `language`, and unless that is English, `site` and `pictures`. */
export function speak(fetched) {
  spoken = fetched;
  document.documentElement.lang = spoken.language.replace("_", "-");
  fillInWords();
}

export function say(key, blanks = {}) {
  if (!(key in WORDS)) throw new Error(`words.js has no ${key}`);
  return (spoken.site?.[key] ?? WORDS[key]).replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
}

export function fillInWords() {
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.dataset.label));
  }
}
