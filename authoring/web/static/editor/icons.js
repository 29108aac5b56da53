/** The editor's icons. */

import { shape } from "../common/dom.js";

/** Outlines on a square of 20. */
const ICONS = {
  add: "M10 4v12M4 10h12",
  back: "M12 4l-6 6 6 6",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h9v10H7zM4 13V3h9",
  done: "M4 10.5l4 4 8-9",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  file: "M5 2.5h7l3.5 3.5v11.5H5zM11.5 2.5v4h4",
  forward: "M8 4l6 6-6 6",
  gift: "M3 7h14v4H3zM4.5 11v6h11v-6M10 7v10M10 7C5 7 6 1 10 6c4-5 5 1 0 1",
  globe: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15c-4 4-4 11 0 15 4-4 4-11 0-15M3 10h14",
  grip: "M7.5 5h.01M12.5 5h.01M7.5 10h.01M12.5 10h.01M7.5 15h.01M12.5 15h.01",
  list: "M7 5h10M7 10h10M7 15h10M3.5 5h.01M3.5 10h.01M3.5 15h.01",
  mix: "M3 6h3l7 8h4M3 14h3l7-8h4M15 4l2 2-2 2M15 12l2 2-2 2",
  pen: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  picture: "M3 4h14v12H3zM3 13.5l4-4 3.5 3.5 2.5-2.5 4 4M13 7.3h.01",
  play: "M6 3.5v13l10-6.5z",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 11h7.6l.7-11",
  share: "M10 13V3M6.5 6.5L10 3l3.5 3.5M4 10v7h12v-7",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  warning: "M10 3l8 14H2zM10 8v4M10 14.5h.01",
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * Draws an icon, which screen readers skip.
 * @param {Icon} name
 */
export function icon(name) {
  const attributes = { class: `icon ${name}`, viewBox: "0 0 20 20", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: ICONS[name] }));
}
