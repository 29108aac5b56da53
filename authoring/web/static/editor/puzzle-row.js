import { act } from "./commands.js";
import { iconButton } from "./controls.js";
import { h, redraw, setText } from "./dom.js";
import { outbox } from "./outbox.js";
import { problemNote } from "./problem-note.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Row} Row */
/** @typedef {{index: number, number: number, hidden: boolean, blank: boolean}} Place */

const FIELDS = /** @type {const} */ (["category", "text", "hint"]);
const LONGEST_VALUE = 500;

/** One puzzle. Its fields are never replaced, and never set while they hold unsaved typing. */
export class PuzzleRow extends HTMLElement {
  index = 0;
  /** The last row, which becomes a puzzle when it is typed in. */
  blank = false;
  heading = h("div", { class: "sheet" });
  fields = FIELDS.map((name) =>
    h("input", {
      name,
      "aria-label": t(name === "text" ? "answer" : name),
      maxlength: LONGEST_VALUE,
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "next",
    }),
  );
  #shown = ["", "", ""];
  /** @type {unknown[]} */
  #sources = [];
  #number = h("span", { class: "number" });
  #difficulty = h("span", { class: "difficulty" });
  #notes = h("div", { class: "notes" });
  #line;

  /**
   * @param {string} key The row's id.
   * @param {(message: object) => unknown} command For one that moves the focus.
   */
  constructor(key, command) {
    super();
    this.key = key;
    this.#notes.id = `notes-${key}`;
    this.fields[1].setAttribute("aria-describedby", this.#notes.id);
    const buttons = h(
      "span",
      { class: "actions" },
      iconButton("add", t("insert_row"), () => command({ do: "insert", row: key })),
      iconButton("remove", t("remove"), () => command({ do: "remove", row: key })),
      iconButton("grip", t("move_row"), () => {}, { name: "grip" }),
    );
    const parts = [this.#number, ...this.fields, this.#difficulty, buttons, this.#notes];
    this.#line = h("div", { class: "line", role: "group" }, ...parts);
    this.append(this.heading, this.#line);
    this.addEventListener("input", () => this.send());
  }

  get values() {
    return this.fields.map((field) => field.value);
  }

  /**
   * @param {Row} row
   * @param {Place} place
   */
  update(row, { index, number, hidden, blank }) {
    this.index = index;
    this.blank = blank;
    const held = outbox.held(this.key);
    // A key changes one row, and must not cost the work of a hundred.
    const sources = [row, held, number, hidden, blank];
    if (sources.every((source, at) => source === this.#sources[at])) return;
    this.#sources = sources;
    const values = held ?? FIELDS.map((name) => row[name]);
    this.fields.forEach((field, at) => {
      // Python drops the space that was just typed at the end.
      if (field.value.trim() !== values[at].trim()) field.value = values[at];
      if (field.readOnly !== hidden) field.readOnly = hidden;
    });
    this.#shown = this.values;
    setText(this.#number, String(number));
    redraw(this.#notes, [row.problems, number, hidden, blank], () => {
      this.classList.toggle("blank", blank);
      this.#line.ariaLabel = t("puzzle_number", { number });
      this.fields[1].placeholder = hidden ? "• • • • • •" : blank ? t("type_here") : "";
      for (const field of this.fields) {
        const isWrong = row.problems.some((each) => each.error && each.field === field.name);
        field.ariaInvalid = isWrong ? "true" : null;
      }
      return row.problems.map((each) => problemNote(each, (button) => this.#fix(button)));
    });
    redraw(this.#difficulty, row.difficulty, () => [meter(row.difficulty)]);
  }

  send() {
    const [before, typed, fresh] = [this.#shown, this.values, this.blank];
    this.#shown = typed;
    this.#sources = [];
    this.blank = false;
    const message = { do: "write", row: this.key, index: this.index, typed };
    outbox.put(this.key, fresh ? { ...message, fresh } : message, {
      value: typed,
      before: fresh ? undefined : before,
    });
  }

  /** @param {string} button */
  #fix(button) {
    this.fields[1].focus();
    act({ do: "fix", row: this.key, button });
  }
}

/** @param {number | null | undefined} difficulty */
export function meter(difficulty) {
  if (difficulty == null) return null;
  const label = t("difficulty_of", { number: difficulty });
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--share", String(difficulty));
  const attributes = { class: "meter", role: "img", "aria-label": label, title: label };
  return h("span", attributes, bar, String(difficulty));
}

customElements.define("puzzle-row", PuzzleRow);
