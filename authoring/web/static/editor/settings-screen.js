/** The screen of settings. */

import { draw, h } from "../common/dom.js";
import { addPicture } from "./adding-pictures.js";
import { navigate } from "./commands.js";
import { button, callout, collapsible, fileButton } from "./controls.js";
import { frameForm, withoutEarlyClash } from "./frame-form.js";
import { notices } from "./notice-list.js";
import { wholeNumber } from "./number-input.js";
import { drawing } from "./picture.js";
import { tiles } from "./puzzle-board.js";
import { rulesForm } from "./rules-form.js";
import {
  cardSetting,
  menuSetting,
  numberSetting,
  problemOf,
  setField,
  switchSetting,
  textSetting,
  withRemedy,
} from "./setting-field.js";
import { languageOptions, optionalWords, paperOptions, t } from "./words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Reader } from "./number-input.js" */
/** @import { Form, SettingsView } from "./protocol.js" */

/** The section that shows a setting's problems. Those of any other setting go under `puzzles`. */
const SECTIONS = new Map(
  Object.entries({
    title: "look",
    credit: "look",
    edition: "look",
    picture: "look",
    theme: "look",
    board: "board",
    rules: "rules",
  }),
);

/** Shows every setting, in four sections. */
export class SettingsScreen extends HTMLElement {
  /** Whether the screen is to open at the frame's measurements. */
  static opensAtFrame = false;

  #wheelIndex = 0;
  #isNewlyShown = true;

