/** The scrolling list of puzzles. */

import { h } from "../common/dom.js";
import { hasChanged } from "./changed.js";
import { act } from "./commands.js";
import { holdingKeys, isHoldingKeys } from "./held-keys.js";
import { link } from "./link.js";
import { outbox } from "./outbox.js";
import { FIELDS, PuzzleRow } from "./puzzle-row.js";
import { listenToRows } from "./row-events.js";
import { t } from "./words.js";

/** @import { Find, FindError, InsertRow, RemoveRow, RowFields, RowView, WriteView } from "./protocol.js" */

/** In pixels, with a share of its sheet's heading. It stands in for each row that is not drawn. */
const ROW_HEIGHT = 52;

const newRowId = () => `new-${Math.random().toString(36).slice(2)}`;

/** Draws the rows near the visible ones, and asks for others as the user scrolls. */
export class PuzzleList extends HTMLElement {
  /** @type {Map<string, PuzzleRow>} */
  #rows = new Map();
  /** @type {Map<string, RowView>} The view's `rows`, by their JSON. */
  #checkedRows = new Map();
  #body = h("div.rows");
  #blankId = newRowId();
  /** @type {RowView | undefined} It stays the same object, so that it is not drawn at every key. */
  #blankRow;
  /** @type {WriteView["range"]} */
  #range = { first: 0, total: 0, size: 0 };
  #firstAskedFor = 0;

