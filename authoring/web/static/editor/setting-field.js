/** The controls for single settings. Each saves its value as soon as it is changed. */

import { h } from "../common/dom.js";
import { checkbox, choiceCard, fieldOf, labelled, select, textInput } from "./controls.js";
import { numberInput, wholeNumber } from "./number-input.js";
import { outbox } from "./outbox.js";
import { builtInName, t } from "./words.js";

/** @import { Child, Props } from "../common/dom.js" */
/** @import { Reader } from "./number-input.js" */
/** @import { Field, Form } from "./protocol.js" */

export const TYPING_PAUSE_MS = 350;

/**
 * Saves a field's new value.
 * @param {string} key
 * @param {string} value
 * @param {number} [delay] In milliseconds, if more keys may follow.
 */
export function setField(key, value, delay = 0) {
  outbox.put({ do: "set_field", key, value }, delay);
}

/**
 * Gives a field's value, with any change that the view does not include yet.
 * @param {Field} field
 */
function currentValue(field) {
  return outbox.pending("set_field", field.key)?.value ?? field.value;
}

/**
 * Makes the control for a free text, which is saved as it is typed.
 * @param {Form} form
 * @param {string} key
 * @param {{help?: string, lines?: number}} [options] With `lines`, it takes several.
 */
export function textSetting(form, key, { help, lines } = {}) {
  const field = form.fields[key];
  const problem = problemOf(form, key);
  const input = textInput(key, currentValue(field), {
    rows: lines,
    dir: "auto",
    maxlength: field.max_length,
    "aria-invalid": problem?.is_error && "true",
    oninput: (/** @type {Event} */ event) => setField(key, fieldOf(event).value, TYPING_PAUSE_MS),
    onblur: () => outbox.flush(),
  });
  return withRemedy(labelled(t(field.label), input, help), problem?.text);
}

/**
 * Makes the control for a value that has a form to keep to, which is saved once it is complete.
 * @param {Form} form
 * @param {string} key
 * @param {{read?: Reader, prefix?: Child, help?: string} & Props} [options] Without `read`, it is a
 *   whole number. `prefix` stands before the label.
 */
export function numberSetting(form, key, { read, prefix, help, ...props } = {}) {
  const field = form.fields[key];
  const [value, problem] = [currentValue(field), problemOf(form, key)];
  const reader = read ?? wholeNumber(field.limits ?? []);
  const { input, remedy } = numberInput(key, value, reader, (typed) => setField(key, typed), {
    maxlength: field.max_length,
    "aria-invalid": problem?.is_error && "true",
    ...props,
  });
  const saved = reader(value);
  const explanation =
    problem?.fields.length === 1 && ("remedy" in saved ? saved.remedy : problem.text);
  return withRemedy(labelled([prefix, t(field.label)].flat(), input, help), remedy || explanation);
}

/**
 * Puts what would work under a control, outside its label.
 * @param {Child} control
 * @param {string | false | undefined} remedy
 */
export function withRemedy(control, remedy) {
  return h("div.setting", {}, control, h("small.remedy", { role: "status" }, remedy));
}

/**
 * Gives the first problem that a field is marked for, if any.
 * @param {Form} form
 * @param {string} key
 */
export function problemOf(form, key) {
  return form.problems.find((problem) => problem.fields.includes(key));
}

/**
 * Makes a checkbox for a setting with two choices.
 * @param {Field} field
 */
export function switchSetting(field) {
  const [off, on] = field.choices;
  const save = (/** @type {boolean} */ isOn) => setField(field.key, isOn ? on : off);
  return checkbox(t(field.label), currentValue(field) === on, save);
}

/**
 * Makes a menu of a setting's choices and of the user's own templates.
 * @param {Form} form
 * @param {string} key
 * @param {(choices: string[]) => [value: string, label: string][]} optionsFor
 */
export function menuSetting(form, key, optionsFor) {
  const field = form.fields[key];
  const [value, options] = [currentValue(field), optionsFor(field.choices)];
  for (const own of form.own_templates[key] ?? []) options.push([own.id, own.name]);
  if (!options.some(([choice]) => choice === value)) options.push([value, value]);
  const problem = problemOf(form, key);
  const marks = { "aria-invalid": problem?.is_error && "true" };
  const menu = select(options, value, (choice) => setField(key, choice), marks);
  return withRemedy(labelled(t(field.label), menu), problem?.text);
}

/**
 * Makes a card for each built-in template, and for each of the user's own, in use or replaced.
 * @param {Form} form
 * @param {string} key
 * @param {(value: string) => Child} contentFor
 */
export function cardSetting(form, key, contentFor) {
  const field = form.fields[key];
  const value = currentValue(field);
  const card = (/** @type {string} */ name, /** @type {string} */ title) =>
    choiceCard(
      { name: key, value: name, checked: name === value },
      () => setField(key, name),
      h("strong", {}, title),
      contentFor(name),
    );
  const cards = h(
    "fieldset.choices",
    { class: key },
    h("legend", {}, t(field.label)),
    field.choices.map((name) => card(name, builtInName(key, name))),
    form.own_templates[key].map((own) => card(own.id, own.name)),
  );
  return withRemedy(cards, problemOf(form, key)?.text);
}
