/** Every team's lectern: its name, its score, and whether it is on the move. */

import { h, Part } from "./dom.js";
import { teamColour } from "./theme.js";

/** @import { Team } from "./types.js" */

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
 * @param {Team} team
 * @param {number} seat
 */
export function lectern({ name, score, bank, tokens, phones, state }, seat) {
  /** @type {(kind: string, count?: number) => import("./dom.js").Child} */
  const badge = (kind, count) => Boolean(count) && h("span.badge", { class: kind }, count);
  return h(
    "li.lectern",
    { class: state, "aria-current": state === "on" && "true", ...teamColour(seat) },
    h("p.name", { "--length": name.length }, h("span", {}, name)),
    score && h("p.score", { key: score, "--length": score.length }, score),
    bank && h("p.bank", { "--length": bank.length }, bank),
    badge("tokens", tokens),
    badge("phones", phones),
  );
}

customElements.define("show-teams", ShowTeams);
