/** The result: the teams by their banks, the last first and the winners last. */

import { h, Part } from "./dom.js";
import { teamColour } from "./theme.js";

/** @extends {Part<import("./types.js").Finale>} */
class ShowFinale extends Part {
  /** @param {import("./types.js").Finale} finale */
  describe({ result, places }) {
    const rows = places.map(({ seat, place, name, score, share }, index) =>
      h(
        "li",
        { "data-place": place, "--share": share, "--index": index, ...teamColour(seat) },
        h("span.place", {}, place),
        h("span.who", {}, name),
        h("span.total", {}, score),
      ),
    );
    return [
      h("h2.plate", { "--length": result.length }, result),
      h("ol", { "--count": places.length, "data-many": places.length > 6 }, rows),
    ];
  }
}

customElements.define("show-finale", ShowFinale);
