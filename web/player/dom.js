// Small ways to find and make elements. Text is only ever set as text.

export const byId = (id) => document.getElementById(id);

/** `make("p.note", "words", child)`: a tag with its classes. Children that are falsy are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export function button(selector, onClick, ...children) {
  const element = Object.assign(make(`button${selector}`, ...children), { type: "button" });
  element.addEventListener("click", onClick);
  return element;
}

/** A symbol of the sheet in index.html. */
export function icon(name) {
  const svg = byId("icon").content.firstElementChild.cloneNode(true);
  svg.firstElementChild.setAttribute("href", `#${name}`);
  return svg;
}

/** Words that only a screen reader meets. */
export const unseen = (words) => make("span.unseen", words);

/** The sign that a press did not count. */
export function shake(element) {
  element.animate({ translate: ["-4px 0", "4px 0", "0 0"] }, { duration: 110, iterations: 2 });
}

/** Gives the keys back to the game, in whichever look it is showing. */
export const focusGame = () => byId(document.body.dataset.look).focus({ preventScroll: true });
