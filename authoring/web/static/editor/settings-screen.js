import { pictureOf } from "../common/files.js";
import { act, go } from "./commands.js";
import { button, callout, details, fileButton, fold } from "./controls.js";
import { h, redraw } from "./dom.js";
import { FrameForm } from "./frame-form.js";
import { notices } from "./notice-list.js";
import { drawing, picture } from "./picture.js";
import { tiles } from "./puzzle-board.js";
import { RulesForm } from "./rules-form.js";
import { SettingChoice } from "./setting-choice.js";
import { change, SettingField } from "./setting-field.js";
import { languageOptions, paperOptions, t } from "./words.js";

/** @typedef {import("./types.js").View} View */

/** The section that shows the problems with a key; the rest go under `puzzles`. */
const SECTIONS = new Map(
  Object.entries({ title: "look", picture: "look", theme: "look", board: "board", rules: "rules" }),
);

/** Every setting, in four sections. */
export class SettingsScreen extends HTMLElement {
  /** Whether it is to open at the frame's measurements. */
  static toFrame = false;

  #cover = h("div", { class: "pictured cover" });
  #picture = h("div", { class: "buttons" });
  #frame = fold(t("own_frame"), new FrameForm());
  /** @type {Map<string, HTMLElement>} */
  #notes = new Map();
  /** @type {Record<string, HTMLFieldSetElement>} Disabled while the template is a file. */
  #parts = { board: h("fieldset", { class: "stack" }), rules: h("fieldset") };

  constructor() {
    super();
    const rows = { whole: true, required: true, pattern: "[0-9, ]+" };
    this.#parts.board.append(new SettingField("board.rows", t("board_rows"), rows), this.#frame);
    this.#parts.rules.append(new RulesForm());
    const sections = [
      this.#section("look", this.#look()),
      this.#section("puzzles", ...puzzleSettings()),
      this.#section("board", boardChoice(), this.#parts.board),
      this.#section("rules", rulesChoice(), this.#parts.rules),
    ];
    const asText = button(t("edit_text"), () => go("source"), { class: "plain", icon: "pen" });
    this.append(h("div", { class: "page stack" }, ...sections, h("p", {}, asText)));
  }

  /** @param {View} view */
  update(view) {
    const { form } = view;
    for (const each of this.querySelectorAll("setting-field")) {
      /** @type {SettingField} */ (each).update(form);
    }
    for (const each of this.querySelectorAll("setting-choice, rules-form, frame-form")) {
      /** @type {RulesForm} */ (each).update(view);
    }
    picture(this.#cover, view.cover, t("cover"));
    redraw(this.#picture, form.values.picture, () => pictureButtons(form.values.picture));
    for (const [section, notes] of this.#notes) this.#note(section, notes, form);
    if (SettingsScreen.toFrame) {
      SettingsScreen.toFrame = false;
      this.#frame.open = true;
      this.#frame.scrollIntoView();
    }
  }

  /**
   * @param {string} section
   * @param {HTMLElement} notes
   * @param {import("./types.js").Form} form
   */
  #note(section, notes, form) {
    const own = form.problems.filter((each) => (SECTIONS.get(each.about) ?? "puzzles") === section);
    const name = section in this.#parts && form.values[section];
    const file = name && !form.choices[section].includes(name) && name.includes(".") && name;
    if (section in this.#parts) this.#parts[section].disabled = Boolean(file);
    const isError = own.some((each) => each.error);
    const fault = own.some((each) => each.code === "bad-frame")
      ? "frame_faulty"
      : "settings_faulty";
    const said = [isError && t(fault), ...details(own.map((each) => each.message))];
    redraw(notes, [own, file], () => [
      file && callout("info", t("in_file", { name: file })),
      own.length > 0 && callout(isError ? "error" : "warning", h("p", {}, ...said)),
    ]);
  }

  /**
   * @param {string} key
   * @param {Node[]} content
   */
  #section(key, ...content) {
    const notes = h("div", { class: "notes stack", role: "status" });
    this.#notes.set(key, notes);
    return h("section", { class: "card stack" }, h("h2", {}, t(key)), ...content, notes);
  }

  #look() {
    const themes = new SettingChoice("theme", t("theme"), {
      card: (name, { themes }) => [themes?.[name] && drawing(themes[name])],
    });
    const fields = [
      new SettingField("title", t("title"), { maxlength: 120 }),
      h("fieldset", {}, h("legend", {}, t("picture")), this.#picture),
      themes,
    ];
    return h(
      "div",
      { class: "with-picture" },
      h("div", { class: "stack" }, ...fields),
      this.#cover,
    );
  }
}

function puzzleSettings() {
  const number = { type: "number", min: 1, required: true, whole: true };
  return [
    h(
      "div",
      { class: "grid" },
      new SettingChoice("language", t("puzzle_language"), { menu: languageOptions }),
      new SettingChoice("paper", t("paper"), { menu: paperOptions }),
      new SettingField("first_number", t("first_number"), {
        ...number,
        help: t("first_number_help"),
      }),
    ),
    new SettingField("case", t("keep_case"), { type: "checkbox", words: ["upper", "typed"] }),
    new SettingField("digits", t("call_digits"), { type: "checkbox", words: ["given", "called"] }),
  ];
}

function boardChoice() {
  return new SettingChoice("board", t("board"), {
    card: (name, { form }) => [
      tiles((form.boards[name] ?? form.board).map((width) => Array(width).fill(" "))),
    ],
  });
}

function rulesChoice() {
  return new SettingChoice("rules", t("rules"), {
    card: (name, { words }) => [h("small", {}, words[`rules_${name}_help`])],
  });
}

/** @param {string} name */
function pictureButtons(name) {
  return [
    fileButton(t("choose_picture"), "image/*", async (file) => {
      const made = await pictureOf(file).catch(() => notices.show(t("no_picture")));
      if (made) act({ do: "picture", ...made });
    }),
    name && h("span", {}, name),
    name && button(t("remove"), () => change("picture", ""), { class: "plain", icon: "remove" }),
  ];
}

customElements.define("settings-screen", SettingsScreen);
