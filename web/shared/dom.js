// Finds and makes elements. Text is only ever set as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] tells the type checker what it is
 */
export const byId = (id, _tag) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));

/**
 * `make("p.note", "words", child)`: a tag with its classes.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {...Child} children
 * @returns {Made<Selector>}
 */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const name of classes.filter(Boolean)) element.classList.add(name);
  return /** @type {Made<Selector>} */ (fill(element, ...children));
}

/**
 * @template {string} Selector
 * @typedef {Selector extends `${infer Tag}.${string}` ? Tagged<Tag> : Tagged<Selector>} Made
 */

/**
 * @template {string} Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap
 *   ? HTMLElementTagNameMap[Tag] : HTMLElement} Tagged
 */

/**
 * Replaces all that an element holds.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/**
 * @param {string} classes as in ".choice.main"
 * @param {(event: MouseEvent) => void} onClick
 * @param {...Child} children
 */
export function button(classes, onClick, ...children) {
  const element = make(`button.${classes}`, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/**
 * Words that only a screen reader meets.
 * @param {string} words
 */
export const unseen = (words) => make("span.unseen", words);

/**
 * Sets an element's words, unless it has them: a screen reader would say them again.
 * @param {HTMLElement} element
 * @param {string} words
 */
export function setWords(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/**
 * The sign that a press did not count.
 * @param {Element} element
 */
export function shake(element) {
  element.animate({ translate: ["-4px 0", "4px 0", "0 0"] }, { duration: 110, iterations: 2 });
}

/** The uppermost. */
export const openDialog = () =>
  /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").pop());
