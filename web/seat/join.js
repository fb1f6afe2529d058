// Takes a seat: the table's code, which a scan brings along, and a name.

import { button, byId, fill } from "../shared/dom.js";
import { followLanguage, say } from "../shared/words.js";
import { ask, keepToken } from "./line.js";

const [code, name] = [byId("code", "input"), byId("name", "input")];

/** @param {string} words */
function complain(words) {
  byId("join-problem").textContent = words;
}

/**
 * Null if the game said no, or nothing. The form then says why.
 * @param {string} path
 * @param {{ name?: string }} more
 */
async function post(path, more = {}) {
  const answer = await ask(path, { code: code.value.trim(), ...more }).catch(() => null);
  const reply = answer?.body ? JSON.parse(answer.body) : {};
  if (reply.language) await followLanguage(reply.language);
  if (answer && answer.status < 300) {
    complain("");
    return reply;
  }
  if (answer?.status === 403) byId("code-field").hidden = false;
  complain(reply.message ?? say("The game is out of reach. Check your Wi-Fi, and try again."));
  return null;
}

export class JoinForm {
  #onSeated;
  #busy = false;

  /** @param {() => void} onSeated */
  constructor(onSeated) {
    this.#onSeated = onSeated;
    code.addEventListener("change", () => this.#offerNames());
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#join(name.value.normalize("NFC").trim());
    });
  }

  /** @param {string} why the seat has ended, if it has */
  async open(why) {
    code.value ||= location.hash.slice(1);
    byId("code-field").hidden = Boolean(code.value);
    byId("join").hidden = false;
    await this.#offerNames();
    if (why) complain(why);
  }

  async #offerNames() {
    /** @type {string[]} */
    const names = (code.value && (await post("names"))?.names) || [];
    const buttons = names.map((known) => button(".choice", () => this.#join(known), known));
    fill(byId("known-names"), ...buttons);
    byId("known").hidden = !names.length;
    byId("name-label").textContent = names.length ? say("Or type a new one") : say("Your name");
  }

  /** @param {string} chosen */
  async #join(chosen) {
    if (!chosen) return name.focus();
    if (this.#busy) return;
    this.#busy = true;
    const reply = await post("join", { name: chosen }).finally(() => (this.#busy = false));
    if (!reply) return;
    keepToken(reply.token);
    byId("join").hidden = true;
    this.#onSeated();
  }
}
