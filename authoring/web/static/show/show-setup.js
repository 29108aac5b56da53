/** The form that plans a game. Each change goes to Python, which sends the plan back. */

import { button } from "./buttons.js";
import { h, Part } from "./dom.js";
import { send } from "./page.js";
import { teamColour } from "./theme.js";

/** @import { Field, PlannedRound, Setup } from "./types.js" */

/** @extends {Part<Setup>} */
class ShowSetup extends Part {
  /** @param {Setup} setup */
  describe(setup) {
    const seats = setup.seats.map(({ field, remove }, seat) =>
      h("li.seat", teamColour(seat), input(field), button(remove)),
    );
    return [
      h(
        "details",
        { open: setup.open },
        h("summary", {}, setup.title),
        h(
          "div.columns",
          {},
          h(
            "section",
            {},
            h("h2", {}, setup.teams),
            h("ul", {}, seats),
            h(
              "div.choices",
              {},
              setup.add.map((each) => button(each)),
            ),
          ),
          h(
            "section",
            {},
            h("h2", {}, setup.rounds),
            h("div.choices", {}, [setup.rules, setup.sheet, setup.clock].map(labelled)),
            h("ol", {}, setup.schedule.map(round)),
            h("div.choices", {}, button(setup.addRound)),
          ),
        ),
      ),
    ];
  }
}

/**
 * @param {PlannedRound} planned
 * @param {number} index
 */
function round({ kind, puzzle, category, played, remove }, index) {
  return h(
    "li.round",
    {},
    h("strong", {}, index + 1),
    input(kind),
    labelled(puzzle),
    h("span", {}, category, played && h("small", {}, played)),
    button(remove),
  );
}

/** @param {Field} field */
function labelled(field) {
  return h("label", {}, h("span", {}, field.label), input(field));
}

/** @param {Field} field */
function input({ label, value, send: message, options }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = { checkbox: target.checked, number: target.valueAsNumber }[target.type];
    send({ ...message, value: typed ?? target.value });
  };
  const props = { "aria-label": label, onchange };
  if (options) {
    const listed = options.map(([value, name]) => h("option", { value }, name));
    return h("select", { ...props, value }, listed);
  }
  if (typeof value === "boolean") return h("input", { ...props, type: "checkbox", checked: value });
  return h("input", { ...props, type: typeof value === "number" ? "number" : "text", value });
}

customElements.define("show-setup", ShowSetup);
