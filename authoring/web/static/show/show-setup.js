/** The form that plans a game. Each change goes to Python, which sends the new plan back. */

import { h, Part } from "../common/dom.js";
import { button } from "./buttons.js";
import { send, teamColour } from "./page.js";

/** @import { Checkbox, Menu, NumberField, TextField } from "./protocol.js" */
/** @import { PlannedRound, PlannedSeat, SetupForm } from "./protocol.js" */
/** @import { Details, PickablePuzzle, PlayersQuestion, PuzzlesQuestion } from "./protocol.js" */
/** @typedef {Checkbox | Menu | NumberField | TextField} Field */

const MOST_IN_ONE_COLUMN = 8;

/** @type {Map<string, string>} By field: a text that has been sent, and that no view has yet. */
const textsOnTheirWay = new Map();

/** @extends {Part<SetupForm>} */
class ShowSetup extends Part {
  /** @param {SetupForm} form */
  describe({ kind, players, puzzles, prizes, details }) {
    return [
      h(
        "section.card",
        {},
        h("h2", {}, kind.heading),
        h("div.ways.kinds", {}, kind.kinds.map(button)),
      ),
      h(
        "div.columns",
        {},
        playersCard(players),
        h(
          "div",
          {},
          puzzlesCard(puzzles),
          prizes && h("section.card", {}, h("h2", {}, prizes.label), input(prizes)),
        ),
      ),
      details && detailsCard(details),
    ];
  }
}

/**
 * Makes the card that asks who is playing.
 * @param {PlayersQuestion} question
 */
function playersCard({ heading, groups, new_group, ways, note, seats, add_seat }) {
  return h(
    "section.card",
    {},
    h("h2", {}, heading),
    h("div.choices.groups", {}, groups.map(button)),
    h("div.choices.segments", {}, ways.map(button)),
    note && h("p", {}, note),
    h("ul.seats", { "data-many": seats.length > MOST_IN_ONE_COLUMN }, seats.map(seatRow)),
    h("div.choices", {}, add_seat.map(button)),
    h("label.new-group", {}, h("span", {}, new_group.label), input(new_group, groups.length)),
  );
}

/**
 * Makes the card that asks which puzzles to play.
 * @param {PuzzlesQuestion} question
 */
function puzzlesCard({ heading, ways, summary, buttons, switches, pickable }) {
  return h(
    "section.card",
    {},
    h("h2", {}, heading),
    h("div.choices.segments", {}, ways.map(button)),
    h("p", { role: "status" }, summary),
    h("div.choices", {}, switches.map(labelledInput), buttons.map(button)),
    h("div.pickable", {}, pickable.map(puzzleCheckbox)),
  );
}

/**
 * Makes the checkbox that picks a puzzle.
 * @param {PickablePuzzle} puzzle
 */
function puzzleCheckbox({ number, text, played, send: message }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => send({ ...message, value: target.checked });
  return h(
    "label",
    {},
    h("input", { type: "checkbox", checked: message.value, onchange }),
    h("strong", {}, number),
    h("span", { dir: "auto" }, text, played && h("small", {}, played)),
  );
}

/**
 * Makes the folded card with the rules, and with each round's kind and puzzle.
 * @param {Details} details
 */
function detailsCard({ heading, fields, rounds, add_round }) {
  return h(
    "details.card",
    {},
    h("summary", {}, heading),
    h("div.choices", {}, fields.map(labelledInput)),
    h("ol", {}, rounds.map(roundRow)),
    h("div.choices", {}, button(add_round)),
  );
}

/**
 * Makes the row for a team or a computer player.
 * @param {PlannedSeat} planned
 * @param {number} seat
 */
function seatRow({ field, remove }, seat) {
  return h(
    "li.seat",
    teamColour(seat),
    input(field),
    button(remove),
    "problem" in field && field.problem && h("small.problem", { role: "alert" }, field.problem),
  );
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
    h("span", { dir: "auto" }, category, played && h("small", {}, played)),
    button(remove),
  );
}

/**
 * Makes a field with its label in sight.
 * @param {Field} field
 */
function labelledInput(field) {
  const label = h("span", {}, field.label);
  return h("label", {}, field.kind === "checkbox" ? [input(field), label] : [label, input(field)]);
}

/**
 * Makes a field that sends its new value when it is changed.
 * @param {Field} field
 * @param {unknown} [key] When this changes, the field is emptied even if it has the focus.
 */
function input(field, key) {
  if (field.kind === "menu") return menu(field);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    if (field.kind === "checkbox") send({ ...field.send, value: target.checked });
    else if (field.kind === "number") send({ ...field.send, value: target.valueAsNumber });
    else sendText(field, target.value);
  };
  const value = textsOnTheirWay.get(idOf(field)) ?? field.send.value;
  const state = { [field.kind === "checkbox" ? "checked" : "value"]: value };
  const props = { key, "aria-label": field.label, onchange, ...state };
  if (field.kind === "checkbox" || field.kind === "number")
    return h("input", { type: field.kind, ...props });
  const text = {
    dir: "auto",
    placeholder: field.placeholder,
    "aria-invalid": Boolean(field.problem) && "true",
  };
  return h(field.kind === "lines" ? "textarea" : "input", { ...props, ...text });
}

/**
 * Sends a field's text, and keeps it in the field meanwhile, whatever older views arrive.
 * @param {TextField} field
 * @param {string} value
 */
async function sendText(field, value) {
  const id = idOf(field);
  textsOnTheirWay.set(id, value);
  await send({ ...field.send, value });
  if (textsOnTheirWay.get(id) === value) textsOnTheirWay.delete(id);
  const form = document.querySelector("show-setup");
  if (form instanceof ShowSetup) form.redraw();
}

/** @param {Exclude<Field, Menu>} field */
function idOf(field) {
  return JSON.stringify({ ...field.send, value: null });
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
