/** The screen of puzzles. */

import { draw, fill, h } from "../common/dom.js";
import { addPictures, picturesIn } from "./adding-pictures.js";
import { hasChanged } from "./changed.js";
import { act, navigate } from "./commands.js";
import { button, callout, checkbox, details, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { ListBox, takeDrops } from "./list-box.js";
import { notices } from "./notice-list.js";
import { PuzzleBoard } from "./puzzle-board.js";
import { PuzzleList } from "./puzzle-list.js";
import { PuzzleRow } from "./puzzle-row.js";
import { forgetThumbnails } from "./thumbnails.js";
import { t } from "./words.js";

/** @import { WriteSummary, WriteView } from "./protocol.js" */

/** Shows the puzzles as rows, beside the selected one's board. */
export class WriteScreen extends HTMLElement {
  /** @type {number | undefined} The index of the row to go to as soon as it is drawn. */
  static rowToFocus;

  #toolbar = h("div.toolbar");
  #search = h("input", { type: "search", placeholder: t("find"), "aria-label": t("find") });
  #searchForm = h(
    "form",
    { role: "search", onsubmit: (/** @type {Event} */ event) => this.#find(event) },
    this.#search,
  );
  #list = new PuzzleList();
  #board = new PuzzleBoard();
  #advice = h("div.stack.advice");
  #dialog = h("dialog", { "aria-label": t("add_list") });
  /** @type {WriteView | undefined} */
  #view;

  constructor() {
    super();
    const side = h("aside", {}, this.#board, this.#advice, keyLegend());
    this.append(this.#toolbar, side, this.#list, this.#dialog);
    forgetThumbnails();
    this.addEventListener("drop", (event) => this.#dropPictures(event), { capture: true });
    this.addEventListener("dragover", (event) => this.#aimAt(event));
    this.addEventListener("dragleave", () => this.#aimAt(null));
    takeDrops(this, true);
  }

  /**
   * Marks the row that a single picture is being dragged over, and no other.
   * @param {DragEvent | null} event
   */
  #aimAt(event) {
    const items = event?.dataTransfer?.items;
    const isOnePicture = items?.length === 1 && items[0].type.startsWith("image/");
    const row = event && isOnePicture ? rowUnder(event) : null;
    const marked = this.querySelector(".takes-picture");
    if (marked !== row) marked?.classList.remove("takes-picture");
    row?.classList.add("takes-picture");
  }

  /**
   * Adds dropped pictures to the puzzles, before they can be taken for a list.
   * @param {DragEvent} event
   */
  #dropPictures(event) {
    const pictures = picturesIn(event.dataTransfer);
    this.#aimAt(null);
    if (!pictures.length) return;
    event.preventDefault();
    event.stopPropagation();
    this.classList.remove("dropping");
    addPictures(pictures, rowUnder(event));
  }

  /** @param {WriteView} view */
  update(view) {
    if (!this.#view && !view.range.total) WriteScreen.rowToFocus = 0;
    this.#view = view;
    this.#list.update(view);
    this.#board.update(view);
    const { summary } = view;
    const isHidden = Boolean(view.file?.hides_answers);
    if (!isHidden) notices.withdraw(t("hidden_cannot_change"));
    const hasSheets = !view.file?.board_grows;
    if (hasChanged(this.#toolbar, [summary, isHidden, hasSheets]))
      this.#drawToolbar(summary, isHidden, hasSheets);
    if (hasChanged(this.#advice, [summary])) draw(this.#advice, this.#adviceFor(summary));
    if (WriteScreen.rowToFocus !== undefined) {
      const index = WriteScreen.rowToFocus;
      WriteScreen.rowToFocus = undefined;
      this.#list.goTo(index);
    }
  }

  /** Says which rows show and which is selected, for a server that has restarted. */
  place() {
    return { first_row: this.#list.first, selected_row: this.#selectedRow()?.rowId ?? null };
  }

  /** Tells a restarted server this page's id for the selected row, so that it keeps the focus. */
  resendSelectedRow() {
    const row = this.#selectedRow();
    if (row && !row.isBlank && !row.isHidden) row.send();
  }

  /**
   * @param {WriteSummary} summary
   * @param {boolean} isHidden
   * @param {boolean} hasSheets
   */
  #drawToolbar(summary, isHidden, hasSheets) {
    const hide = (/** @type {boolean} */ hidden) => act({ do: "hide_answers", hidden });
    draw(this.#toolbar, [
      h("strong.size", {}, summary.size),
      button(t("add_list"), () => this.#askForList(), { icon: "list" }),
      hasSheets &&
        button(t("arrange"), () => this.#arrange(), { icon: "mix", title: t("arrange_help") }),
      checkbox(t("hide_answers"), isHidden, hide, { role: "switch" }),
      this.#searchForm,
    ]);
  }

  #selectedRow() {
    const row = this.#list.querySelector(".selected");
    return row instanceof PuzzleRow ? row : null;
  }

  /** @param {Event} event */
  async #find(event) {
    event.preventDefault();
    if (!this.#search.value.trim()) return;
    await this.#list.sendAndFollow({ do: "find", words: this.#search.value });
    // So that Enter finds the next one.
    this.#search.focus();
  }

  #findError() {
    this.#list.sendAndFollow({ do: "find_error" });
  }

  /** Balances the sheets, or shows what must be fixed first. */
  #arrange() {
    if (!this.#view) return;
    const { file, summary, range } = this.#view;
    if (file?.is_playable) act({ do: "arrange" });
    else if (summary.errors) this.#findError();
    else notices.show(t(range.total ? "settings_faulty" : "no_puzzles"));
  }

  #askForList() {
    const close = iconButton("close", t("close"), () => this.#dialog.close());
    const heading = h("div.heading", {}, h("h2", {}, t("add_list")), close);
    fill(this.#dialog, heading, h("p", {}, t("from_list_help")), new ListBox(true));
    this.#dialog.showModal();
    this.#dialog.querySelector("textarea")?.focus();
  }

  /**
   * Says what the set needs, with buttons for what can be done about it.
   * @param {WriteSummary} summary
   */
  #adviceFor({ errors, has_long_words, has_misfits, wrong_settings, short_sheet }) {
    const small = { class: "small" };
    const fixes = [
      button(t("show_next"), () => this.#findError(), small),
      has_long_words && button(t("split_all"), () => act({ do: "split_long_words" }), small),
      has_misfits && button(t("fit_board"), () => act({ do: "fit_board" }), small),
      has_misfits && !this.#view?.file?.board_grows && h("small", {}, t("fit_board_help")),
    ];
    const toSettings = button(t("settings"), () => navigate("settings"), small);
    return [
      wrong_settings.length > 0 &&
        callout("error", h("p", {}, t("settings_faulty"), details(wrong_settings)), toSettings),
      errors && callout("error", errors, h("div.buttons", {}, fixes)),
      short_sheet && callout("info", short_sheet),
    ];
  }
}

/**
 * Gives the row that an event happened in, if any.
 * @param {Event} event
 */
function rowUnder(event) {
  const row = /** @type {Element} */ (event.target).closest("puzzle-row");
  return row instanceof PuzzleRow ? row : null;
}

/** Lists the keys that are useful while typing puzzles, and says how to add pictures. */
function keyLegend() {
  const keys = [
    [t("enter"), t("key_next")],
    ["Alt ↑ ↓", t("key_move")],
    ["/", t("key_break")],
  ];
  const items = keys.map(([key, effect]) => h("li", {}, h("kbd", {}, key), effect));
  return h("ul.keys", {}, items, h("li", {}, h("span", {}, icon("picture")), t("pictures_help")));
}

customElements.define("write-screen", WriteScreen);
