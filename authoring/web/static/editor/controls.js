/** The controls that every screen is made of. All of them can be given to `draw`. */

import { h } from "../common/dom.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "../common/dom.js" */
/** @import { Icon } from "./icons.js" */

/**
 * Gives the field whose listener is being called.
 * @param {Event} event
 */
export function fieldOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget);
}

/**
 * Makes a button with a label, and perhaps an icon before it.
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {{icon?: Icon} & Props} [props]
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button", { type: "button", onclick, ...props }, name && icon(name), label);
}

/**
 * Makes a button that shows only an icon.
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const labels = { title: label, "aria-label": label };
  return button("", onclick, { icon: name, class: "plain square", ...labels, ...props });
}

/**
 * Makes a button that lets the user choose a file.
 * @param {string} label
 * @param {string | null} accept The kinds of file, as for an <input>.
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, accept, use) {
  /** @param {Event} event */
  const choose = (event) => fieldOf(event).parentElement?.querySelector("input")?.click();
  /** @param {Event} event */
  const onchange = (event) => {
    const input = fieldOf(event);
    if (input.files?.[0]) use(input.files[0]);
    input.value = "";
  };
  const input = h("input", { type: "file", accept, hidden: true, onchange });
  return h("span", {}, button(label, choose, { icon: "file" }), input);
}

/**
 * Makes a field that `draw` keeps at this value, except while the user is typing in it.
 * @param {string} name No other field on the screen may have it.
 * @param {string} value
 * @param {Props} props With `rows`, it takes several lines.
 */
export function textInput(name, value, props) {
  const active = document.activeElement;
  const isInUse = active?.getAttribute("name") === name && document.hasFocus();
  const drawn = isInUse ? active.getAttribute("data-drawn") : value;
  const allProps = { name, autocomplete: "off", ...props, value: drawn, "data-drawn": drawn };
  return props.rows ? h("textarea", allProps) : h("input", allProps);
}

/**
 * Puts a label on a control, and any help under it.
 * @param {Child} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  const text = h("span", {}, label);
  if (control.matches("[type=checkbox], [type=radio]")) return h("label.tick", {}, control, text);
  return h("label.field", {}, text, control, help && h("small", {}, help));
}

/**
 * Makes a menu.
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} use
 * @param {Props} [props]
 */
export function select(options, value, use, props = {}) {
  const onchange = (/** @type {Event} */ event) => use(fieldOf(event).value);
  const elements = options.map(([value, label]) => h("option", { value }, label));
  return h("select", { ...props, value, onchange }, elements);
}

/**
 * Makes a checkbox with its label.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} use
 * @param {Props} [props]
 */
export function checkbox(label, checked, use, props = {}) {
  const onchange = (/** @type {Event} */ event) => use(fieldOf(event).checked);
  return labelled(label, h("input", { type: "checkbox", ...props, checked, onchange }));
}

/**
 * Makes a radio button that looks like a card.
 * @param {{name: string, value: string, checked: boolean}} radio
 * @param {() => unknown} onchange
 * @param {Child[]} content
 */
export function choiceCard(radio, onchange, ...content) {
  const input = h("input", { type: "radio", ...radio, onchange });
  return h("label.choice", {}, input, h("span", {}, ...content));
}

/**
 * Makes a coloured box with a message. Each text becomes a paragraph.
 * @param {"error" | "warning" | "good" | "info"} kind
 * @param {Child[]} content
 */
export function callout(kind, ...content) {
  const mark = kind !== "info" && icon(kind === "good" ? "done" : "warning");
  const parts = content.map((part) => (part && typeof part === "string" ? h("p", {}, part) : part));
  return h("div.callout", { class: kind }, mark, ...parts);
}

/**
 * Makes small print of some sentences.
 * @param {string[]} sentences
 */
export function details(sentences) {
  return sentences.map((sentence) => h("small.sentence", {}, sentence));
}

/**
 * Makes a section that is closed until its label is clicked.
 * @param {string} label
 * @param {Child[]} content
 */
export function collapsible(label, ...content) {
  return h("details", {}, h("summary", {}, label), ...content);
}
