// The two live feeds. Each is asked with the tag of the view in hand, and answers
// { tag, body, leftMs, running }, with no body if that view still stands.

export const WINDOW_MARK = "#window";
const POLL_MS = 1000;
const PATIENCE_MS = 3000;
const MISSES_FORGIVEN = 2;

export const openChannel = () => new BroadcastChannel(`inquest table ${new URL(".", location)}`);

export async function askHandheld(tag, signal) {
  const headers = tag ? { "If-None-Match": tag } : {};
  const reply = await fetch("view.json", { headers, signal, cache: "no-store" });
  if (![200, 304].includes(reply.status)) throw new Error(reply.statusText);
  const [leftMs, running] = reply.headers.get("Clock").split(" ").map(Number);
  return { tag: reply.headers.get("ETag"), body: await reply.text(), leftMs, running };
}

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

/** Polls for as long as the page is open. A page that nobody can see lets the handheld sleep. */
export async function follow(ask, onAnswer, onLost, evenUnseen) {
  let tag = "";
  for (let misses = 0; ;) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      const answer = await ask(tag, giveUp.signal);
      onAnswer(answer);
      [tag, misses] = [answer.tag, 0];
    } catch (_) {
      if (++misses > MISSES_FORGIVEN) onLost();
    }
    clearTimeout(timer);
    // Uneven, so that a table of phones does not fall into step.
    await new Promise((resolve) => setTimeout(resolve, POLL_MS * (0.7 + 0.3 * Math.random())));
    while (document.hidden && !evenUnseen) {
      await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
    }
  }
}
