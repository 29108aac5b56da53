/** A list as a table, with a role above each column and a tick before each row. */

import { h } from "../common/dom.js";
import { act } from "./commands.js";
import { button, fieldOf } from "./controls.js";
import { t } from "./words.js";

/** @import { ColumnView, Listing, ListRow, RereadList } from "./protocol.js" */

/**
 * Reads the list again with some choices changed.
 * @param {Omit<RereadList, "do">} change
 */
export function reread(change) {
  return act({ do: "reread_list", ...change });
}

/**
 * Makes the table.
 * @param {Listing} listing
 */
export function listTable(listing) {
  const { columns, rows, labels } = listing;
  const hint = columns.find((column) => column.role === "hint");
  const swap =
    hint &&
    button(labels.swap, () => reread({ column: hint.index, role: "text" }), {
      icon: "mix",
      class: "small",
    });
  const help = h("small", {}, columns.length > 1 ? labels.help : labels.help_rows);
  const head = h("tr", {}, h("td"), ...columns.map((column) => columnHead(column, listing)));
  const body = rows.flatMap((row) => tableRows(row, listing));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h(
    "div.card.list-table",
    {},
    h("div.heading", {}, help, swap),
    h("div.scroller", { tabindex: 0, role: "group", "aria-label": t("your_list") }, table),
  );
}

/**
 * Makes a column's name, with a button for each role that it can have.
 * @param {ColumnView} column
 * @param {Listing} listing
 */
function columnHead({ index, name, role, is_note }, { columns, labels }) {
  const title = name || t("column", { number: index + 1 });
  if (columns.length < 2) return h("th.text", { scope: "col" }, h("span.role", {}, t("answer")));
  /** @type {[NonNullable<RereadList["role"]>, string][]} */
  const roles = [
    ["text", t("answer")],
    ["hint", t("hint")],
    ["category", t("category")],
    ["", labels.ignore],
  ];
  const buttons = roles.map(([wanted, label]) =>
    button(label, () => wanted !== role && reread({ column: index, role: wanted }), {
      "aria-pressed": String(wanted === role),
    }),
  );
  return h(
    "th",
    { scope: "col", class: role || "ignored" },
    h("div.roles", { role: "group", "aria-label": title }, ...buttons),
    h("span.name", { dir: "auto" }, title, is_note && ` · ${labels.note}`),
  );
}

/**
 * Makes a row, after the lines for any rows that are not shown and for its heading.
 * @param {ListRow} row
 * @param {Listing} listing
 */
function tableRows(row, { columns }) {
  const { index, cells, is_ticked, is_refused, heading, gap, status, remark } = row;
  const answer = columns.findIndex((column) => column.role === "text");
  /** @param {HTMLElement} content */
  const across = (content) => h("td", { colspan: columns.length }, content);
  const more = button(gap, () => act({ do: "show_more_of_list" }), { class: "plain small" });
  const tick = h("input", {
    type: "checkbox",
    checked: is_ticked,
    disabled: is_refused,
    "aria-label": cells[answer] || cells.find(Boolean) || String(index + 1),
    onchange: (/** @type {Event} */ event) =>
      reread({ row: index, is_ticked: fieldOf(event).checked }),
  });
  const contents = cells.map((cell, place) =>
    h(
      "td",
      { class: columns[place].role || "ignored" },
      h("span", { dir: "auto" }, cell),
      place === answer && remark && h("small", {}, remark),
    ),
  );
  const tag = h("span.tag", { dir: "auto" }, heading);
  return [
    gap ? h("tr.gap", { key: `gap ${index}` }, h("td"), across(more)) : null,
    heading ? h("tr.group", { key: `group ${index}` }, h("td"), across(tag)) : null,
    h(
      "tr",
      { key: index, class: is_ticked || is_refused ? `is-${status}` : "is-skipped" },
      h("td", {}, h("label", {}, tick)),
      ...contents,
    ),
  ];
}
