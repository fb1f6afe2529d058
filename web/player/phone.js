// The phone view: any screen of the firmware's as real text and real buttons.

import { announce, linesOf } from "./announcer.js";
import { button, byId, make, shake, unseen } from "./dom.js";
import { showHourglass } from "./hourglass.js";
import { cardPicture } from "./pictures.js";
import { drawRows } from "./rows.js";
import { drawSeal, releaseSeal } from "./seal.js";
import { say } from "./words.js";

const SHORT_LABEL = 12; // letters: a long list of these takes two columns
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const phone = byId("phone");

/** The numbers below `count`, the first `scatter` of them in a random order. */
function scattered(count, scatter) {
  const order = [...Array(count).keys()];
  for (let left = scatter; left > 1; left--) {
    const drawn = crypto.getRandomValues(new Uint32Array(1))[0] % left;
    [order[left - 1], order[drawn]] = [order[drawn], order[left - 1]];
  }
  return order;
}

/** "Night: narrated" is a setting and its value. */
function drawLabel(label) {
  const [, name, value] = label.match(/^(.+?: )(.+)$/s) ?? [];
  return name ? make("span.label.setting", make("span", name), make("b", value)) : make("span.label", label);
}

/** Shows that a screen with no choices will go on by itself. */
function drawWait(ms) {
  const wait = make("span.wait");
  wait.style.animationDuration = `${ms}ms`;
  return wait;
}

/** On a small phone, what is to be tapped or confirmed must not hide below what is only looked up. */
function readingOrder({ rows, choices, private_to: owner }, listed) {
  const cards = rows.flatMap(({ kind, body }) => (kind === "hand" ? body.split(/[\t\n]/) : []));
  if (!listed && !rows.some(({ kind }) => kind === "legend")) return ["rows", "aside"];
  return !owner && cards.includes(choices[0]?.label) ? ["aside", "list", "rows"] : ["aside", "rows", "list"];
}

export class PhoneView {
  #game;
  #drawn = ""; // all that is showing, to tell when nothing has changed
  #place = "";
  #order = [];
  #done = null; // the choice that finishes a name, while one is being typed
  #pressed = null; // where the finger went down

