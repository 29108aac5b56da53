import { choiceCard, labelled, select } from "./controls.js";
import { h, redraw } from "./dom.js";
import { change, valueIn } from "./setting-field.js";
import { nameOf, t } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {(name: string, view: View) => import("./dom.js").Child[]} Card */
/** @typedef {(names: string[]) => [string, string][]} Menu */

/** A setting that is one of the built-ins, or else the user's own: as cards, or as a menu. */
export class SettingChoice extends HTMLElement {
  /**
   * @param {string} key
   * @param {string} label
   * @param {{card?: Card, menu?: Menu}} look
   */
  constructor(key, label, look) {
    super();
    this.key = key;
    this.label = label;
    this.look = look;
  }

  /** @param {View} view */
  update(view) {
    const { key, label } = this;
    const [names, value] = [view.form.choices[key], valueIn(view.form, key)];
    const own = names.includes(value) ? [] : [value];
    redraw(this, [own, own.length && view.form.board, Boolean(view.themes)], () => {
      if (this.look.menu) {
        const options = this.look.menu(names);
        if (own.length) options.push([value, value || t("own")]);
        return [
          labelled(
            label,
            select(options, value, (name) => change(key, name), { name: key }),
          ),
        ];
      }
      const cards = [...names, ...own].map((name) =>
        choiceCard(
          { name: key, value: name },
          () => change(key, name),
          h("strong", {}, own.includes(name) ? name || t("own") : nameOf(key, name)),
          ...(this.look.card?.(name, view) ?? []),
        ),
      );
      return [h("fieldset", { class: `choices ${key}` }, h("legend", {}, label), ...cards)];
    });
    for (const radio of this.querySelectorAll("input")) radio.checked = radio.value === value;
    for (const menu of this.querySelectorAll("select")) menu.value = value;
  }
}

customElements.define("setting-choice", SettingChoice);
