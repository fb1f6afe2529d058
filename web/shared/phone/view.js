// The phone view: any screen of the firmware's as real text and real buttons. It draws into the
// elements #phone, #back, #title, #tag, #hourglass, #sheet, #dock and #announcer.

import { all, button, byId, fill, openDialog, shake, targetOf } from "../dom.js";
import { say } from "../words.js";
import { announce, linesOf } from "./announcer.js";
import { drawSeal, releaseSeal } from "./cover.js";
import { showHourglass } from "./hourglass.js";
import { drawChoice, layOut, secretWarning } from "./layout.js";
import { squeeze } from "./squeeze.js";

/**
 * What the phone view asks of whoever runs the game.
 * @typedef {object} Controls
 * @property {(index: number) => boolean} pick false if that did not count
 * @property {() => void} back
 * @property {(held: boolean) => void} hold a finger is on the cover, or has left it
 * @property {() => void} open the cover, for someone who cannot hold
 * @property {() => void} stay someone is still there
 * @property {(view: Description) => boolean} [staysHeld] the seal stays under the finger for this
 */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const phone = byId("phone");

export class PhoneView {
  #controls;
  #drawn = ""; // all that is showing, to tell when nothing has changed
  #place = "";
  #arrivedAt = 0;
  /** @type {number[]} */
  #order = [];
  /** @type {Element | null} where the finger went down */
  #pressed = null;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    byId("back").addEventListener("click", controls.back);
    phone.addEventListener("pointerdown", (event) => this.#notePress(event), true);
    // Someone who is scrolling, or being read to, is still there.
    for (const sign of ["pointerdown", "wheel", "keydown"]) {
      phone.addEventListener(sign, controls.stay, { passive: true });
    }
    addEventListener("resize", squeeze);
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Description} view */
  show(view) {
    showHourglass(view.clock);
    announce(view.screen, view.private_to ? [secretWarning(view.private_to)] : linesOf(view));
    const drawn = JSON.stringify({ ...view, clock: null, selected: null, labels: null });
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    const moved = this.#moveTo(view);
    const focused = buttons().findIndex((each) => each.matches(":focus"));
    const scrolled = moved ? 0 : byId("sheet").scrollTop;
    // A cover's words may change under the finger, when another phone moves the game on.
    const keepsSeal = view.cover ? !moved : this.#controls.staysHeld?.(view);
    const isHeld = Boolean(keepsSeal && phone.querySelector(".seal.held"));
    this.#draw(view, isHeld);
    phone.classList.toggle("arriving", moved);
    byId("sheet").scrollTop = scrolled;
    if (!document.activeElement?.matches("input")) {
      (moved ? phone : buttons()[focused])?.focus({ preventScroll: true });
    }
    if (!view.cover && !isHeld) releaseSeal();
  }

  /** Leaves no word of the screen in the page. */
  clear() {
    this.#drawn = this.#place = "";
    showHourglass(null);
    Object.assign(phone.dataset, { screen: "", phase: "" });
    for (const id of ["title", "tag", "sheet", "dock"]) fill(byId(id));
  }

  /**
   * False if this is the same screen as before, with at most other words on it.
   * @param {Description} view
   */
  #moveTo({ screen, title, private_to, choices, scatter, done }) {
    const secretList = choices.slice(0, scatter);
    const place = JSON.stringify([screen, title, private_to, choices.length, secretList]);
    if (place === this.#place) return false;
    this.#place = place;
    this.#arrivedAt = performance.now();
    // Fingers can be watched, so where one lands must not tell what it picked.
    this.#order = typeof done === "number" ? [done] : scattered(choices.length, scatter);
    return true;
  }

  /**
   * @param {Description} view
   * @param {boolean} isHeld
   */
  #draw(view, isHeld) {
    const { sheet, dock } = layOut(view, this.#drawChoices(view));
    Object.assign(phone.dataset, { screen: view.screen, phase: view.phase });
    phone.className = view.cover ? "covered" : view.private_to ? "private" : "";
    byId("title").textContent = view.title;
    byId("tag").textContent = view.tag;
    byId("back").hidden = !view.back;
    fill(byId("sheet"), ...sheet);
    if (!isHeld) fill(byId("dock"), dock);
    else if (!view.cover) fill(all(".seal .label")[0], say("Let go to hide it"));
    squeeze();
  }

  /** @param {Description} view */
  #drawChoices(view) {
    const { hold, open } = this.#controls;
    if (view.cover) return drawSeal(view.choices[0].label, hold, open);
    if (view.phase === "asleep") {
      return [button(".choice.main", () => [true, false].forEach(hold), say("OK"))];
    }
    return this.#order.map((index) => drawChoice(view, index, (event) => this.#pick(index, event)));
  }

  /**
   * A finger that came down before this screen was drawn was not aiming at it.
   * @param {PointerEvent} event
   */
  #notePress(event) {
    this.#pressed = event.timeStamp < this.#arrivedAt ? null : targetOf(event).closest("button");
  }

  /**
   * @param {number} index
   * @param {MouseEvent} event
   */
  #pick(index, event) {
    const choice = /** @type {HTMLElement} */ (event.currentTarget);
    const byFinger = event.detail > 0;
    if (byFinger && this.#pressed !== choice) return;
    if (!this.#controls.pick(index)) shake(choice);
  }

  /**
   * Arrows walk the choices, Enter starts on the first, and Escape is Back.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { key, repeat } = event;
    const target = targetOf(event);
    if (!phone.offsetParent || openDialog() || target.matches("[type=text]")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const choices = buttons();
    const at = choices.indexOf(target);
    if (key in STEPS) {
      choices.at(at < 0 ? Math.min(0, STEPS[key]) : (at + STEPS[key]) % choices.length)?.focus();
    } else if (key === "Escape" && !repeat && !byId("back").hidden) this.#controls.back();
    else if (key === "Enter" && !repeat && target === phone) choices[0]?.focus();
    else if (!(key === "Enter" && repeat)) return;
    event.preventDefault();
  }
}

const buttons = () => all(":is(#sheet, #dock) :is(.choice, .seal)");

/**
 * The numbers below `count`, the first `scatter` of them in a random order.
 * @param {number} count
 * @param {number} scatter
 */
function scattered(count, scatter) {
  const order = [...Array(count).keys()];
  for (let left = scatter; left > 1; left--) {
    const drawn = crypto.getRandomValues(new Uint32Array(1))[0] % left;
    [order[left - 1], order[drawn]] = [order[drawn], order[left - 1]];
  }
  return order;
}
