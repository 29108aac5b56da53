/** Small parts that several pages have. */

import "./show-clock.js";
import { h } from "./dom.js";

/** @import { Code, View } from "./types.js" */

/** @param {View} view */
export function caption({ caption: { news, question }, puzzle }) {
  return h(
    "div.caption",
    { role: "status", "data-won": puzzle?.won },
    h("p.news", { "--length": news.length }, news),
    h("p.question", { "--length": question.length }, question),
  );
}

/** @param {View} view */
export function category({ puzzle: { category } }) {
  return h("h2.category.plate", { "--length": category.length }, category);
}

/** @param {View} view */
export function hint({ puzzle: { hint } }) {
  return hint && h("p.hint", { "--length": hint.length }, hint);
}

/** @param {View} view */
export function roundName({ round }) {
  return [round.name, round.kind, round.prize].filter(Boolean).join(" · ");
}

/** @param {View} view */
export function clock(view) {
  return view.clock && h("show-clock", { shows: view.clock });
}

/** @param {Code} shown */
export function code({ address, label, svg, secret }) {
  return h(
    "figure.code",
    { "data-address": address, "data-secret": secret },
    h("img", { src: svg, alt: address }),
    h("figcaption", {}, label),
  );
}
