/** The result: a podium that rises from the third place to the first. */

import { h, Part } from "./dom.js";
import { teamColour } from "./theme.js";

/** @extends {Part<import("./types.js").Finale>} */
class ShowFinale extends Part {
  /** @param {import("./types.js").Finale} finale */
  describe({ result, podium, others }) {
    return [
      h("h2.plate", { "--length": result.length }, result),
      h("ol.podium", {}, podium.map(placed)),
      h("ol.others", {}, others.map(placed)),
    ];
  }
}

/** @param {import("./types.js").Place} place */
function placed({ seat, place, name, score }) {
  return h(
    "li",
    { "data-place": place, "--place": place, ...teamColour(seat) },
    h("span.who", { "--length": name.length }, name),
    h("span.total", {}, score),
    h("span.place", {}, place),
  );
}

customElements.define("show-finale", ShowFinale);
