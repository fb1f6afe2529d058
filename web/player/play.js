// Joins the running handheld to the page: its looks, buttons, speaker, switches and dialogs.

import { stayAwake } from "./awake.js";
import { refuse, watchButtons } from "./buttons.js";
import { showCurtain } from "./curtain.js";
import { byId, focusGame } from "./dom.js";
import { writeFiles } from "./flash.js";
import { changeLanguage, filesToShow } from "./languages.js";
import { Looks } from "./looks.js";
import { Naming } from "./naming.js";
import { keepTheRest } from "./offline.js";
import { preferences, watchPreferences } from "./preferences.js";
import { offerPrint } from "./printing.js";
import { Runner } from "./runner.js";
import { Speaker } from "./speaker.js";
import { TableView } from "./table-view.js";
import { say, spoken } from "./words.js";

export function play(python, FS, flash, glass, seed) {
  const runner = new Runner(python, FS, flash, seed, { show, stop });
  const turn = (act) => runner.turn(act);
  const ask = (act) => JSON.parse(turn(act) ?? "null");
  const game = {
    move: (button, closed) => turn((tab) => (closed ? tab.push(button) : tab.release(button))),
    pick: (index) => !naming.isWrong && turn((tab) => tab.pick(index)),
    back: () => turn((tab) => tab.back(false)),
    menu: () => turn((tab) => tab.back(true)),
    cancelName: () => turn((tab) => tab.cancel_name()),
    stay: () => turn((tab) => tab.stay()),
    readSecret: () => turn((tab) => tab.read_secret()),
    playAlone: () => turn((tab) => tab.play_alone(say("detective"))),
    redraw: () => turn((tab) => tab.set_look(!preferences.handheld, preferences["ink-delay"])),
    roster: {
      read: () => ask((tab) => tab.read_names()),
      judge: (players) => ask((tab) => tab.judge_names(JSON.stringify(players))),
      save: (players) => turn((tab) => tab.save_names(JSON.stringify(players))),
    },
  };
  const speaker = new Speaker();
  const tableView = new TableView(() => turn((tab) => tab.table_view()));
  const looks = new Looks(game, glass);
  const naming = new Naming((text) => ask((tab) => tab.type_name(text)), game.cancelName);
  const letGo = watchButtons((button, closed) => {
    if (button === "ok" && closed && naming.isWrong) refuse(button, "");
    else game.move(button, closed);
  });

  let changing = false;

  /** Settings has a language that the page has yet to fetch. */
  async function follow(language) {
    changing = true;
    const files = await changeLanguage(language).catch(() => null);
    byId("language-missing").hidden = Boolean(files);
    if (files) writeFiles(FS, files);
    turn((tab) => tab.speak(spoken.language));
    changing = false;
  }

  /** Once the glyphs for a name have come, the name is judged again. */
  async function fetchGlyphs({ target }) {
    const files = await filesToShow(target.value ?? "");
    if (!files) return;
    writeFiles(FS, files);
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function show(news) {
    if (news.language && news.language !== spoken.language && !changing) follow(news.language);
    looks.show(news);
    naming.follow(news.typed);
    if (news.view?.menu) keepTheRest();
    if (news.dropped) refuse(news.dropped);
    byId("led").classList.toggle("lit", news.led);
    speaker.play(news.hz);
    stayAwake(!news.asleep);
    for (const line of news.serial) console.log(line);
  }

  function stop(why, remedy) {
    looks.clear();
    naming.follow(null);
    speaker.play(0);
    stayAwake(false);
    showCurtain(why, remedy);
  }

  function leave() {
    letGo();
    turn((tab) => {
      tab.leave();
      runner.keep();
    });
  }

  // A phone takes its picture for the app switcher after blur, and may do so before it hides us.
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : turn()));

  addEventListener("input", fetchGlyphs);
  watchPreferences(() => {
    leave();
    looks.clear();
    game.redraw();
  });
  watchDialogs(leave, {
    about: () => byId("about").showModal(),
    print: () => offerPrint(ask((tab) => tab.chosen_packs())),
    table: () => tableView.openWindow(),
    hands: () => tableView.showHandsLink(),
  });
  game.redraw();
}

/** A button names what it opens in data-opens. */
function watchDialogs(before, openers) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () => {
      before();
      opener.closest("dialog")?.close();
      openers[opener.dataset.opens]();
    });
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("[data-closes]").addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", focusGame);
  }

  // A control that was clicked would keep the focus, and take Enter and Space from the game.
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  const giveBack = ({ target }) => byPointer && target.matches(":is([data-opens], [data-prefer]):not(dialog *)") && focusGame();
  addEventListener("click", giveBack, true);
}
