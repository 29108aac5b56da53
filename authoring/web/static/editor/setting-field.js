import { labelled } from "./controls.js";
import { h } from "./dom.js";
import { outbox } from "./outbox.js";

const PAUSE_MS = 350;

/**
 * @param {string} key
 * @param {unknown} value
 * @param {boolean} [typed] Whether more keys may follow.
 */
export function change(key, value, typed = false) {
  outbox.put(key, { do: "set", key, value }, { value, delay: typed ? PAUSE_MS : 0 });
}

/**
 * @param {import("./types.js").Form} form
 * @param {string} key
 */
export function valueIn(form, key) {
  return outbox.held(key) ?? form.values[key];
}

/** A setting that is typed or ticked. */
export class SettingField extends HTMLElement {
  /**
   * A checkbox may stand for two words, `off` and `on`. A `whole` value is sent when it is left.
   * @param {string} key
   * @param {string} label
   * @param {{help?: string, words?: [off: string, on: string], whole?: boolean,
   *   [attribute: string]: unknown}} [more]
   */
  constructor(key, label, { help, words, whole, ...attributes } = {}) {
    super();
    this.key = key;
    this.words = words;
    const input = h("input", { autocomplete: "off", ...attributes });
    this.input = input;
    input.addEventListener(whole ? "change" : "input", () => {
      if (input.type === "checkbox") change(key, words?.[Number(input.checked)] ?? input.checked);
      else if (input.checkValidity()) change(key, input.value, !whole);
    });
    input.addEventListener("blur", () => (input.validity.valid ? outbox.flush() : null));
    this.append(labelled(label, input, help));
  }

  /** @param {import("./types.js").Form} form */
  update(form) {
    const value = valueIn(form, this.key);
    if (this.input.type === "checkbox") {
      this.input.checked = this.words ? value === this.words[1] : value;
    } else if (!this.input.matches(":focus") || !document.hasFocus()) {
      this.input.value = value;
    }
  }
}

customElements.define("setting-field", SettingField);
