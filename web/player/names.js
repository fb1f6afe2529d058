// One form for the names of the whole table. The firmware's roster judges and keeps them.

import { byId } from "./dom.js";
import { say } from "./words.js";

const dialog = byId("names");
const list = byId("seats");

function drawSeat([name, plays, stored = ""]) {
  const seat = byId("seat").content.firstElementChild.cloneNode(true);
  seat.querySelector(".name").value = name;
  seat.querySelector(".plays").checked = plays;
  seat.dataset.stored = stored;
  return seat;
}

const fieldOf = (seat) => seat.querySelector(".name");

export class NamesForm {
  #roster;
  #most = 0;

  /** `roster` has `read()`, `judge(players)` and `save(players)`, as in web/names.py. */
  constructor(roster) {
    this.#roster = roster;
    list.addEventListener("input", () => this.#judge());
    list.addEventListener("click", ({ target }) => this.#rearrange(target.closest("button")));
    list.addEventListener("keydown", (event) => this.#onKey(event));
    list.addEventListener("paste", (event) => this.#onPaste(event));
    byId("add-player").addEventListener("click", () => fieldOf(this.#add()).focus());
    byId("save-names").addEventListener("click", () => this.#save());
  }

  open() {
    const { players, most } = this.#roster.read();
    this.#most = most;
    list.replaceChildren(...players.map(drawSeat));
    this.#judge();
    dialog.showModal();
  }

  #players() {
    const name = (seat) => fieldOf(seat).value.normalize("NFC").trim();
    return [...list.children].map((seat) => [name(seat), seat.querySelector(".plays").checked, seat.dataset.stored]);
  }

  #judge() {
    const seats = [...list.children];
    this.#roster.judge(this.#players())?.forEach(({ name, problem }, at) => {
      const [seat, field] = [seats[at], fieldOf(seats[at])];
      const complaint = Object.assign(seat.querySelector(".problem"), { id: `seat-problem-${at}` });
      const words = problem ? say(...problem) : "";
      if (complaint.textContent !== words) complaint.textContent = words;
      field.placeholder = name;
      field.setAttribute("aria-label", say("nameOfSeat", { place: at + 1 }));
      field.setAttribute("aria-invalid", Boolean(problem));
      field.setAttribute("aria-describedby", complaint.id);
      for (const each of seat.querySelectorAll("[data-does]")) {
        each.setAttribute("aria-label", say(each.dataset.does, { name }));
      }
      seat.querySelector("[data-does=moveUp]").disabled = at === 0;
      seat.querySelector("[data-does=remove]").disabled = seats.length === 1;
    });
    byId("add-player").hidden = seats.length >= this.#most;
  }

  #add() {
    const seat = list.appendChild(drawSeat(["", true]));
    this.#judge();
    return seat;
  }

  #rearrange(control) {
    if (!control) return;
    const seat = control.closest("li");
    if (control.dataset.does === "moveUp") seat.after(seat.previousElementSibling);
    else {
      (seat.nextElementSibling ?? seat.previousElementSibling).querySelector("[data-does=remove]").focus();
      seat.remove();
    }
    this.#judge();
  }

  #onKey(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches(".name")) return;
    event.preventDefault();
    const next = event.target.closest("li").nextElementSibling;
    if (next) fieldOf(next).focus();
    else this.#save();
  }

  /** A list pasted from a chat fills a seat with each name, if there are seats enough. */
  #onPaste(event) {
    const names = event.clipboardData.getData("text").split(/[\n,;、，；]/).map((name) => name.trim()).filter(Boolean);
    const first = [...list.children].indexOf(event.target.closest("li"));
    if (names.length < 2 || first + names.length > this.#most) return;
    event.preventDefault();
    names.forEach((name, at) => (fieldOf(list.children[first + at] ?? this.#add()).value = name));
    for (const seat of list.children) fieldOf(seat).dispatchEvent(new Event("input", { bubbles: true }));
  }

  #save() {
    if (this.#roster.save(this.#players())) dialog.close();
    else list.querySelector("[aria-invalid=true]")?.focus();
  }
}
