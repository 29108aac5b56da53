import { link } from "../common/link.js";
import { act } from "./commands.js";
import { h, order, redraw } from "./dom.js";
import { outbox } from "./outbox.js";
import { meter, PuzzleRow } from "./puzzle-row.js";
import { listenToRows } from "./row-events.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Row} Row */

/** In pixels, with a share of its sheet's heading. It stands for each row outside the window. */
const ROW_HEIGHT = 52;

const newKey = () => `new-${Math.random().toString(36).slice(2)}`;

/** The rows. Only a window of them is drawn, and it follows the scrolling. */
export class PuzzleList extends HTMLElement {
  /** @type {Map<string, PuzzleRow>} */
  #rows = new Map();
  #body = h("div", { class: "rows" });
  #blankKey = newKey();
  /** @type {View | undefined} */
  #view;
  #askedFirst = 0;

  constructor() {
    super();
    const names = ["category", "answer", "hint", "difficulty"].map((key) => h("span", {}, t(key)));
    const head = h("div", { class: "line head", "aria-hidden": "true" }, h("span"), ...names);
    this.append(head, this.#body);
    this.addEventListener("scroll", () => this.#followScroll());
    listenToRows(this);
  }

  /** @param {View} view */
  update(view) {
    const { list, file } = view;
    const anchor = list.first === this.first ? undefined : this.#topRow();
    const top = anchor ? anchor.getBoundingClientRect().top : 0;
    this.#view = view;
    const rows = this.#rowsToDraw(view);
    const elements = rows.map((row, at) => {
      const element = this.#rows.get(row.id) ?? new PuzzleRow(row.id, (m) => this.command(m));
      const index = list.first + at;
      const blank = row.id === this.#blankKey;
      element.update(row, { index, number: list.number + index, hidden: !!file?.hidden, blank });
      drawHeading(element, view);
      return element;
    });
    this.#rows = new Map(elements.map((element) => [element.key, element]));
    order(this.#body, elements);
    const below = Math.max(0, list.total - list.first - view.rows.length);
    this.#body.style.paddingBlock = `${list.first * ROW_HEIGHT}px ${below * ROW_HEIGHT}px`;
    if (anchor?.isConnected) this.scrollTop += anchor.getBoundingClientRect().top - top;
  }

  get first() {
    return this.#view?.list.first ?? 0;
  }

  /** @param {number} index */
  rowAt(index) {
    return /** @type {PuzzleRow | undefined} */ (this.#body.children[index - this.first]);
  }

  /**
   * Sends a command, and goes to the row that its reply names.
   * @param {object} message
   */
  async command(message) {
    const index = (await act(message))?.index;
    if (index !== undefined) await this.goTo(index);
  }

  /**
   * @param {number} index
   * @param {number} [field]
   */
  async goTo(index, field = 1) {
    if (!this.#view) return;
    const { total, window } = this.#view.list;
    if (!this.rowAt(index) && index >= 0 && index <= total) {
      await act({ do: "look", first: Math.max(0, index - window / 2) });
    }
    const row = this.rowAt(index);
    row?.fields[field].focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Python's, then those that it has yet to hear of, and a blank one to type in.
   * @param {View} view
   */
  #rowsToDraw({ rows: checked, newer, list, file }) {
    const rows = checked.map((row, at) => newer[at] ?? row);
    if (list.first + rows.length < list.total || file?.hidden) return rows;
    const unchecked = { text: "", hint: "", difficulty: null, problems: [] };
    for (const { row: id, fresh, typed } of outbox.heldMessages()) {
      if (id === this.#blankKey) this.#blankKey = newKey();
      if (fresh && !rows.some((row) => row.id === id)) {
        rows.push({ ...unchecked, id, category: typed[0] });
      }
    }
    const last = rows.at(-1);
    const category = (last && (outbox.held(last.id)?.[0] ?? last.category)) || list.category;
    return [...rows, { ...unchecked, id: this.#blankKey, category }];
  }

  #topRow() {
    const { top, bottom } = this.getBoundingClientRect();
    return [...this.#rows.values()].find((row) => {
      const box = row.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
  }

  #followScroll() {
    if (!this.#view) return;
    const { total, window } = this.#view.list;
    const index = this.#topRow()?.index ?? Math.floor(this.scrollTop / ROW_HEIGHT);
    const first = Math.max(0, Math.min(index - window / 3, total - window));
    const far = Math.abs(first - this.first) > window / 6;
    const atAnEnd = first !== this.first && (first === 0 || first === total - window);
    if ((far || atAnEnd) && first !== this.#askedFirst) link.send({ do: "look", first });
    this.#askedFirst = far || atAnEnd ? first : -1;
  }
}

/**
 * @param {PuzzleRow} row
 * @param {View} view
 */
function drawHeading({ heading, index }, { list, sheets }) {
  const number = index % list.aSheet ? 0 : Math.ceil((list.number + index) / list.aSheet);
  const printed = index < list.printed;
  redraw(heading, [number, printed, sheets[index]], () =>
    number
      ? [
          h("h2", {}, t("sheet_number", { number })),
          printed && h("span", { class: "tag" }, t("printed")),
          meter(sheets[index]),
        ]
      : [],
  );
}

customElements.define("puzzle-list", PuzzleList);
