/** The screen of settings. */

import { draw, h } from "../common/dom.js";
import { pictureOf } from "../common/files.js";
import { act, navigate } from "./commands.js";
import { button, callout, collapsible, details, fileButton } from "./controls.js";
import { frameForm } from "./frame-form.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { drawing } from "./picture.js";
import { tiles } from "./puzzle-board.js";
import { rulesForm } from "./rules-form.js";
import {
  cardSetting,
  menuSetting,
  setField,
  switchSetting,
  typedSetting,
} from "./setting-field.js";
import { languageOptions, optionalWords, paperOptions, t } from "./words.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Form, SettingsView } from "./protocol.js" */

/** The section that shows a setting's problems. Those of any other setting go under `puzzles`. */
const SECTIONS = new Map(
  Object.entries({ title: "look", picture: "look", theme: "look", board: "board", rules: "rules" }),
);

/** Shows every setting, in four sections. */
export class SettingsScreen extends HTMLElement {
  /** Whether the screen is to open at the frame's measurements. */
  static opensAtFrame = false;

  #wheelIndex = 0;

  /** @param {SettingsView} view */
  update(view) {
    const { form } = view;
    /** @param {number} index */
    const showWheel = (index) => {
      this.#wheelIndex = index;
      this.update(view);
    };
    const rules = [
      cardSetting(form.fields.rules, (name) => h("small", {}, optionalWords(`rules_${name}_help`))),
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
        section("puzzles", form, puzzleSettings(form)),
        section("board", form, boardSettings(view)),
        section("rules", form, rules),
        h("p", {}, asText),
      ),
    ]);
    const frame = this.querySelector(".frame-form")?.closest("details");
    if (SettingsScreen.opensAtFrame && frame) {
      SettingsScreen.opensAtFrame = false;
      frame.open = true;
      frame.scrollIntoView();
    }
  }
}

/**
 * Makes a section, with the problems of its settings at the end.
 * @param {string} name Also the key of its heading.
 * @param {Form} form
 * @param {Child} content
 */
function section(name, form, content) {
  const problems = form.problems.filter(
    ({ setting }) => (SECTIONS.get(setting) ?? "puzzles") === name,
  );
  const hasError = problems.some((problem) => problem.is_error);
  const isFrame = problems.some((problem) => problem.code === "bad-frame");
  const summary = hasError && t(isFrame ? "frame_faulty" : "settings_faulty");
  const text = h("p", {}, summary, details(problems.map((problem) => problem.message)));
  const note = problems.length > 0 && callout(hasError ? "error" : "warning", text);
  const notes = h("div.notes.stack", { role: "status" }, note);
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
function lookSettings({ form: { fields }, theme_pictures, cover_picture }) {
  const settings = h(
    "div.stack",
    {},
    typedSetting(fields.title),
    h("fieldset", {}, h("legend", {}, t("picture")), pictureButtons(fields.picture.value)),
    cardSetting(fields.theme, (name) => drawing(theme_pictures?.[name])),
  );
  const cover = h("div.pictured.cover", {}, drawing(cover_picture, t("cover")));
  return h("div.with-picture", {}, settings, cover);
}

/** @param {string} name The present picture's, or "". */
function pictureButtons(name) {
  /** @param {File} file */
  const upload = async (file) => {
    const picture = await pictureOf(file, link.installed).catch(() => null);
    if (picture) act({ do: "upload_picture", name: picture.name, data: picture.bytes });
    else notices.show(t("no_picture"));
  };
  return h(
    "div.buttons",
    {},
    fileButton(t("choose_picture"), "image/*", upload),
    name && h("span", {}, name),
    name && button(t("remove"), () => setField("picture", ""), { class: "plain", icon: "remove" }),
  );
}

/** @param {Form} form */
function puzzleSettings({ fields }) {
  const grid = h(
    "div.grid",
    {},
    menuSetting(fields.language, languageOptions),
    menuSetting(fields.paper, paperOptions),
    typedSetting(fields.first_number, { savesWhenLeft: true, help: t("first_number_help") }),
  );
  return [grid, switchSetting(fields.case), switchSetting(fields.digits)];
}

/** @param {SettingsView} view */
function boardSettings(view) {
  const { fields, built_in_boards, board_rows, board_file } = view.form;
  const emptyBoard = (/** @type {string} */ name) =>
    tiles((built_in_boards[name] ?? board_rows).map((width) => Array(width).fill(null)));
  const ownBoard = h(
    "fieldset.stack",
    { disabled: Boolean(board_file) },
    typedSetting(fields["board.rows"], {
      savesWhenLeft: true,
      required: true,
      pattern: "[0-9, ]+",
    }),
    collapsible(t("own_frame"), frameForm(view)),
  );
  return [cardSetting(fields.board, emptyBoard), ownBoard, fileNote(board_file)];
}

customElements.define("settings-screen", SettingsScreen);
