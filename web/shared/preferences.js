// What a visitor has chosen about the pages themselves, and the switches that choose it.

import { all } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @param {string} feature */
const asks = (feature) => matchMedia(`(${feature})`).matches;

/** @type {Record<string, boolean>} */
const USUAL = {
  handheld: !asks("pointer: coarse"),
  "ink-delay": !asks("prefers-reduced-motion: reduce"),
  motion: !asks("prefers-reduced-motion: reduce"),
  pictures: true,
  "turn-signal": true,
  voice: false,
  sound: asks("min-width: 900px") && window === top, // A table of phones should not all chime.
};
/** @type {Record<string, boolean>} */
const chosen = {};

/** @param {string} name */
export function prefers(name) {
  if (!(name in chosen)) chosen[name] = (recall(name) || String(USUAL[name])) === "true";
  return chosen[name];
}

/**
 * A checkbox or a button names its preference in data-prefer. There may be several for one.
 * @param {(name: string) => void} onChange
 */
export function watchPreferences(onChange) {
  const switches = all("[data-prefer]");
  const show = () => {
    document.body.classList.toggle("still", !prefers("motion"));
    for (const each of switches) {
      const on = prefers(each.dataset.prefer || "");
      if (each instanceof HTMLInputElement) each.checked = on;
      else each.setAttribute("aria-pressed", String(on));
    }
  };
  for (const each of switches) {
    const name = each.dataset.prefer || "";
    each.addEventListener("click", () => {
      chosen[name] = !prefers(name);
      remember(name, String(chosen[name]));
      show();
      onChange(name);
    });
  }
  show();
}
