// Tells a screen reader all of a new screen, and after that only what changes on it.

import { byId } from "../dom.js";
import { clockWords, say } from "../words.js";
import { spokenRows } from "./rows.js";

let last = { screen: "", lines: /** @type {string[]} */ ([]), choice: "" };

/**
 * A screen's words, but for its choices, in whole sentences.
 * @param {Description} view
 */
export function linesOf({ title, tag, clock, rows, aside }) {
  const paused = clock?.paused ? say("Paused") : "";
  const time = !clock ? "" : clock.left_ms ? clockWords(clock.left_ms) : say("Time is up");
  return [title, tag, paused, time, ...spokenRows(rows), ...spokenRows(aside)].filter(Boolean);
}

/**
 * @param {string} screen
 * @param {string[]} lines
 */
export function announce(screen, lines, choice = "") {
  const isNew = screen !== last.screen || lines[0] !== last.lines[0];
  const news = lines.filter((line) => isNew || !last.lines.includes(line));
  if (choice && (isNew || choice !== last.choice)) news.push(choice);
  const hasLostALine = lines.length < last.lines.length;
  if (isNew || news.length || hasLostALine) byId("announcer").textContent = news.join("\n");
  last = { screen, lines, choice };
}
