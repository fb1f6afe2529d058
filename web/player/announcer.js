// Tells a screen reader all of a new screen, and after that only what changes on it.

import { byId } from "./dom.js";
import { spoken } from "./rows.js";
import { say } from "./words.js";

let last = {};

export function clockWords(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A screen's words, but for its choices, in whole sentences. */
export function linesOf({ title, tag, clock, rows, aside }) {
  const time = clock && (clock.left_ms ? clockWords(clock.left_ms) : say("timeUp"));
  return [title, tag, clock?.paused && say("paused"), time, ...spoken(rows), ...spoken(aside)].filter(Boolean);
}

export function announce(screen, lines, choice = "") {
  const isNew = screen !== last.screen || lines[0] !== last.lines[0];
  const news = lines.filter((line) => isNew || !last.lines.includes(line));
  if (choice && (isNew || choice !== last.choice)) news.push(choice);
  if (isNew || news.length) byId("announcer").textContent = news.join("\n");
  last = { screen, lines, choice };
}
