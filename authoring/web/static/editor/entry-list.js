/** The form for a game's rounds or a wheel's wedges. */

import { h } from "../common/dom.js";
import { button, fieldOf, iconButton, select, textInput } from "./controls.js";
import { numberInput, wholeNumber } from "./number-input.js";
import { TYPING_PAUSE_MS, withRemedy } from "./setting-field.js";
import { t } from "./words.js";

/** @import { Entry, EntryKind } from "./protocol.js" */

/**
 * @typedef {object} EntryList
 * @property {"round" | "wedge"} noun
 * @property {Entry[]} entries
 * @property {EntryKind[]} kinds The first is that of a new entry.
 * @property {(entries: Entry[], delay: number) => unknown} save
 */

/**
 * Makes a line for each entry, and a button that adds one.
 * @param {EntryList} list
 */
export function entryList(list) {
  const { noun, entries, kinds, save } = list;
  const added = { kind: kinds[0].kind, amount: String(kinds[0].usual_amount ?? ""), label: "" };
  const lines = entries.map((_, index) => entryLine(list, index));
  const add = button(t(`add_${noun}`), () => save([...entries, added], 0), { icon: "add" });
  return h("div.entry-list", { class: noun }, h("ol", {}, lines), add);
}

/**
 * Makes an entry's menu of kinds, the fields that its kind has, and a button that removes it.
 * @param {EntryList} list
 * @param {number} index
 */
function entryLine({ noun, entries, kinds, save }, index) {
  const entry = entries[index];
  const name = t(`${noun}_number`, { number: index + 1 });
  const kindNamed = (/** @type {string} */ wanted) => kinds.find(({ kind }) => kind === wanted);
  const traits = kindNamed(entry.kind);

  /** @param {string} kind */
  const changeKind = (kind) => {
    const wanted = kindNamed(kind);
    // An amount for each hidden letter is on another scale than one for a whole round.
    const keepsAmount =
      entry.amount && wanted?.is_per_hidden_letter === traits?.is_per_hidden_letter;
    const amount = keepsAmount ? entry.amount : String(wanted?.usual_amount ?? "");
    save(entries.with(index, { ...entry, kind, amount }), 0);
  };
  const change = (/** @type {Partial<Entry>} */ part, /** @type {number} */ delay) =>
    save(entries.with(index, { ...entry, ...part }), delay);
  const amount =
    traits?.usual_amount == null
      ? null
      : numberInput(
          `${noun}-amount-${index}`,
          entry.amount,
          wholeNumber(traits.amount_limits),
          (amount) => change({ amount }, 0),
          { "aria-label": t("amount") },
        );

  /** @type {[string, string][]} */
  const options = kinds.map(({ kind, name }) => [kind, name]);
  const label = t("wedge_label");
  const controls = [
    select(options, entry.kind, changeKind, { "aria-label": name }),
    amount?.input,
    traits?.is_per_hidden_letter && h("small", {}, t("per_hidden_letter")),
    traits?.longest_label != null &&
      textInput(`${noun}-label-${index}`, entry.label, {
        maxlength: traits.longest_label,
        placeholder: label,
        "aria-label": label,
        oninput: (/** @type {Event} */ event) =>
          change({ label: fieldOf(event).value }, TYPING_PAUSE_MS),
      }),
    entries.length > 1 &&
      iconButton("close", t("remove"), () => save(entries.toSpliced(index, 1), 0)),
  ];
  return h(
    "li",
    {},
    withRemedy(h("div.entry", { role: "group", "aria-label": name }, controls), amount?.remedy),
  );
}
