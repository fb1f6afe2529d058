// The two live feeds. Each is asked with the tag of the view in hand.

import { answerIn } from "../shared/polling.js";
import { openChannel } from "../shared/table-window.js";

/** @typedef {(tag: string, signal: AbortSignal) => Promise<Answer>} Feed */

/** @type {Feed} */
export async function askHandheld(tag, signal) {
  const headers = tag ? { "If-None-Match": tag } : undefined;
  const reply = await fetch("view.json", { headers, signal, cache: "no-store" });
  if (![200, 304].includes(reply.status)) throw new Error(reply.statusText);
  return answerIn(reply);
}

/** @returns {Feed} */
export function askingWindow() {
  const channel = openChannel();
  return (tag, signal) =>
    new Promise((resolve, reject) => {
      signal.onabort = reject;
      // Other table windows ask on this channel too, and are answered on it.
      channel.onmessage = ({ data }) => data.tag && data.held === tag && resolve(data);
      channel.postMessage({ held: tag });
    });
}
