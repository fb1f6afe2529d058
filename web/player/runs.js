// Numbered runs of Cold Case: each day's, the link to one, and the lines that share a result.

import { say } from "../shared/words.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const FIRST_DAY = Date.UTC(2026, 0, 1);
const DAYS = 9999; // The device draws its own numbers from above these.
const KEYS = ["run", "decks", "voice"];

/**
 * By the visitor's own calendar, so that a day ends at their midnight.
 * @returns {Run}
 */
export function todaysRun(now = new Date()) {
  const days = (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - FIRST_DAY) / DAY_MS;
  return { number: (((days % DAYS) + DAYS) % DAYS) + 1, decks: "singing-bone", voice: "subtle" };
}

/** @type {(one: Run | null, other: Run) => boolean} */
export const sameRun = (one, other) =>
  one?.number === other.number && one.decks === other.decks && one.voice === other.voice;

/**
 * Takes the run out of the page's address, so that a reload does not begin it again.
 * @returns {Run | "unreadable" | null}
 */
export function takeLinkedRun() {
  const address = new URL(location.href);
  const [number, decks, voice] = KEYS.map((key) => address.searchParams.get(key));
  if (number === null) return null;
  for (const key of KEYS) address.searchParams.delete(key);
  history.replaceState(history.state, "", address);
  const usual = todaysRun();
  const run = { number: Number(number), decks: decks ?? usual.decks, voice: voice ?? usual.voice };
  const sound =
    /^[1-9]\d{0,4}$/.test(number) &&
    ["singing-bone", "deception"].includes(run.decks) &&
    ["plain", "subtle"].includes(run.voice);
  return sound ? run : "unreadable";
}

/**
 * They hold scores alone: no story, name or card.
 * @param {RunResult} result
 * @param {number} days in a row, or 0
 */
export function linesToShare({ number, decks, voice, points, rank }, days) {
  const link = new URL(location.pathname, location.href);
  link.search = String(new URLSearchParams({ run: String(number), decks, voice }));
  const score = points.reduce((sum, each) => sum + each);
  return [
    say("Inquest, Cold Case {number}", { number }),
    points.map((each) => `${each ? "✅" : "❌"} ${each}`).join("  "),
    say("{score} points: {rank}", { score, rank: rank || say("Just for practice") }),
    days > 1 && say("Days in a row: {days}", { days }),
    link.href,
  ]
    .filter(Boolean)
    .join("\n");
}
