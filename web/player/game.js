// All that the page asks of the running handheld.

import { prefers } from "../shared/preferences.js";

/** @import { Runner } from "./runner.js" */

export const HOLD_MS = 800; // well past what the firmware takes for a hold

export class Game {
  #runner;

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
  }

  /**
   * Null once another tab has the game.
   * @param {(tab: Tab) => string} question
   */
  #ask(question) {
    return JSON.parse(this.#runner.turn(question) ?? "null");
  }

  /** @type {(button: string, closed: boolean) => void} */
  move = (button, closed) =>
    this.#runner.turn((tab) => (closed ? tab.push(button) : tab.release(button)));

  /** @type {(index: number) => boolean} */
  pick = (index) => Boolean(this.#runner.turn((tab) => tab.pick(index)));

  back = () => this.#runner.turn((tab) => tab.back(false));
  menu = () => this.#runner.turn((tab) => tab.back(true));
  stay = () => this.#runner.turn((tab) => tab.stay());
  readSecret = () => this.#runner.turn((tab) => tab.read_secret());
  redraw = () =>
    this.#runner.turn((tab) => tab.set_look(!prefers("handheld"), prefers("ink-delay")));

  /** @type {(name: string, run: Partial<Run>) => void} */
  playAlone = (name, run) => this.#runner.turn((tab) => tab.play_alone(name, JSON.stringify(run)));

  resume = () => this.#runner.turn((tab) => tab.resume());

  /** @type {(today: number) => DayStanding | null} */
  followDay = (today) => this.#ask((tab) => tab.follow_day(today));

  /** @type {(language: string) => void} */
  speak = (language) => this.#runner.turn((tab) => tab.speak(language));

  /** @type {() => { path: string, name: string }[]} */
  chosenPacks = () => this.#ask((tab) => tab.chosen_packs());

  /** @type {() => Answer | null} */
  tableView = () => this.#ask((tab) => tab.table_view());

  /** @type {(text: string) => Problem | null} */
  typeName = (text) => this.#ask((tab) => tab.type_name(text));

  cancelName = () => this.#runner.turn((tab) => tab.cancel_name());

  /** @type {() => { rows: NameRow[], most: number }} */
  readNames = () => this.#ask((tab) => tab.read_names());

  /** @type {(rows: NameRow[]) => Verdict[] | null} */
  judgeNames = (rows) => this.#ask((tab) => tab.judge_names(JSON.stringify(rows)));

  /** @type {(rows: NameRow[], at: number, text: string) => Pasted} */
  pasteNames = (rows, at, text) =>
    this.#ask((tab) => tab.paste_names(JSON.stringify(rows), at, text));

  /** @type {(rows: NameRow[]) => boolean} */
  saveNames = (rows) => Boolean(this.#runner.turn((tab) => tab.save_names(JSON.stringify(rows))));

  /** @type {() => KeptList[]} */
  ownLists = () => this.#ask((tab) => tab.own_lists()) ?? [];

  /** @type {(list: WrittenList, place: string) => ListVerdict | null} */
  judgeList = (list, place) => this.#ask((tab) => tab.judge_list(JSON.stringify(list), place));

  /** @type {(list: WrittenList) => boolean} */
  saveList = (list) => Boolean(this.#store((tab) => tab.save_list(JSON.stringify(list))));

  /** @type {(id: number, plays: boolean) => void} */
  tickList = (id, plays) => this.#store((tab) => tab.tick_list(id, plays));

  /** @type {(id: number) => void} */
  removeList = (id) => this.#store((tab) => tab.remove_list(id));

  restart = () => this.#runner.turn((tab) => tab.restart());

  /**
   * For a change to the flash that no new screen follows.
   * @param {(tab: Tab) => unknown} change
   */
  #store(change) {
    return this.#runner.turn((tab) => {
      const result = change(tab);
      this.#runner.keep();
      return result;
    });
  }

  /** Covers an open secret, and stores all that a killed tab would lose. */
  leave = () =>
    this.#runner.turn((tab) => {
      tab.leave();
      this.#runner.keep();
    });
}
