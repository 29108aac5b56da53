import { fold, labelled, select } from "./controls.js";
import { h, redraw } from "./dom.js";
import { EntryList } from "./entry-list.js";
import { picture } from "./picture.js";
import { change, SettingField, valueIn } from "./setting-field.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").View} View */

const NUMBERS = ["vowel_price", "minimum_win", "tokens", "seconds.letter", "seconds.solve"];
const SWITCHES = ["call_vowels", "one_letter", "token_saves_money", "tokens_carry_over"];

/** The rounds, the wheels and the prices. */
export class RulesForm extends HTMLElement {
  /** @type {View | undefined} */
  #view;
  #wheel = 0;
  #which = h("div");
  #picture = h("div", { class: "wheel" });
  #rounds = new EntryList("round", (rounds, typed) => change("rules.schedule", rounds, typed));
  #wedges = new EntryList("wedge", (wedges, typed) => {
    const wheels = this.#view ? valueIn(this.#view.form, "rules.wheels") : [];
    change("rules.wheels", wheels.with(this.#wheel, wedges), typed);
  });

  constructor() {
    super();
    const field = (/** @type {string} */ key, /** @type {Record<string, unknown>} */ more) =>
      new SettingField(`rules.${key}`, t(key.replace(".", "_")), more);
    const numbers = NUMBERS.map((key) => field(key, { type: "number", min: 0, required: true }));
    const prices = h("div", { class: "grid" }, field("currency", { maxlength: 12 }), ...numbers);
    const switches = SWITCHES.map((key) => field(key, { type: "checkbox" }));
    const wheel = h("div", { class: "stack pictured" }, this.#which, this.#picture);
    this.append(
      fold(t("rounds"), this.#rounds),
      fold(t("wheel"), h("div", { class: "with-picture" }, this.#wedges, wheel)),
      fold(t("prices"), h("div", { class: "stack" }, prices, ...switches)),
    );
  }

  /** @param {View} view */
  update(view) {
    const { form, wheels: pictures = [] } = view;
    this.#view = view;
    /** @type {import("./entry-list.js").Entry[][]} */
    const wheels = valueIn(form, "rules.wheels");
    this.#wheel = Math.min(this.#wheel, wheels.length - 1);
    this.#rounds.update(valueIn(form, "rules.schedule"), form.rounds);
    this.#wedges.update(wheels[this.#wheel], form.wedges);
    picture(this.#picture, pictures[this.#wheel], t("wheel"));
    redraw(this.#which, wheels.length, () => [wheels.length > 1 && this.#menu(wheels.length)]);
  }

  /** @param {number} count */
  #menu(count) {
    /** @type {[string, string][]} */
    const options = Array.from({ length: count }, (_, at) => [
      String(at),
      t("wheel_number", { number: at + 1 }),
    ]);
    const show = (/** @type {string} */ at) => {
      this.#wheel = Number(at);
      if (this.#view) this.update(this.#view);
    };
    return labelled(t("wheel"), select(options, String(this.#wheel), show));
  }
}

customElements.define("rules-form", RulesForm);
