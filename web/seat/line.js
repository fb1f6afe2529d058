// The seat's line to the game. It asks one thing at a time, so an old reply never follows a new one.

import { answerIn, patiently } from "../shared/polling.js";
import { forget, recall, remember } from "../shared/storage.js";

const TOKEN = "seat token";

let token = recall(TOKEN); // and here alone, where the browser keeps nothing
/** @type {Promise<unknown>} */
let last = Promise.resolve();

export const isSeated = () => Boolean(token);

/** @param {string | null} given null to give the seat up */
export function keepToken(given) {
  token = given;
  if (given) remember(TOKEN, given);
  else forget(TOKEN);
}

/**
 * Throws if no answer comes.
 * @param {string} path
 * @param {object} [posted] makes it a POST
 * @param {string} [heldTag] of the reply in hand, which then need not be sent again
 * @returns {Promise<Answer & { status: number }>}
 */
export function ask(path, posted, heldTag) {
  const send = () =>
    patiently(async (signal) => {
      const headers = new Headers();
      if (token) headers.set("Authorization", `Bearer ${token}`);
      if (heldTag) headers.set("If-None-Match", heldTag);
      if (posted) headers.set("Content-Type", "application/json");
      const [method, body] = posted ? ["POST", JSON.stringify(posted)] : ["GET", null];
      const reply = await fetch(path, { method, headers, body, signal, cache: "no-store" });
      return { status: reply.status, ...(await answerIn(reply)) };
    });
  const asked = last.then(send, send);
  last = asked;
  return asked;
}
