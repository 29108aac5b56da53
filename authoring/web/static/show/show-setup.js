/** The form that plans a game. Each change goes to Python, which sends the new plan back. */

import { h, Part } from "../common/dom.js";
import { button } from "./buttons.js";
import { send, teamColour } from "./page.js";

/** @import { Checkbox, Menu, NumberField, TextField } from "./protocol.js" */
/** @import { PlannedRound, PlannedSeat, SetupForm } from "./protocol.js" */
/** @typedef {Checkbox | Menu | NumberField | TextField} Field */

/** @extends {Part<SetupForm>} */
class ShowSetup extends Part {
  /** @param {SetupForm} form */
  describe(form) {
    const teams = h(
      "section",
      {},
      h("h2", {}, form.teams_heading),
      h("ul", {}, form.seats.map(seatRow)),
      h("div.choices", {}, form.add_seat.map(button)),
    );
    const rounds = h(
      "section",
      {},
      h("h2", {}, form.rounds_heading),
      h("div.choices", {}, [form.rules, form.sheet, form.clock].map(labelledInput)),
      h("ol", {}, form.rounds.map(roundRow)),
      h("div.choices", {}, button(form.add_round)),
    );
    const columns = h("div.columns", {}, teams, rounds);
    return [h("details", { open: form.open }, h("summary", {}, form.title), columns)];
  }
}

/**
 * Makes the row for a team or a computer player.
 * @param {PlannedSeat} planned
 * @param {number} seat
 */
function seatRow({ field, remove }, seat) {
  return h("li.seat", teamColour(seat), input(field), button(remove));
}

/**
 * Makes the row for a round.
 * @param {PlannedRound} planned
 * @param {number} index
 */
function roundRow({ kind, puzzle, category, played, remove }, index) {
  return h(
    "li.round",
    {},
    h("strong", {}, index + 1),
    input(kind),
    labelledInput(puzzle),
    h("span", {}, category, played && h("small", {}, played)),
    button(remove),
  );
}

/**
 * Makes a field with its label in sight.
 * @param {Field} field
 */
function labelledInput(field) {
  return h("label", {}, h("span", {}, field.label), input(field));
}

/**
 * Makes a field that sends its new value when it is changed.
 * @param {Field} field
 */
function input(field) {
  if (field.kind === "menu") return menu(field);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (field.kind === "checkbox") send({ ...field.send, value: target.checked });
    else if (field.kind === "number") send({ ...field.send, value: target.valueAsNumber });
    else send({ ...field.send, value: target.value });
  };
  const state = { [field.kind === "checkbox" ? "checked" : "value"]: field.send.value };
  return h("input", { "aria-label": field.label, type: field.kind, onchange, ...state });
}

/**
 * Makes a menu that sends the message of the option that is chosen.
 * @param {Menu} field
 */
function menu({ label, value, options }) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => send(options[target.selectedIndex].send);
  const choices = options.map((option) => h("option", { value: option.send.value }, option.label));
  return h("select", { "aria-label": label, onchange, value }, choices);
}

customElements.define("show-setup", ShowSetup);
