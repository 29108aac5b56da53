/** One puzzle in the list of puzzles. */

import { draw, h } from "../common/dom.js";
import { choosePictures } from "./adding-pictures.js";
import { hasChanged } from "./changed.js";
import { act } from "./commands.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { outbox } from "./outbox.js";
import { problemNote } from "./problem-note.js";
import { thumbnail } from "./thumbnails.js";
import { t } from "./words.js";

/** @import { FixView, InsertRow, RemoveRow, RowFields, RowView, WriteView } from "./protocol.js" */

/** The names of the fields, in the order that they stand. */
export const FIELDS = /** @type {const} */ (["category", "text", "hint"]);

/** Shows a puzzle's fields. They are never replaced, and never set while they have unsaved typing. */
export class PuzzleRow extends HTMLElement {
  index = 0;
  /** Whether it is the last row, which becomes a puzzle when it is typed in. */
  isBlank = false;
  /** Whether its answer is kept from the page. */
  isHidden = false;
  fields = { category: field("category"), text: field("text"), hint: field("hint") };
  /** @type {RowFields} What the fields contained before the latest key. */
  #shown = this.#values();
  #keyCount = 0;
  #sheetHeading = h("div.sheet");
  #number = h("span.number");
  #difficulty = h("span.difficulty");
  #picture = h("span.picture");
  #notes = h("div.notes");
  #line;

