/** The content of one of the host's panels: the real wheel, corrections, the phones and so on. */

import { h, Part } from "../common/dom.js";
import { button, customButton } from "./buttons.js";
import { send, teamColour } from "./page.js";
import { prizeTags, qrCode } from "./pieces.js";

/** @import { CorrectionsPanel, ListedPhone, PhonesPanel, ResultsPanel, Toolbar } from "./protocol.js" */
/** @typedef {Toolbar["panels"][number]} Panel */

/** @extends {Part<Panel>} */
class ShowPanel extends Part {
  /** @param {Panel} panel */
  describe(panel) {
    if (panel.kind === "corrections") return this.#corrections(panel);
    if (panel.kind === "phones") return phonesPanel(panel);
    if (panel.kind === "results") return resultsPanel(panel);
    return [panel.help && h("p", {}, panel.help), h("div.choices", {}, panel.buttons.map(button))];
  }

  /**
   * Gives the field for an amount, and a row for each team.
   * @param {CorrectionsPanel} panel
   */
  #corrections(panel) {
    const amountField = h("input", {
      inputmode: "numeric",
      size: 8,
      placeholder: panel.usual_amount,
    });
    const rows = panel.rows.map(({ name, bank, round_money, give_turn }, seat) =>
      h(
        "li.seat",
        teamColour(seat),
        h("span", { dir: "auto" }, name),
        round_money && this.#score(panel, seat, round_money, true),
        this.#score(panel, seat, bank, false),
        give_turn && button(give_turn),
      ),
    );
    return [h("label", {}, panel.amount_label, amountField), h("ul.corrections", {}, rows)];
  }

  /**
   * Makes a score between the buttons that lower and raise it.
   * @param {CorrectionsPanel} panel
   * @param {number} seat
   * @param {string} score
   * @param {boolean} ofRound
   */
  #score(panel, seat, score, ofRound) {
    const step = (/** @type {string} */ label, /** @type {1 | -1} */ sign) =>
      customButton({ label, style: "" }, () => this.#adjust(panel, seat, sign, ofRound), {
        repeats: true,
      });
    const heading = ofRound ? panel.round_label : panel.bank_label;
    return h(
      "div.stepper",
      { role: "group", "aria-label": heading },
      step("−", -1),
      h("strong", {}, h("small", {}, heading), score),
      step("+", 1),
    );
  }

  /**
   * Adds the typed amount to a team's score, or takes it away. Thousands may be set apart.
   * @param {CorrectionsPanel} panel
   * @param {number} seat
   * @param {1 | -1} sign
   * @param {boolean} ofRound
   */
  #adjust({ usual_amount, largest_amount, bad_amount }, seat, sign, ofRound) {
    const input = this.querySelector("input");
    if (!input) return;
    const typed = input.value.trim() || String(usual_amount);
    const isWhole = /^(\d+|\d{1,3}([.,'\s]\d{3})+)$/.test(typed);
    const amount = Number(typed.replace(/\D/g, ""));
    input.setCustomValidity(isWhole && amount > 0 && amount <= largest_amount ? "" : bad_amount);
    if (input.reportValidity())
      send({ do: "adjust_score", seat, amount: sign * amount, of_round: ofRound });
  }
}

/**
 * Gives a finished game's buttons, its puzzles and its standings.
 * @param {ResultsPanel} panel
 */
function resultsPanel({ note, buttons, puzzles_heading, puzzles, standings_heading, standings }) {
  const puzzleRows = puzzles.map(({ answer, outcome, hard }) =>
    h("li", {}, h("strong", {}, answer), hard && h("mark", {}, hard), h("small", {}, outcome)),
  );
  const teamRows = standings.map(({ seat, place, name, score, prizes }) =>
    h(
      "li.seat",
      teamColour(seat),
      h("span", {}, `${place}. `, h("bdi", {}, name), prizeTags(prizes)),
      h("strong", {}, score),
    ),
  );
  return [
    h("div.choices", {}, buttons.map(button)),
    note && h("p", { role: "status" }, note),
    h(
      "div.results",
      {},
      h("section", {}, h("h3", {}, puzzles_heading), h("ul.outcomes", {}, puzzleRows)),
      h("section", {}, h("h3", {}, standings_heading), h("ol", {}, teamRows)),
    ),
  ];
}

/**
 * Gives the QR code, the buttons for phones, and those that have joined.
 * @param {PhonesPanel} panel
 */
function phonesPanel({ on, help, warning, code, buttons, phones }) {
  return [
    help && h("p", {}, help),
    warning && h("p.warning", { role: "status" }, warning),
    code && qrCode(code),
    h("div.choices", {}, buttons.map(button)),
    on && h("ul.guests", {}, phones.map(listedPhone)),
  ];
}

/**
 * Makes the row for a phone that has joined.
 * @param {ListedPhone} phone
 */
function listedPhone({ name, seat, team, connected, remove }) {
  return h(
    "li.seat",
    { "data-away": !connected, ...teamColour(seat) },
    h("span", { dir: "auto" }, name),
    h("small", { dir: "auto" }, team),
    button(remove),
  );
}

customElements.define("show-panel", ShowPanel);
