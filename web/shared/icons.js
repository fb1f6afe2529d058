// The pages' icons, each an outline on a square of 24. In HTML, data-icon asks for one.

import { all, shape } from "./dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  badge:
    "M12 1 3 4v7c0 6 4 10 9 12 5-2 9-6 9-12V4zm0 5 1.6 3.6 3.9.4-2.9 2.6.8 3.9-3.4-2-3.4 2 .8-3.9L6.5 10l3.9-.4z",
  spent:
    "M12 1 3 4v7c0 6 4 10 9 12 5-2 9-6 9-12V4zm0 2.2 7 2.3V11c0 4.7-2.9 8-7 9.8C7.9 19 5 15.7 5 11V5.5z",
  seal: "M12 1l3 2.5 4 .5 1 4 3 4-3 4-1 4-4 .5-3 2.5-3-2.5-4-.5-1-4-3-4 3-4 1-4 4-.5zm0 5a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm0 2a4 4 0 1 1 0 8 4 4 0 0 1 0-8z",
  point: "M2 9.5h11V4l9 8-9 8v-5.5H2z",
  tick: "M9 20 1.5 12.5l3-3L9 14 19.5 3.5l3 3z",
  trophy:
    "M6 2h12v2h4v4c0 2.5-2 4.5-4.7 4.7A6 6 0 0 1 13.5 16v3H17v3H7v-3h3.5v-3a6 6 0 0 1-3.8-3.3C4 12.5 2 10.5 2 8V4h4zM4 6v2c0 1.2.8 2.2 2 2.6V6zm14 0v4.6c1.2-.4 2-1.4 2-2.6V6z",
  sound:
    "M3 9h4l6-5v16l-6-5H3zm13-1.5a6 6 0 0 1 0 9l-1.2-1.6a4 4 0 0 0 0-5.8zm2.5-3a10 10 0 0 1 0 15l-1.2-1.6a8 8 0 0 0 0-11.8z",
  picture:
    "M2 4h20v16H2zm2 2v12h16V6zm1 11 4.5-7 3.5 5 2-2.5 4 4.5zM16.5 7.5a1.7 1.7 0 1 1 0 3.4 1.7 1.7 0 0 1 0-3.4z",
  corners:
    "M3 3h7v2.5H5.5V10H3zm11 0h7v7h-2.5V5.5H14zM3 14h2.5v4.5H10V21H3zm15.5 0H21v7h-7v-2.5h4.5z",
  ornament: "M12 5l2.2 4.8L19 12l-4.8 2.2L12 19l-2.2-4.8L5 12l4.8-2.2z",
  lens: "M10 1a9 9 0 1 0 5.1 16.4l5.5 5.5a1.63 1.63 0 0 0 2.3-2.3l-5.5-5.5A9 9 0 0 0 10 1zm0 2a7 7 0 1 1 0 14 7 7 0 0 1 0-14zm0 2.5a2.5 2.5 0 0 0-1.2 4.7L7.8 14.3h4.4l-1-4.1A2.5 2.5 0 0 0 10 5.5z",
  chevron: "M14.3 4.3 6.6 12l7.7 7.7 1.4-1.4L9.4 12l6.3-6.3z",
  arrow: "M11 20h2V7.8l4.3 4.3 1.4-1.4L12 4l-6.7 6.7 1.4 1.4L11 7.8z",
  cross:
    "M6.7 5.3 5.3 6.7 10.6 12l-5.3 5.3 1.4 1.4 5.3-5.3 5.3 5.3 1.4-1.4-5.3-5.3 5.3-5.3-1.4-1.4-5.3 5.3z",
  dots: "M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm0 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm0 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  phone:
    "M7 1h10a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zm0 3v14h10V4zm5 15.3a1.2 1.2 0 1 0 0 2.4 1.2 1.2 0 0 0 0-2.4z",
  motion: "M16 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM4 7h6v2H4zm-3 4h7v2H1zm3 4h6v2H4z",
  up: "M3 17h18L12 6z",
  down: "M3 7h18l-9 11z",
};

/**
 * @param {number} side of the square that the outlines fill
 * @param {string} fillRule
 * @param {string[]} outlines
 */
export function drawing(side, fillRule, outlines) {
  const traits = { viewBox: `0 0 ${side} ${side}`, "fill-rule": fillRule, "aria-hidden": "true" };
  return shape("svg", traits, ...outlines.map((d) => shape("path", { d })));
}

/** @param {string} name */
export function icon(name) {
  const svg = drawing(24, "evenodd", [ICONS[name] || ""]);
  svg.classList.add("icon");
  return svg;
}

/**
 * The firmware's art, which the build puts into a page at <!-- art -->.
 * @param {number} slot
 */
export function art(slot) {
  const use = shape("use", { href: `#art-${slot}` });
  return shape("svg", { class: "icon", "aria-hidden": "true" }, use);
}

export function fillInIcons() {
  for (const each of all("[data-icon]")) each.prepend(icon(each.dataset.icon || ""));
}
