/** Every team's lectern: its name, its score, and whether it has the turn. */

import { h, Part } from "../common/dom.js";
import { teamColour } from "./page.js";
import { prizeTags } from "./pieces.js";

/** @import { Team } from "./protocol.js" */

const MOST_IN_A_ROW = 8;
const MOST_LECTERNS = 12;

/** @extends {Part<Team[]>} */
class ShowTeams extends Part {
  /** @param {Team[]} teams */
  describe(teams) {
    // So many are only ever shown before a game, as they join.
    if (teams.length > MOST_LECTERNS) return [h("ul.crowd", {}, teams.map(nameTag))];
    const rows = Math.ceil(teams.length / MOST_IN_A_ROW) || 1;
    const grid = { "data-rows": rows, "--across": Math.ceil(teams.length / rows) };
    return [h("ul", grid, teams.map(lectern))];
  }
}

/**
 * Makes a small label with a player's name.
 * @param {Team} team
 */
function nameTag({ seat, name }) {
  return h("li", { dir: "auto", ...teamColour(seat) }, name);
}

/**
 * Makes one team's lectern, in its colour.
 * @param {Team} team
 */
export function lectern({ seat, name, score, bank, prizes, place, tokens, phones, state }) {
  return h(
    "li.lectern",
    { class: state, "aria-current": state === "on" && "true", ...teamColour(seat) },
    h("p.name", { "--length": name.length }, h("span", { dir: "auto" }, name)),
    score && h("p.score", { key: score, "--length": score.length }, score),
    bank && h("p.bank", { "--length": bank.length }, bank),
    prizeTags(prizes),
    place > 0 && h("span.badge.rank", {}, place),
    tokens > 0 && h("span.badge.tokens", {}, tokens),
    phones > 0 && h("span.badge.phones", {}, phones),
  );
}

customElements.define("show-teams", ShowTeams);
