/** The controls for single settings. Each saves its value as soon as it is changed. */

import { h } from "../common/dom.js";
import { checkbox, choiceCard, fieldOf, labelled, select, textInput } from "./controls.js";
import { outbox } from "./outbox.js";
import { builtInName, t } from "./words.js";

/** @import { Child, Props } from "../common/dom.js" */
/** @import { Field } from "./protocol.js" */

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
export function currentValue(field) {
  return outbox.pending("set_field", field.key)?.value ?? field.value;
}

/**
 * Makes the control for a setting that is typed.
 * @param {Field} field
 * @param {{prefix?: Child, help?: string, savesWhenLeft?: boolean} & Props} [options] `prefix`
 *   stands before the label. With `savesWhenLeft`, a half-typed value is never saved.
 */
export function typedSetting(field, { prefix, help, savesWhenLeft, ...props } = {}) {
  /** @param {Event} event */
  const save = (event) => {
    const input = fieldOf(event);
    if (input.checkValidity())
      setField(field.key, input.value, savesWhenLeft ? 0 : TYPING_PAUSE_MS);
  };
  const [min, max] = field.limits ?? [];
  const input = textInput(field.key, currentValue(field), {
    ...(field.limits && { type: "number", required: true, min, max }),
    maxlength: field.max_length,
    [savesWhenLeft ? "onchange" : "oninput"]: save,
    onblur: () => outbox.flush(),
    ...props,
  });
  return labelled([prefix, t(field.label)].flat(), input, help);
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
 * Makes a menu of a setting's choices, and of the user's own value if it is none of them.
 * @param {Field} field
 * @param {(choices: string[]) => [value: string, label: string][]} optionsFor
 */
export function menuSetting(field, optionsFor) {
  const [value, options] = [currentValue(field), optionsFor(field.choices)];
  if (!field.choices.includes(value)) options.push([value, value || t("own")]);
  const menu = select(options, value, (choice) => setField(field.key, choice));
  return labelled(t(field.label), menu);
}

/**
 * Makes a card for each built-in template, and one for the user's own if that is in use.
 * @param {Field} field
 * @param {(name: string) => Child} contentFor
 */
export function cardSetting(field, contentFor) {
  const value = currentValue(field);
  const card = (/** @type {string} */ name, /** @type {string} */ title) =>
    choiceCard(
      { name: field.key, value: name, checked: name === value },
      () => setField(field.key, name),
      h("strong", {}, title),
      contentFor(name),
    );
  return h(
    "fieldset.choices",
    { class: field.key },
    h("legend", {}, t(field.label)),
    field.choices.map((name) => card(name, builtInName(field.key, name))),
    !field.choices.includes(value) && card(value, value || t("own")),
  );
}
