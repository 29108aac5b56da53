/** The form for the rounds, the wheels and the prices. */

import { h } from "../common/dom.js";
import { collapsible, labelled, select } from "./controls.js";
import { entryList } from "./entry-list.js";
import { outbox } from "./outbox.js";
import { drawing } from "./picture.js";
import { numberSetting, switchSetting, textSetting } from "./setting-field.js";
import { t } from "./words.js";

/** @import { Form, SettingsView } from "./protocol.js" */

/** The switches that stand under the list of rounds. */
const ABOUT_ROUNDS = ["rules.repeat", "rules.opening_spin"];

/**
 * Makes the sections of the rules.
 * @param {SettingsView} view
 * @param {number} wheelIndex Which of the wheels to show.
 * @param {(index: number) => unknown} showWheel
 */
export function rulesForm(view, wheelIndex, showWheel) {
  return h(
    "div.rules-form",
    {},
    collapsible(t("rounds"), roundsForm(view.form)),
    collapsible(t("wheel"), wheelForm(view, wheelIndex, showWheel)),
    collapsible(
      t("prizes"),
      textSetting(view.form, "rules.prizes", { help: t("prizes_help"), lines: 5 }),
    ),
    collapsible(t("prices"), pricesForm(view.form)),
  );
}

/** @param {Form} form */
function roundsForm(form) {
  const rounds = entryList({
    noun: "round",
    entries: outbox.pending("set_schedule")?.rounds ?? form.schedule,
    kinds: form.round_kinds,
    save: (rounds, delay) => outbox.put({ do: "set_schedule", rounds }, delay),
  });
  return h(
    "div.stack",
    {},
    rounds,
    ABOUT_ROUNDS.map((key) => switchSetting(form.fields[key])),
  );
}

/**
 * @param {SettingsView} view
 * @param {number} wheelIndex
 * @param {(index: number) => unknown} showWheel
 */
function wheelForm({ form, wheel_pictures }, wheelIndex, showWheel) {
  const wheels = outbox.pending("set_wheels")?.wheels ?? form.wheels;
  const shown = Math.min(wheelIndex, wheels.length - 1);
  const wedges = entryList({
    noun: "wedge",
    entries: wheels[shown],
    kinds: form.wedge_kinds,
    save: (entries, delay) =>
      outbox.put({ do: "set_wheels", wheels: wheels.with(shown, entries) }, delay),
  });
  /** @type {[string, string][]} */
  const options = wheels.map((_, index) => [
    String(index),
    t("wheel_number", { number: index + 1 }),
  ]);
  const menu = select(options, String(shown), (index) => showWheel(Number(index)));
  const picture = h(
    "div.stack.pictured",
    {},
    wheels.length > 1 && labelled(t("wheel"), menu),
    h("div.wheel", {}, drawing(wheel_pictures?.[shown], t("wheel"))),
  );
  return h("div.with-picture", {}, wedges, picture);
}

/** @param {Form} form */
function pricesForm(form) {
  const fields = Object.values(form.fields).filter(
    ({ key }) => key.startsWith("rules.") && !ABOUT_ROUNDS.includes(key),
  );
  const numbers = fields.filter((field) => field.limits).map(({ key }) => numberSetting(form, key));
  const currency = numberSetting(form, "rules.currency", { read: readCurrency, inputmode: "text" });
  const switches = fields.filter((field) => field.choices.length).map(switchSetting);
  return h("div.stack", {}, h("div.grid", {}, currency, numbers), switches);
}

/** @type {import("./number-input.js").Reader} */
function readCurrency(typed) {
  const value = typed.trim();
  return !value || /^\D*100\D*$/.test(value) ? { value } : { remedy: t("type_currency") };
}