  constructor() {
    super();
    const names = ["category", "answer", "hint", "picture", "difficulty"].map((key) =>
      h("span", { class: `${key}-name` }, t(key)),
    );
    this.append(h("div.line.head", { "aria-hidden": "true" }, h("span"), names), this.#body);
    this.addEventListener("scroll", () => this.#followScroll());
    listenToRows(this);
  }

  /** The index of the first row that is drawn. */
  get first() {
    return this.#range.first;
  }

  /** @param {WriteView} view */
  update(view) {
    const { first, total } = view.range;
    // When other rows are drawn, the top visible one must stay where it is.
    const anchor = first === this.first ? undefined : this.#topVisibleRow();
    const anchorTop = anchor?.getBoundingClientRect().top ?? 0;
    this.#range = view.range;
    const focused = document.activeElement;
    const elements = this.#rowsToDraw(view).map((row, position) => {
      const element =
        this.#rows.get(row.id) ?? new PuzzleRow(row.id, (message) => this.sendAndFollow(message));
      element.update(row, { index: first + position, isBlank: row.id === this.#blankId }, view);
      return element;
    });
    this.#rows = new Map(elements.map((element) => [element.rowId, element]));
    putInOrder(this.#body, elements);
    if (focused && !focused.isConnected) this.#refocus(focused);
    this.classList.toggle("frameless", view.file?.board_grows);
    const below = Math.max(0, total - first - view.rows.length);
    this.#body.style.paddingBlock = `${first * ROW_HEIGHT}px ${below * ROW_HEIGHT}px`;
    if (anchor?.isConnected) this.scrollTop += anchor.getBoundingClientRect().top - anchorTop;
  }

  /**
   * Sends a message, and goes to the row that its reply names.
   * @param {InsertRow | RemoveRow | Find | FindError} message
   */
  async sendAndFollow(message) {
    await holdingKeys(async () => {
      const reply = await act(message);
      // After a tap on the bin, a cursor in the next row would bring up the phone's keyboard.
      const staysPut = message.do === "remove_row" && matchMedia("(pointer: coarse)").matches;
      if (reply && !staysPut) await this.goTo(reply.index);
    });
  }

  /**
   * Moves the cursor from a row that has gone, as after Undo, to the blank row or the one above.
   * @param {Element} lostField
   */
  #refocus(lostField) {
    const lostRow = lostField.closest("puzzle-row");
    if (!(lostRow instanceof PuzzleRow) || !isHoldingKeys()) return;
    const field = FIELDS.find((name) => lostRow.fields[name] === lostField);
    const isLast = this.#rowAt(lostRow.index)?.isBlank !== false;
    const index = isLast ? Math.min(lostRow.index, this.#range.total) : lostRow.index - 1;
    if (field) this.goTo(Math.max(0, index), field);
  }

  /**
   * Puts the cursor in a row, and fetches the row first if it is not drawn.
   * @param {number} index
   * @param {keyof RowFields} [field]
   */
  async goTo(index, field = "text") {
    const { total, size } = this.#range;
    if (!this.#rowAt(index) && index >= 0 && index <= total) {
      await act({ do: "scroll_rows", first_row: Math.max(0, index - Math.floor(size / 2)) });
    }
    const row = this.#rowAt(index);
    row?.fields[field].focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Whether the row at this index is the blank one after the last puzzle.
   * @param {number} index
   */
  isBlankAt(index) {
    return Boolean(this.#rowAt(index)?.isBlank);
  }

  /** @param {number} index */
  #rowAt(index) {
    return /** @type {PuzzleRow | undefined} */ (this.#body.children[index - this.first]);
  }

  /**
   * Gives Python's rows, then those that it has not heard of yet, and a blank one to type in.
   * @param {WriteView} view
   * @returns {RowView[]}
   */
  #rowsToDraw(view) {
    const checked = this.#withUnchangedKept(view.rows);
    const rows = checked.map((row, position) => view.edited_rows[position] ?? row);
    if (view.range.first + rows.length < view.range.total) return rows;
    const unchecked = {
      is_hidden: false,
      text: "",
      hint: "",
      picture: "",
      difficulty: null,
      problems: [],
    };
    for (const { row: id, is_new, fields } of outbox.pendingRows()) {
      if (id === this.#blankId) this.#blankId = newRowId();
      if (is_new && !rows.some((row) => row.id === id)) rows.push({ ...unchecked, id, ...fields });
    }
    const last = rows.at(-1);
    const lastFields = last && (outbox.pending("write_row", last.id)?.fields ?? last);
    const category = lastFields?.category || view.default_category;
    if (this.#blankRow?.id !== this.#blankId || this.#blankRow.category !== category) {
      this.#blankRow = { ...unchecked, id: this.#blankId, category };
    }
    return [...rows, this.#blankRow];
  }

  /**
   * Gives the rows with each unchanged one as the object that it was, so that it is not drawn again.
   * @param {RowView[]} rows
   */
  #withUnchangedKept(rows) {
    if (hasChanged(this, [rows])) {
      const before = this.#checkedRows;
      this.#checkedRows = new Map();
      for (const row of rows) {
        const json = JSON.stringify(row);
        this.#checkedRows.set(json, before.get(json) ?? row);
      }
    }
    return [...this.#checkedRows.values()];
  }

  #topVisibleRow() {
    const { top, bottom } = this.getBoundingClientRect();
    return [...this.#rows.values()].find((row) => {
      const box = row.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
  }

  /** Asks for other rows once the visible ones are well away from the middle of those drawn. */
  #followScroll() {
    const { total, size } = this.#range;
    const topIndex = this.#topVisibleRow()?.index ?? Math.floor(this.scrollTop / ROW_HEIGHT);
    const first = Math.max(0, Math.min(topIndex - Math.floor(size / 3), total - size));
    const isFar = Math.abs(first - this.first) > size / 6;
    const reachesAnEnd = first !== this.first && (first === 0 || first === total - size);
    if (!isFar && !reachesAnEnd) {
      this.#firstAskedFor = -1;
    } else if (first !== this.#firstAskedFor) {
      this.#firstAskedFor = first;
      link.send({ do: "scroll_rows", first_row: first });
    }
  }
}

/**
 * Makes these the parent's children, without moving the one with the focus, which would lose it.
 * @param {Element} parent
 * @param {Element[]} children
 */
function putInOrder(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child !== next && !child.contains(document.activeElement)) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next && next !== child) {
      const tooEarly = next;
      next = next.nextElementSibling;
      tooEarly.remove();
    }
    next = child.nextElementSibling;
  }
}

customElements.define("puzzle-list", PuzzleList);
