/** The content of one of the host's panels: the real wheel, corrections, the phones and so on. */

import { h, Part } from "../common/dom.js";
import { button, customButton } from "./buttons.js";
import { send, teamColour } from "./page.js";
import { qrCode } from "./pieces.js";

/** @import { CorrectionsPanel, ListedPhone, PhonesPanel, Toolbar } from "./protocol.js" */
/** @typedef {Toolbar["panels"][number]} Panel */

/** @extends {Part<Panel>} */
class ShowPanel extends Part {
  /** @param {Panel} panel */
  describe(panel) {
    if (panel.kind === "corrections") return this.#corrections(panel);
    if (panel.kind === "phones") return phonesPanel(panel);
    return [panel.help && h("p", {}, panel.help), h("div.choices", {}, panel.buttons.map(button))];
  }

  /**
   * Gives the field for an amount, and a row for each team.
   * @param {CorrectionsPanel} panel
   */
  #corrections(panel) {
    const amountField = h("input", {
      type: "number",
      min: 1,
      max: panel.largest_amount,
      inputmode: "numeric",
      placeholder: panel.usual_amount,
    });
    const rows = panel.rows.map(({ name, bank, give_turn }, seat) =>
      h(
        "li.seat",
        teamColour(seat),
        h("span", {}, name),
        h("strong", {}, bank),
        customButton({ label: "−", style: "" }, () => this.#adjustBank(panel, seat, -1)),
        customButton({ label: "+", style: "" }, () => this.#adjustBank(panel, seat, 1)),
        button(give_turn),
      ),
    );
    return [h("label", {}, panel.amount_label, amountField), h("ul.corrections", {}, rows)];
  }

  /**
   * Adds the typed amount to a team's bank, or takes it away.
   * @param {CorrectionsPanel} panel
   * @param {number} seat
   * @param {1 | -1} sign
   */
  #adjustBank({ usual_amount, revision }, seat, sign) {
    const input = this.querySelector("input");
    if (!input?.reportValidity()) return;
    const amount = input.value ? input.valueAsNumber : usual_amount;
    send({ do: "adjust_bank", seat, amount: sign * amount, revision });
  }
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
    h("span", {}, name),
    h("small", {}, team),
    button(remove),
  );
}

customElements.define("show-panel", ShowPanel);