  /** @param {SettingsView} wholeView */
  update(wholeView) {
    const { view, reminder } = withoutEarlyClash(wholeView);
    const { form } = view;
    /** @param {number} index */
    const showWheel = (index) => {
      this.#wheelIndex = index;
      this.update(wholeView);
    };
    const rules = [
      cardSetting(form, "rules", (name) => h("small", {}, optionalWords(`rules_${name}_help`))),
      h(
        "fieldset",
        { disabled: Boolean(form.rules_file) },
        rulesForm(view, this.#wheelIndex, showWheel),
      ),
      fileNote(form.rules_file),
    ];
    const asText = button(t("edit_text"), () => navigate("source"), {
      class: "plain",
      icon: "pen",
    });
    draw(this, [
      h(
        "div.page.stack",
        {},
        section("look", form, lookSettings(view)),
        section("puzzles", form, puzzleSettings(view)),
        section("board", form, boardSettings(view), reminder),
        section("rules", form, rules),
        h("p", {}, asText),
      ),
    ]);
    if (this.#isNewlyShown && reminder) SettingsScreen.opensAtFrame = true;
    if (this.#isNewlyShown) this.#showWhatIsWanted(form);
    this.#isNewlyShown = false;
  }

  /**
   * Goes to the first error, or else to the frame if the user has come to measure it.
   * @param {Form} form
   */
  #showWhatIsWanted(form) {
    const wantsFrame = SettingsScreen.opensAtFrame;
    SettingsScreen.opensAtFrame = false;
    const wrong = this.querySelector('[aria-invalid="true"], .notes .error');
    const frame = this.querySelector(".frame-form")?.closest("details");
    const folded = wrong ? wrong.closest("details") : wantsFrame && frame;
    if (folded) folded.open = true;
    // A frame that was measured before is among the boards, above the form.
    const offersBoards = !wrong && form.own_templates.board.length > 0;
    const place = folded && offersBoards ? folded.closest("section") : folded || wrong;
    place?.scrollIntoView({ block: folded ? "start" : "center" });
  }
}

/**
 * Makes a section, with the problems of its settings at the end.
 * @param {string} name Also the key of its heading.
 * @param {Form} form
 * @param {Child} content
 * @param {string | null} [reminder] Something that is still to be done.
 */
function section(name, form, content, reminder) {
  // A problem with one field stands under that field, unless the field is in a closed section.
  const problems = form.problems.filter(
    ({ setting, fields }) => (SECTIONS.get(setting) ?? "puzzles") === name && fields[0] !== setting,
  );
  const hasError = problems.some((problem) => problem.is_error);
  const lines = problems.map(({ text, fields }) => {
    const label = fields.length === 1 && h("strong", {}, `${t(form.fields[fields[0]].label)}: `);
    return h("p", {}, label, text);
  });
  const note =
    lines.length > 0 && callout(hasError ? "error" : "warning", h("div.stack.tight", {}, lines));
  const notes = h(
    "div.notes.stack",
    { role: "status" },
    note,
    reminder && callout("info", reminder),
  );
  return h("section.card.stack", {}, h("h2", {}, t(name)), content, notes);
}

/**
 * Says that a template is in a file of its own, and so is not changed here.
 * @param {string | null} name
 */
function fileNote(name) {
  return name && callout("info", t("in_file", { name }));
}

/** @param {SettingsView} view */
function lookSettings({ form, theme_pictures, cover_picture }) {
  const picture = withRemedy(
    pictureButtons(form.fields.picture.value),
    problemOf(form, "picture")?.text,
  );
  const settings = h(
    "div.stack",
    {},
    textSetting(form, "title"),
    h(
      "div.pair",
      {},
      textSetting(form, "credit"),
      textSetting(form, "edition", { help: t("edition_help") }),
    ),
    h("fieldset", {}, h("legend", {}, t("picture")), picture),
    cardSetting(form, "theme", (name) => drawing(theme_pictures?.[name])),
  );
  const cover = h("div.pictured.cover", {}, drawing(cover_picture, t("cover")));
  return h("div.with-picture", {}, settings, cover);
}

/** @param {string} name The present picture's, or "". */
function pictureButtons(name) {
  /** @param {File} file */
  const upload = async (file) => {
    const problem = await addPicture(file, {});
    if (problem) notices.show(t("no_picture"), [problem]);
  };
  return h(
    "div.buttons",
    {},
    fileButton(t("choose_picture"), "image/*,.heic", upload),
    name && h("span", {}, name),
    name && button(t("remove"), () => setField("picture", ""), { class: "plain", icon: "remove" }),
  );
}

/** @param {SettingsView} view */
function puzzleSettings({ form, file }) {
  const needsFirstNumber = !file?.board_grows || form.fields.first_number.value !== "1";
  const firstNumber = { read: firstNumberReader(form), help: t("first_number_help") };
  const grid = h(
    "div.grid",
    {},
    menuSetting(form, "language", languageOptions),
    menuSetting(form, "paper", paperOptions),
    needsFirstNumber && numberSetting(form, "first_number", firstNumber),
  );
  return [grid, switchSetting(form.fields.case), switchSetting(form.fields.digits)];
}

/**
 * Gives the reader for the number of the first puzzle, at which a sheet must start.
 * @param {Form} form
 * @returns {Reader}
 */
function firstNumberReader({ fields, puzzles_per_sheet: step }) {
  return (typed) => {
    const result = wholeNumber(fields.first_number.limits ?? [])(typed);
    const beyond = (Number(typed) - 1) % step;
    if ("remedy" in result || !beyond) return result;
    const lower = Number(typed) - beyond;
    return { remedy: t("type_first_number", { lower, higher: lower + step }) };
  };
}

/**
 * Gives the reader for the widths of a board's rows.
 * @param {Form} form
 * @returns {Reader}
 */
function rowsReader({ largest_board: [rows, squares] }) {
  return (typed) => {
    const widths = typed.trim().split(/[ ,]+/);
    const fits = widths.every((width) => "value" in wholeNumber([1, squares])(width));
    if (fits && widths.length <= rows) return { value: widths.map(Number).join(" ") };
    return { remedy: t("type_rows", { rows, squares }) };
  };
}

/** @param {SettingsView} view */
function boardSettings(view) {
  const { form } = view;
  /** @param {string} value */
  const emptyBoard = (value) => {
    const own = form.own_templates.board.find(({ id }) => id === value);
    const isInUse = value === form.fields.board.value;
    const widths = isInUse
      ? form.board_rows
      : (own?.rows ?? form.built_in_boards[value] ?? form.built_in_boards.classic);
    const board = widths.length > 0 && tiles(widths.map((width) => Array(width).fill(null)));
    return h("span", { class: value }, board);
  };
  const ownBoard = h(
    "fieldset.stack",
    { disabled: Boolean(form.board_file) },
    numberSetting(form, "board.rows", { read: rowsReader(form), inputmode: "text" }),
    collapsible(t("own_frame"), frameForm(view)),
  );
  return [cardSetting(form, "board", emptyBoard), ownBoard, fileNote(form.board_file)];
}

customElements.define("settings-screen", SettingsScreen);
