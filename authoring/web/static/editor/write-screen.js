import { act, go } from "./commands.js";
import { button, callout, checkbox, iconButton } from "./controls.js";
import { h, redraw, setText } from "./dom.js";
import { ListBox, takeDrops } from "./list-box.js";
import { notices } from "./notice-list.js";
import { PuzzleBoard } from "./puzzle-board.js";
import { PuzzleList } from "./puzzle-list.js";
import { PuzzleRow } from "./puzzle-row.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").View} View */

/** The puzzles as rows, beside the selected one's board. */
export class WriteScreen extends HTMLElement {
  /** @type {number | undefined} The row to go to once it is there. */
  static wanted;

  #list = new PuzzleList();
  #board = new PuzzleBoard();
  #size = h("strong", { class: "size" });
  #advice = h("div", { class: "stack advice" });
  #arrange = button(t("arrange"), () => this.#even(), { icon: "mix", title: t("arrange_help") });
  #hide = checkbox(t("hide_answers"), false, (hidden) => act({ do: "hide", hidden }), {
    role: "switch",
  });
  #dialog = h("dialog", { "aria-label": t("add_list") });
  /** @type {View | undefined} */
  #view;

  constructor() {
    super();
    const words = h("input", { type: "search", placeholder: t("find"), "aria-label": t("find") });
    const find = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!words.value.trim()) return;
      await this.#list.command({ do: "find", words: words.value });
      // So that Enter finds the next.
      words.focus();
    };
    const tools = h(
      "div",
      { class: "toolbar" },
      this.#size,
      button(t("add_list"), () => this.#askForList(), { icon: "list" }),
      this.#arrange,
      this.#hide,
      h("form", { role: "search", onsubmit: find }, words),
    );
    const legend = { [t("enter")]: "key_next", "Alt ↑ ↓": "key_move", "/": "key_break" };
    const keys = Object.entries(legend).map(([key, does]) =>
      h("li", {}, h("kbd", {}, key), t(does)),
    );
    const side = h("aside", {}, this.#board, this.#advice, h("ul", { class: "keys" }, ...keys));
    this.append(tools, side, this.#list, this.#dialog);
    takeDrops(this, true);
  }

  /** @param {View} view */
  update(view) {
    const { summary, file, list } = view;
    const old = this.#view?.file;
    if (!this.#view && !list.total) WriteScreen.wanted = 0;
    this.#view = view;
    this.#list.update(view);
    this.#board.update(view);
    setText(this.#size, summary.size);
    if (file?.hidden !== old?.hidden) {
      /** @type {HTMLInputElement} */ (this.#hide.firstChild).checked = Boolean(file?.hidden);
    }
    redraw(this.#advice, summary, () => this.#advise(summary));
    if (WriteScreen.wanted !== undefined) {
      const index = WriteScreen.wanted;
      WriteScreen.wanted = undefined;
      this.#list.goTo(index);
    }
  }

  /** Where the page is, for a server that has forgotten. */
  place() {
    const row = this.#list.querySelector(".selected");
    return { first: this.#list.first, row: row instanceof PuzzleRow ? row.key : null };
  }

  /** A restarted server has other ids. Writing a row tells it this page's. */
  holdFocus() {
    const row = this.#list.querySelector(".selected");
    if (row instanceof PuzzleRow && !row.blank && !this.#view?.file?.hidden) row.send();
  }

  #even() {
    if (this.#view?.file?.ready) act({ do: "arrange" });
    else if (this.#view?.summary.faulty) this.#list.command({ do: "find", words: "" });
    else notices.show(t(this.#view?.list.total ? "settings_faulty" : "no_puzzles"));
  }

  #askForList() {
    const close = iconButton("close", t("close"), () => this.#dialog.close());
    const heading = h("div", { class: "heading" }, h("h2", {}, t("add_list")), close);
    this.#dialog.replaceChildren(heading, h("p", {}, t("from_list_help")), new ListBox(true));
    this.#dialog.showModal();
    this.#dialog.querySelector("textarea")?.focus();
  }

  /** @param {import("./types.js").Summary} summary */
  #advise({ faulty, splits, misfits, settings, short }) {
    const small = { class: "small" };
    const remedies = [
      button(t("show_next"), () => this.#list.command({ do: "find", words: "" }), small),
      splits && button(t("split_all"), () => act({ do: "split" }), small),
      misfits && button(t("fit_board"), () => act({ do: "fit" }), small),
      misfits && h("small", {}, t("fit_board_help")),
    ];
    const toSettings = button(t("settings"), () => go("settings"), small);
    return [
      settings && callout("error", h("p", {}, t("settings_faulty")), toSettings),
      faulty && callout("error", h("p", {}, faulty), h("div", { class: "buttons" }, ...remedies)),
      short && callout("info", short),
    ];
  }
}

customElements.define("write-screen", WriteScreen);
