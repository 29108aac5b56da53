/** What is in one of the host's panels: the real wheel, corrections, the phones and so on. */

import { button } from "./buttons.js";
import { h, Part } from "./dom.js";
import { code } from "./pieces.js";
import { teamColour } from "./theme.js";

/** @import { Correction, Guest, Panel } from "./types.js" */

/** @extends {Part<Panel>} */
class ShowPanel extends Part {
  /** @param {Panel} panel */
  describe({ help, warning, buttons, code: shownCode, guests, rows, amount, step }) {
    const field = { type: "number", min: 1, inputmode: "numeric", placeholder: step };
    return [
      help && h("p", {}, help),
      warning && h("p.warning", { role: "status" }, warning),
      shownCode && code(shownCode),
      buttons &&
        h(
          "div.choices",
          {},
          buttons.map((each) => button(each)),
        ),
      guests && h("ul.guests", {}, guests.map(guest)),
      rows && h("label", {}, amount, h("input", field)),
      rows &&
        h(
          "ul.corrections",
          {},
          rows.map((row, seat) => this.#correction(row, seat)),
        ),
    ];
  }

  /**
   * @param {Correction} row
   * @param {number} seat
   */
  #correction({ name, bank, more, less, turn }, seat) {
    const amount = () => {
      const input = this.querySelector("input");
      return { typed: input?.value || input?.placeholder };
    };
    return h(
      "li.seat",
      teamColour(seat),
      h("span", {}, name),
      h("strong", {}, bank),
      button(less, amount),
      button(more, amount),
      button(turn),
    );
  }
}

/** @param {Guest} listed */
function guest({ name, seat, team, here, remove }) {
  return h(
    "li.seat",
    { "data-away": !here, ...teamColour(seat) },
    h("span", {}, name),
    h("small", {}, team),
    button(remove),
  );
}

customElements.define("show-panel", ShowPanel);
