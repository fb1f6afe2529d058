// Asks again and again. The handheld has ten sockets, too few to hold a stream for every phone.

const POLL_MS = 1000;
const PATIENCE_MS = 3000;
const MISSES_FORGIVEN = 2;

/**
 * Runs `ask` with a signal that gives up on it after a while.
 * @template Result
 * @param {(signal: AbortSignal) => Promise<Result>} ask
 */
export async function patiently(ask) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    return await ask(giveUp.signal);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Polls for as long as the page is open. A page that nobody can see lets the handheld sleep.
 * @param {(signal: AbortSignal) => Promise<void>} ask throws if no answer comes
 * @param {() => void} onLost
 * @param {() => boolean} isUnseen
 */
export async function poll(ask, onLost, isUnseen = () => document.hidden) {
  for (let misses = 0; ; ) {
    try {
      await patiently(ask);
      misses = 0;
    } catch (_) {
      if (++misses > MISSES_FORGIVEN) onLost();
    }
    // Uneven, so that a table of phones does not fall into step.
    await new Promise((resolve) => setTimeout(resolve, POLL_MS * (0.7 + 0.3 * Math.random())));
    while (isUnseen()) {
      await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
    }
  }
}

/**
 * The exact time travels in a header, so that a running clock does not change the reply.
 * @param {Response} reply
 * @returns {Promise<Answer>}
 */
export async function answerIn(reply) {
  const [leftMs, running] = (reply.headers.get("Clock") || "0 0").split(" ").map(Number);
  const tag = reply.headers.get("ETag") || "";
  return { tag, body: await reply.text(), leftMs, running: Boolean(running) };
}
