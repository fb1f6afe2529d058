// Joins the running handheld to the page: its looks, buttons, speaker, switches and dialogs.

import { stayAwake } from "../shared/awake.js";
import { all, byId, targetOf } from "../shared/dom.js";
import { watchPreferences } from "../shared/preferences.js";
import { buzz } from "../shared/sound.js";
import { say, spoken } from "../shared/words.js";
import { refuse, watchButtons } from "./buttons.js";
import { showCurtain } from "./curtain.js";
import { writeFiles } from "./flash.js";
import { focusGame, giveFocusBack } from "./focus.js";
import { Game } from "./game.js";
import { glyphsFor } from "./glyphs.js";
import { changeLanguage } from "./languages.js";
import { Looks } from "./looks.js";
import { Naming } from "./naming.js";
import { OwnCards } from "./own-cards.js";
import { offerPrint } from "./printing.js";
import { Runner } from "./runner.js";
import { OtherScreens } from "./table-view.js";
import { Today } from "./today.js";
import { readAloud } from "./voice.js";

/**
 * @param {Python} python
 * @param {Flash} flash
 * @param {Site} site
 * @param {import("./glass.js").Glass} glass
 * @param {string} seed
 */
export function play(python, flash, site, glass, seed) {
  const runner = new Runner(python, flash, site, seed, { show, stop });
  const game = new Game(runner);
  const others = new OtherScreens(game);
  const ownCards = new OwnCards(game);
  const naming = new Naming(game);
  const looks = new Looks(game, glass, naming);
  const today = new Today(game);
  const letGo = watchButtons((button, closed) => {
    if (button === "ok" && closed && !naming.mayFinish()) refuse(button, "");
    else game.move(button, closed);
  });
  let changingLanguage = false;
  let lastScreen = "";

  /**
   * Settings has a language that the page has yet to fetch.
   * @param {string} language
   */
  async function follow(language) {
    changingLanguage = true;
    const files = await changeLanguage(language);
    if (files) writeFiles(flash, files);
    game.speak(spoken.language);
    byId("language-missing").hidden = Boolean(files);
    changingLanguage = false;
  }

  /**
   * Once the glyphs for a name have come, the name is judged again.
   * @param {Event} event
   */
  async function fetchGlyphs(event) {
    const target = targetOf(event);
    const fields = [target, ...all("input", target)];
    const files = await glyphsFor(
      fields.map((each) => ("value" in each ? each.value : "")).join(""),
    );
    if (!files.length) return;
    writeFiles(flash, files);
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {News} news */
  function show(news) {
    const { language, view } = news;
    if (language && language !== spoken.language && !changingLanguage) follow(language);
    looks.show(news);
    naming.follow(news.typed);
    if (view) readAloud(view.aloud ?? "");
    if (view && view.screen !== lastScreen) {
      lastScreen = view.screen;
      today.follow(view.screen);
      byId("language-missing").hidden = true;
      queueMicrotask(() => others.remindOfNewDeal()); // It takes a turn of its own.
    }
    if (news.dropped) refuse(news.dropped, say("Too soon: press again."));
    byId("led").classList.toggle("lit", news.led);
    buzz(news.hz);
    stayAwake(!news.asleep);
    for (const line of news.serial) console.log(line);
  }

  /**
   * @param {string} why
   * @param {string} remedy
   */
  function stop(why, remedy) {
    looks.clear();
    naming.follow(null);
    readAloud("");
    buzz(0);
    stayAwake(false);
    showCurtain(why, remedy);
  }

  function leave() {
    letGo();
    game.leave();
  }

  // A phone takes its picture for the app switcher after blur, and may do so before it hides us.
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : runner.turn()));

  addEventListener("input", fetchGlyphs);
  watchPreferences(() => {
    leave();
    looks.clear();
    game.redraw();
  });
  watchDialogs(leave, {
    about: () => byId("about", "dialog").showModal(),
    cards: () => ownCards.open(),
    print: () => offerPrint(game.chosenPacks()),
    table: () => others.openWindow(),
    hands: () => others.showHandsLink(),
  });
  giveFocusBack();
  game.redraw();
}

/**
 * A button names what it opens in data-opens.
 * @param {() => void} before
 * @param {Record<string, () => void>} openers
 */
function watchDialogs(before, openers) {
  for (const opener of all("[data-opens]")) {
    opener.addEventListener("click", () => {
      before();
      opener.closest("dialog")?.close();
      openers[opener.dataset.opens ?? ""]();
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    all("[data-closes]", dialog)[0].addEventListener("click", () => {
      // As Escape does, so that a dialog with something to lose can ask first.
      if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
    });
    dialog.addEventListener("close", focusGame);
  }
}
