// What the visitor has chosen about the page itself, and the switches that choose it.

import { recall, remember } from "./storage.js";

const asks = (feature) => matchMedia(`(${feature})`).matches;
const USUAL = {
  handheld: !asks("pointer: coarse"),
  "ink-delay": !asks("prefers-reduced-motion: reduce"),
  pictures: true,
};

export const preferences = Object.fromEntries(
  Object.entries(USUAL).map(([name, usual]) => [name, (recall(name) ?? String(usual)) === "true"]),
);

/** A switch names its preference in data-prefer. There may be several for one. */
export function watchPreferences(onChange) {
  const switches = [...document.querySelectorAll("[data-prefer]")];
  const show = () => switches.forEach((each) => (each.checked = preferences[each.dataset.prefer]));
  for (const each of switches) {
    each.addEventListener("change", () => {
      preferences[each.dataset.prefer] = each.checked;
      remember(each.dataset.prefer, each.checked);
      show();
      onChange();
    });
  }
  show();
}