  /** `game` has `pick(index)`, `back()`, `menu()`, `cancelName()`, `move(button, closed)` and `stay()`. */
  constructor(game) {
    this.#game = game;
    byId("back").addEventListener("click", () => (this.#done === null ? game.back() : game.cancelName()));
    addEventListener("popstate", () => this.#onBrowserBack());
    byId("menu").addEventListener("click", game.menu);
    phone.addEventListener("pointerdown", ({ target }) => (this.#pressed = target.closest("button")), true);
    // Someone who is scrolling, or being read to, is still there.
    for (const sign of ["pointerdown", "wheel", "keydown"]) phone.addEventListener(sign, game.stay, { passive: true });
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  show(view) {
    const { clock, selected, labels, ...still } = view;
    showHourglass(clock);
    const lines = view.private_to ? [say("secretShown", { name: view.private_to })] : linesOf(view);
    announce(view.screen, lines);
    const drawn = JSON.stringify(still);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    const secretList = view.choices.slice(0, view.scatter);
    const place = JSON.stringify([view.screen, view.title, view.private_to, view.choices.length, secretList]);
    const moved = place !== this.#place;
    this.#place = place;
    // Fingers can be watched, so where one lands must not tell what it picked.
    this.#done = view.done;
    if (moved) this.#order = view.done === null ? scattered(view.choices.length, view.scatter) : [view.done];
    const focused = this.#buttons().indexOf(document.activeElement);
    const scrolled = moved ? 0 : byId("sheet").scrollTop;
    this.#draw(view);
    byId("sheet").scrollTop = scrolled;
    if (view.done !== null) byId("name").focus();
    else if (moved) phone.focus({ preventScroll: true });
    else this.#buttons()[focused]?.focus({ preventScroll: true });
    if (!view.cover) releaseSeal();
  }

  /** Leaves no word of the screen in the page. */
  clear() {
    this.#drawn = this.#place = "";
    showHourglass(null);
    Object.assign(phone.dataset, { screen: "", phase: "" });
    for (const id of ["title", "tag", "sheet", "dock"]) byId(id).replaceChildren();
  }

  #draw(view) {
    const { screen, phase, rows, aside, choices, private_to: owner } = view;
    // A picture can be told from across the table, and fetching one tells the host.
    const picture = owner ? undefined : cardPicture;
    const poster = ["art", "big"].includes(rows[0]?.kind);
    const buttons = this.#drawChoices(view, picture);
    // Lists, and choices with details, scroll with the words. The rest wait under the thumb.
    const docks = view.bar || buttons.length <= 2;
    const listed = buttons.filter((each) => !docks || each.querySelector(".details"));
    const docked = buttons.filter((each) => !listed.includes(each));
    const short = choices.every(({ label, details }) => label.length <= SHORT_LABEL && !details.length);
    const inColumns = short && choices.length > 5 && !owner;

    Object.assign(phone.dataset, { screen, phase });
    phone.className = view.cover ? "covered" : owner ? "private" : "";
    byId("title").textContent = view.title;
    byId("tag").textContent = view.tag;
    byId("back").hidden = !view.back;
    if (view.back && !history.state) history.pushState("prompt", ""); // for the phone's own Back
    byId("menu").hidden = !view.menu;
    const parts = {
      aside: aside.length && make("div.aside", ...drawRows(aside)),
      rows: rows.length && make(poster ? "div.rows.poster" : "div.rows", ...drawRows(rows, picture)),
      list: listed.length && make(inColumns ? "div.choices.short" : "div.choices", ...listed),
    };
    const sheet = [
      owner && unseen(say("secretShown", { name: owner })),
      ...readingOrder(view, listed.length).map((part) => parts[part]),
      !choices.length && view.wait_ms && drawWait(view.wait_ms),
    ];
    byId("sheet").replaceChildren(...sheet.filter(Boolean));
    byId("dock").replaceChildren();
    if (docked.length) byId("dock").append(make(view.bar ? "div.choices.bar" : "div.choices", ...docked));
  }

  #drawChoices({ choices, cover, phase }, picture) {
    const ok = (closed) => this.#game.move("ok", closed);
    if (cover) return drawSeal(choices[0].label, ok);
    if (phase === "asleep") return [button(".choice.main", () => [true, false].forEach(ok), say("ok"))];
    return this.#order.map((index) => {
      const { label, tone, details } = choices[index];
      const pick = (event) => {
        // The finger that opened a cover must not pick what appeared beneath it.
        if (event.detail && this.#pressed !== event.currentTarget) return;
        if (this.#game.pick(index)) return;
        shake(event.currentTarget);
        if (this.#done !== null) byId("name").focus();
      };
      const more = details.length && make("span.details", unseen(". "), ...drawRows(details, picture));
      return button(`.choice.${tone}`, pick, drawLabel(label), more);
    });
  }

  #onBrowserBack() {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.close();
    else if (!history.state && byId("back").offsetParent) byId("back").click();
  }

  #buttons() {
    return [...phone.querySelectorAll(".choice, .seal")];
  }

  /** Arrows walk the choices, Enter starts on the first, and Escape is Back. */
  #onKey(event) {
    const { key, target, repeat } = event;
    if (!phone.offsetParent || document.querySelector("dialog[open]")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = this.#buttons();
    const at = buttons.indexOf(target);
    if (target.id === "name") return key === "Enter" && !event.isComposing && buttons[0].click();
    if (key in STEPS) buttons.at(at < 0 ? Math.min(0, STEPS[key]) : (at + STEPS[key]) % buttons.length)?.focus();
    else if (key === "Escape" && !repeat && !byId("back").hidden) this.#game.back();
    else if (key === "Enter" && !repeat && target === phone) buttons[0]?.focus();
    else if (!(key === "Enter" && repeat)) return;
    event.preventDefault();
  }
}