  /**
   * @param {string} rowId
   * @param {(message: InsertRow | RemoveRow) => unknown} sendAndFollow Sends a message, and goes to
   *   the row that its reply names.
   */
  constructor(rowId, sendAndFollow) {
    super();
    this.rowId = rowId;
    this.#notes.id = `notes-${rowId}`;
    this.fields.text.setAttribute("aria-describedby", this.#notes.id);
    const buttons = h(
      "span.actions",
      {},
      iconButton("add", t("insert_row"), () => sendAndFollow({ do: "insert_row", row: rowId })),
      iconButton("remove", t("remove"), () => sendAndFollow({ do: "remove_row", row: rowId })),
      iconButton("grip", t("move_row"), () => {}, { name: "grip" }),
    );
    const cells = [
      this.#number,
      ...Object.values(this.fields),
      this.#picture,
      this.#difficulty,
      buttons,
    ];
    this.#line = h("div.line", { role: "group" }, cells, this.#notes);
    this.append(this.#sheetHeading, this.#line);
    this.addEventListener("input", () => this.send());
  }

  /**
   * @param {RowView} row
   * @param {{index: number, isBlank: boolean}} place
   * @param {WriteView} view
   */
  update(row, { index, isBlank }, view) {
    this.index = index;
    this.isBlank = isBlank;
    const number = view.first_number + index;
    const isHidden = row.is_hidden;
    this.isHidden = isHidden;
    const typed = outbox.pending("write_row", this.rowId)?.fields;
    const sheet = [printMark(index, view), view.sheet_difficulties[index], view.file?.board_grows];
    const inputs = [row, typed, this.#keyCount, index, number, isHidden, isBlank, ...sheet];
    if (!hasChanged(this, inputs)) return;
    for (const name of FIELDS) {
      const [input, value] = [this.fields[name], (typed ?? row)[name]];
      // Python drops a space that was just typed at the end.
      if (input.value.trim() !== value.trim()) input.value = value;
      if (input.readOnly !== isHidden) input.readOnly = isHidden;
      const isWrong = row.problems.some((problem) => problem.is_error && problem.field === name);
      input.ariaInvalid = isWrong ? "true" : null;
    }
    this.#shown = this.#values();
    if (hasChanged(this.#line, [number, isHidden, isBlank])) {
      this.classList.toggle("blank", isBlank);
      this.#line.ariaLabel = t("puzzle_number", { number });
      this.fields.text.placeholder = placeholder(isHidden, isBlank);
      draw(this.#number, [number]);
    }
    if (hasChanged(this.#sheetHeading, [index, number, ...sheet])) {
      draw(this.#sheetHeading, sheetHeading(index, view));
    }
    const hasBadPicture = row.problems.some((problem) => problem.field === "picture");
    if (hasChanged(this.#picture, [row.picture, hasBadPicture, isHidden])) {
      draw(this.#picture, isHidden ? [] : this.#pictureButtons(row.picture, hasBadPicture));
    }
    if (hasChanged(this.#difficulty, [row.difficulty])) {
      draw(this.#difficulty, [meter(row.difficulty)]);
    }
    const notes = row.problems.map((problem) => problemNote(problem, (fix) => this.#apply(fix)));
    draw(this.#notes, notes);
  }

  /** Tells Python what the fields contain. */
  send() {
    const [before, fields, isNew] = [this.#shown, this.#values(), this.isBlank];
    this.#shown = fields;
    this.#keyCount++;
    this.isBlank = false;
    const seen = isNew ? [] : [before];
    outbox.put({
      do: "write_row",
      row: this.rowId,
      index: this.index,
      fields,
      seen,
      is_new: isNew,
    });
  }

  /**
   * Makes the button that shows or adds the picture, and one that removes it.
   * @param {string} path
   * @param {boolean} isBad
   */
  #pictureButtons(path, isBad) {
    const choose = () => choosePictures(this);
    if (!path) return [iconButton("picture", t("add_picture"), choose, { name: "add-picture" })];
    const label = t("change_picture");
    const props = { type: "button", title: label, "aria-label": label, onclick: choose };
    const remove = () => act({ do: "remove_picture", row: this.rowId });
    return [
      h("button.thumbnail", props, isBad ? icon("warning") : thumbnail(path)),
      iconButton("close", t("remove_picture"), remove, { name: "remove-picture" }),
    ];
  }

  /** @returns {RowFields} */
  #values() {
    const { category, text, hint } = this.fields;
    return { category: category.value, text: text.value, hint: hint.value };
  }

  /** @param {FixView} fix */
  #apply({ code, value }) {
    this.fields.text.focus();
    act({ do: "apply_fix", row: this.rowId, code, value });
  }
}

/** @param {keyof RowFields} name */
function field(name) {
  return h("input", {
    name,
    "aria-label": t(name === "text" ? "answer" : name),
    maxlength: link.limits.text_length,
    dir: "auto",
    placeholder: name === "text" ? null : t(name),
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "next",
  });
}

/**
 * @param {boolean} isHidden
 * @param {boolean} isBlank
 */
function placeholder(isHidden, isBlank) {
  if (isHidden) return "• • • • • •";
  return isBlank ? t("type_here") : "";
}

/**
 * Gives the heading of the sheet that starts at this index, if one does.
 * @param {number} index
 * @param {WriteView} view
 */
function sheetHeading(index, view) {
  if (index % view.puzzles_per_sheet || view.file?.board_grows) return [];
  const mark = printMark(index, view);
  return [
    h("h2", {}, t("sheet_number", { number: sheetNumber(index, view) })),
    mark && h("span.tag", { class: mark }, t(mark)),
    meter(view.sheet_difficulties[index]),
  ];
}

/**
 * Gives the number of the sheet that the row at this index is on.
 * @param {number} index
 * @param {WriteView} view
 */
function sheetNumber(index, view) {
  return Math.ceil((view.first_number + index) / view.puzzles_per_sheet);
}

/**
 * Gives the key of the phrase that says how a row's sheet compares with the PDFs, if it is in any.
 * @param {number} index
 * @param {WriteView} view
 */
function printMark(index, view) {
  if (view.changed_sheets.includes(sheetNumber(index, view))) return "changed_since_printing";
  if (view.skipped_sheets.includes(sheetNumber(index, view))) return null;
  return index < view.printed_count ? "printed" : null;
}

/**
 * Draws a difficulty as a bar and a number.
 * @param {number | null | undefined} difficulty
 */
function meter(difficulty) {
  if (difficulty == null) return null;
  const label = t("difficulty_of", { number: difficulty });
  const bar = h("span.bar", { "--share": difficulty });
  return h("span.meter", { role: "img", "aria-label": label, title: label }, bar, difficulty);
}

customElements.define("puzzle-row", PuzzleRow);
