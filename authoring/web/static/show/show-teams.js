/** Every team's lectern: its name, its score, and whether it has the turn. */

import { h, Part } from "../common/dom.js";
import { teamColour } from "./page.js";

/** @import { Team } from "./protocol.js" */

const MOST_IN_A_ROW = 6;

/** @extends {Part<Team[]>} */
class ShowTeams extends Part {
  /** @param {Team[]} teams */
  describe(teams) {
    const rows = Math.ceil(teams.length / MOST_IN_A_ROW);
    const grid = { "data-rows": rows, "--across": Math.ceil(teams.length / rows) };
    return [h("ul", grid, teams.map(lectern))];
  }
}

/**
 * Makes one team's lectern, in its colour.
 * @param {Team} team
 * @param {number} seat
 */
export function lectern({ name, score, bank, tokens, phones, state }, seat) {
  return h(
    "li.lectern",
    { class: state, "aria-current": state === "on" && "true", ...teamColour(seat) },
    h("p.name", { "--length": name.length }, h("span", {}, name)),
    score && h("p.score", { key: score, "--length": score.length }, score),
    bank && h("p.bank", { "--length": bank.length }, bank),
    tokens > 0 && h("span.badge.tokens", {}, tokens),
    phones > 0 && h("span.badge.phones", {}, phones),
  );
}

customElements.define("show-teams", ShowTeams);
