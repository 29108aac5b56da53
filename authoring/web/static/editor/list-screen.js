/** The screen that shows a list before it is saved. */

import { draw, h } from "../common/dom.js";
import { act } from "./commands.js";
import { button, callout, checkbox, choiceCard, labelled, select } from "./controls.js";
import { ListBox } from "./list-box.js";
import { problemNote } from "./problem-note.js";
import { languageOptions, t } from "./words.js";

/** @typedef {import("./protocol.js").Listing} Listing */

const PARTS = { text: "answer", category: "category", hint: "hint", "": "not_used" };

/** @param {Omit<import("./protocol.js").RereadList, "do">} change */
const reread = (change) => act({ do: "reread_list", ...change });

/** A list as it was read, with the means to read it otherwise. */
export class ListScreen extends HTMLElement {
  #title = h("input", { maxlength: 120, oninput: () => this.#title.classList.add("typed") });
  #titleField = labelled(t("title"), this.#title);
  #size = h("span", { class: "count" });
  #accept = button("", () => this.#take(), { class: "main" });
  #choices = h("div", { class: "stack" });
  #result = h("div", { class: "stack" });

  constructor() {
    super();
    const heading = h(
      "div",
      { class: "heading" },
      h("h1", {}, t("check_list"), " ", this.#size),
      h(
        "div",
        { class: "buttons" },
        button(t("cancel"), () => act({ do: "discard_list" })),
        this.#accept,
      ),
    );
    const side = h("div", { class: "card stack" }, this.#titleField, this.#choices);
    const columns = h("div", { class: "two-columns" }, side, this.#result);
    this.append(h("div", { class: "page" }, heading, columns));
  }

  /** @param {import("./protocol.js").ListView} view */
  update({ listing, job }) {
    if (!this.#title.matches(".typed")) this.#title.value = listing.title;
    this.#titleField.hidden = listing.adds;
    draw(this.#size, [listing.size]);
    draw(this.#accept, [t(listing.adds ? "add_to_set" : "make_set")]);
    this.#accept.ariaDisabled = String(Boolean(job));
    draw(this.#choices, choices(listing));
    draw(this.#result, result(listing));
  }

  #take() {
    if (this.#accept.ariaDisabled === "true") return;
    ListBox.text = "";
    act({ do: "accept_list", title: this.#title.value });
  }
}

/** @param {Listing} listing */
function choices({ adds, language, languages, is_language_in_doubt, columns, header }) {
  const menu = select(languageOptions(languages), language, (language) => reread({ language }), {
    name: "language",
  });
  /** @type {[string, string][]} */
  const parts = Object.entries(PARTS).map(([part, key]) => [part, t(key)]);
  const menus = columns.map(({ number, name, role, first }) =>
    labelled(
      name || t("column", { number }),
      select(
        parts,
        role in PARTS ? role : "",
        (role) => reread({ column: number, role: /** @type {keyof typeof PARTS} */ (role) }),
        {
          name: `column-${number}`,
        },
      ),
      first.filter(Boolean).join(" · "),
    ),
  );
  return [
    !adds && labelled(t("puzzle_language"), menu),
    is_language_in_doubt && callout("warning", t("language_in_doubt")),
    ...(columns.length > 1 ? [h("h2", {}, t("columns")), ...menus] : []),
    header !== null &&
      checkbox(t("has_header"), header, (header) => reread({ header }), { name: "header" }),
  ];
}

/** @param {Listing} listing */
function result(listing) {
  const { offers, chosen, errors, can_split, can_fit, more, skipped } = listing;
  const readings = offers.map((puzzles, offer) =>
    choiceCard(
      { name: "offer", value: String(offer), checked: offer === chosen },
      () => reread({ offer }),
      ...puzzles.map(({ category, text, hint }) =>
        h(
          "span",
          { class: "sample" },
          category && h("span", { class: "tag" }, category),
          h("strong", {}, text),
          hint && h("small", {}, hint),
        ),
      ),
    ),
  );
  const legend = h("legend", {}, t("which_reading"));
  const remedies = [
    can_split && button(t("split_all"), () => reread({ split: true })),
    can_fit && button(t("fit_board"), () => reread({ fit: true })),
  ];
  const boardNote = h("small", { class: "sentence" }, t("fit_board_help"));
  const lines = skipped.map((line) => h("li", {}, line));
  return [
    offers.length > 1 && h("fieldset", { class: "choices readings" }, legend, ...readings),
    errors && callout("error", h("p", {}, errors, can_fit && boardNote), ...remedies),
    lines.length > 0 && callout("info", h("div", {}, t("left_out"), h("ul", {}, ...lines))),
    table(listing),
    more && h("p", {}, more),
  ];
}

/** @param {Listing} listing */
function table({ rows }) {
  const hints = rows.some((row) => row.hint);
  const names = ["category", "answer", ...(hints ? ["hint"] : [])];
  const head = h("tr", {}, h("td"), ...names.map((key) => h("th", {}, t(key))));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      h("td", {}, String(row.number)),
      h("td", {}, row.category),
      h("td", {}, h("strong", {}, row.text), ...row.problems.map((each) => problemNote(each))),
      hints && h("td", {}, row.hint),
    ),
  );
  return h("table", { class: "card" }, h("thead", {}, head), h("tbody", {}, ...body));
}

customElements.define("list-screen", ListScreen);
