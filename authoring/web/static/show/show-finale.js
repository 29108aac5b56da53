/** The results: a podium that rises from third place to first. */

import { h, Part } from "../common/dom.js";
import { teamColour } from "./page.js";
import { prizeTags } from "./pieces.js";

/** @import { FinaleScene, Place } from "./protocol.js" */

const MOST_IN_LARGE_TYPE = 12;

/** @extends {Part<FinaleScene>} */
class ShowFinale extends Part {
  /** @param {FinaleScene} finale */
  describe({ result, note, podium, others }) {
    return [
      h("h2.plate", { "--length": result.length }, result),
      note && h("p.best", {}, note),
      podium.length > 0 && h("ol.podium", {}, podium.map(placedTeam)),
      h("ol.others", { "data-many": others.length > MOST_IN_LARGE_TYPE }, others.map(placedTeam)),
    ];
  }
}

/**
 * Makes a team's entry in the results.
 * @param {Place} place
 */
function placedTeam({ seat, place, name, score, prizes }) {
  return h(
    "li",
    { "data-place": place, "--place": place, ...teamColour(seat) },
    h("span.who", { dir: "auto", "--length": name.length }, name),
    prizeTags(prizes),
    h("span.total", {}, score),
    h("span.place", {}, place),
  );
}

customElements.define("show-finale", ShowFinale);
