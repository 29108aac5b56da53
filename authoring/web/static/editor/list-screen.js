/** The screen that shows a list before it is saved. */

import { draw, h } from "../common/dom.js";
import { act } from "./commands.js";
import {
  button,
  callout,
  checkbox,
  choiceCard,
  fieldOf,
  labelled,
  select,
  textInput,
} from "./controls.js";
import { keepListText } from "./list-box.js";
import { listTable, reread } from "./list-table.js";
import { languageOptions, t } from "./words.js";

/** @import { Listing, ListMenu, ListView, RereadList } from "./protocol.js" */

/** A list as it was read, with the means to read it otherwise. */
export class ListScreen extends HTMLElement {
  #title = h("input", { maxlength: 120, oninput: () => this.#title.classList.add("typed") });
  #titleField = labelled(t("title"), this.#title);
  #size = h("span.count", { role: "status" });
  #accept = button("", () => this.#take(), { class: "main" });
  #readings = h("div.stack");
  #result = h("div.stack");
  #choices = h("div.card.stack");

  constructor() {
    super();
    const cancel = button(t("cancel"), () => act({ do: "discard_list" }));
    const heading = h(
      "div.heading",
      {},
      h("h1", {}, t("check_list"), " ", this.#size),
      h("div.buttons", {}, cancel, this.#accept),
    );
    const list = h("div.stack", {}, this.#titleField, this.#result);
    const body = h("div.list-body", {}, list, this.#choices);
    this.append(h("div.page", {}, heading, h("div.stack", {}, this.#readings, body)));
  }

  /** @param {ListView} view */
  update({ listing, job }) {
    if (!this.#title.matches(".typed")) this.#title.value = listing.title;
    this.#titleField.hidden = listing.adds;
    this.ariaBusy = String(Boolean(job));
    this.#accept.disabled = listing.is_empty;
    draw(this.#size, [listing.size]);
    draw(this.#accept, [t(listing.adds ? "add_to_set" : "make_set")]);
    draw(this.#readings, listing.offers.length > 1 ? [readings(listing)] : []);
    draw(this.#result, result(listing));
    draw(this.#choices, choices(listing));
  }

  #take() {
    keepListText("");
    act({ do: "accept_list", title: this.#title.value });
  }
}

/**
 * Makes a card for each reading that could be right.
 * @param {Listing} listing
 */
function readings({ offers }) {
  const cards = offers.map(({ name, first, is_chosen }, offer) =>
    choiceCard(
      { name: "offer", value: String(offer), checked: is_chosen },
      () => reread({ offer }),
      h("small.name", {}, name),
      ...first.map(({ category, text, hint }) =>
        h(
          "span.sample",
          {},
          category && h("span.tag", { dir: "auto" }, category),
          h("strong", { dir: "auto" }, text),
          hint && h("small", { dir: "auto" }, hint),
        ),
      ),
    ),
  );
  return h("fieldset.choices.readings", {}, h("legend", {}, t("which_reading")), ...cards);
}

/**
 * Makes the table, with whatever needs the user's attention above it.
 * @param {Listing} listing
 */
function result(listing) {
  const { notices, notes, is_language_in_doubt } = listing;
  const lines = notes.map((note) => h("li", { dir: "auto" }, note));
  const warnings = [...(is_language_in_doubt ? [t("language_in_doubt")] : []), ...notices];
  return [
    warnings.length > 0 &&
      h("div.stack.tight", {}, ...warnings.map((text) => callout("warning", text))),
    errorChoices(listing),
    listTable(listing),
    lines.length > 0 && h("div.notes", {}, h("strong", {}, t("left_out")), h("ul", {}, ...lines)),
  ];
}

/**
 * Says how many puzzles have errors, and offers the ways to keep them.
 * @param {Listing} listing
 */
function errorChoices({ errors, labels }) {
  if (!errors) return null;
  /**
   * @param {"split_words" | "keep_errors"} way
   * @param {string} label
   */
  const toggle = (way, label) => {
    const isOn = errors[way];
    const props = { class: "small", "aria-pressed": String(isOn) };
    const flip = () => reread({ [way]: !isOn });
    return isOn !== null && button(label, flip, isOn ? { ...props, icon: "done" } : props);
  };
  const fits = errors.fit_board;
  const boardLabel = fits ? labels.usual_board : t("fit_board");
  const buttons = h(
    "div.buttons",
    {},
    fits !== null && button(boardLabel, () => reread({ fit_board: !fits }), { class: "small" }),
    toggle("split_words", t("split_all")),
    toggle("keep_errors", labels.keep_errors),
  );
  const content = h("div.stack.tight", {}, h("p", {}, errors.text), buttons);
  return callout(errors.is_solved ? "info" : "error", content);
}

/**
 * Makes the controls beside the table. Each is there only if the list has such a choice.
 * @param {Listing} listing
 */
function choices(listing) {
  const { adds, language, languages, header, labels } = listing;
  const languageMenu = { value: language, options: languageOptions(languages) };
  const category = textInput("category", listing.category, {
    maxlength: 120,
    dir: "auto",
    placeholder: listing.usual_category,
    onchange: (/** @type {Event} */ event) => reread({ category: fieldOf(event).value }),
  });
  const ownSeparator = textInput("own-separator", "", {
    maxlength: 20,
    onchange: (/** @type {Event} */ event) => {
      const separator = fieldOf(event).value;
      fieldOf(event).value = "";
      if (separator) reread({ separator });
    },
  });
  return [
    !adds && menu("language", t("puzzle_language"), languageMenu),
    labelled(labels.category, category),
    h("h2", {}, labels.reading),
    menu("worksheet", labels.worksheet, listing.worksheet),
    listing.separator &&
      h(
        "div.stack.tight",
        {},
        menu("separator", labels.separator, listing.separator),
        h("label.own-separator", {}, h("small", {}, labels.own_separator), ownSeparator),
      ),
    menu("layout", labels.layout, listing.layout),
    menu("encoding", labels.encoding, listing.encoding),
    header !== null &&
      checkbox(t("has_header"), header, (header) => reread({ header }), { name: "header" }),
  ];
}

/**
 * Makes the menu for one field of the message that reads the list again.
 * @param {keyof RereadList} name
 * @param {string} label
 * @param {ListMenu | null} choice
 */
function menu(name, label, choice) {
  if (!choice) return null;
  const use = (/** @type {string} */ value) => reread({ [name]: value });
  return labelled(label, select(choice.options, choice.value, use, { name }));
}

customElements.define("list-screen", ListScreen);
