// Reads the sign that ui/screen.py puts before a name or a card that a detective has ruled out.

const CROSSED = "×";

/** @param {string} words */
export const isCrossed = (words) => words.startsWith(CROSSED);

/** @param {string} words */
export const uncrossed = (words) => (isCrossed(words) ? words.slice(CROSSED.length) : words);
