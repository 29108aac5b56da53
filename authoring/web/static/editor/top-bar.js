/** The bar at the top of every screen. */

import { draw, h } from "../common/dom.js";
import { hasChanged } from "./changed.js";
import { act, navigate } from "./commands.js";
import { button, iconButton, select } from "./controls.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { hasDrafts } from "./number-input.js";
import { outbox } from "./outbox.js";
import { play } from "./play.js";
import { askToShare } from "./set-dialogs.js";
import { remember } from "./storage.js";
import { undoOrRedo } from "./undoing.js";
import { languageOptions, t } from "./words.js";

/** @import { View } from "./editor-app.js" */
/** @import { FileView } from "./protocol.js" */

/** Each tab's screen, and the key of its label. */
const TABS = /** @type {const} */ ([
  ["write", "puzzles"],
  ["settings", "settings"],
  ["print", "print"],
]);

/** Shows the set's name and whether it is saved, the tabs, undo, Play and the language. */
export class TopBar extends HTMLElement {
  /** It is drawn only when the language changes, since naming the languages is slow. */
  #languageMenu = h("div.language");

  /** @param {View} view */
  update(view) {
    const { file, screen } = view;
    const isInSet = file && screen !== "home" && screen !== "list";
    if (hasChanged(this.#languageMenu, [view.menu_language])) {
      draw(this.#languageMenu, languageMenu(view));
    }
    if (!hasChanged(this, [file, screen, view.menu_language, file && saveState(file)])) return;
    draw(this, [
      !isInSet && h("span.brand", {}, h("span.logo"), "Spinsheet"),
      isInSet && button(t("my_sets"), () => leaveFor("home"), { class: "plain", icon: "back" }),
      isInSet &&
        h(
          "div.name",
          {},
          h("h1", { title: file.name, dir: "auto" }, file.title || file.name),
          state(file),
        ),
      isInSet && tabs(file, screen),
      isInSet && tools(file),
      this.#languageMenu,
    ]);
  }
}

/**
 * Sends all that has been typed, and goes to another screen.
 * @param {View["screen"]} screen
 */
function leaveFor(screen) {
  outbox.flush();
  navigate(screen);
}

/**
 * @param {FileView} file
 * @param {View["screen"]} present
 */
function tabs(file, present) {
  const buttons = TABS.map(([screen, label]) =>
    button(t(label), () => leaveFor(screen), {
      class: "tab",
      "aria-current": screen === present && "page",
      disabled: file.is_broken,
    }),
  );
  return h("nav", {}, buttons);
}

/** @param {FileView} file */
function tools(file) {
  const undo = { "aria-disabled": String(!file.can_undo), "data-repeats": true };
  const share = () => askToShare(file.name, file.title || file.name, file.hides_answers);
  const redo = { "aria-disabled": String(!file.can_redo), "data-repeats": true };
  return h(
    "div.tools",
    {},
    iconButton("undo", t("undo"), () => undoOrRedo("undo"), undo),
    iconButton("redo", t("redo"), () => undoOrRedo("redo"), redo),
    button(t("share"), share, { class: "plain share", icon: "share" }),
    button(t("play"), play, { class: "play", icon: "play" }),
  );
}

/**
 * Says whether the set is saved.
 * @param {FileView} file
 */
function state(file) {
  const key = saveState(file);
  const mark =
    key !== "saving" && key !== "editing" && icon(key === "not_saved" ? "warning" : "done");
  return h("span.state", { "data-state": key }, mark, h("span", {}, t(key)));
}

/**
 * Gives the key of the phrase that says whether the set is saved.
 * @param {FileView} file
 */
function saveState(file) {
  const hasUnsaved = !file.is_saved || !outbox.isEmpty;
  const cannotSave = link.status !== "open" || file.conflict || file.io_problems.length;
  if ((hasUnsaved && cannotSave) || link.kept === "nowhere") return "not_saved";
  if (hasDrafts()) return "editing";
  if (hasUnsaved || link.kept === "saving") return "saving";
  return link.kept === "disk" ? "saved" : "kept_in_browser";
}

/** @param {View} view */
function languageMenu({ menu_language: present, menu_languages: languages }) {
  /** @param {string} language */
  const change = (language) => {
    remember("localStorage", "language", language);
    act({ do: "set_ui_language", language });
  };
  const labels = { "aria-label": t("menu_language"), title: t("menu_language") };
  return [
    icon("globe"),
    h("span", { "aria-hidden": "true" }, present.toUpperCase()),
    select(languageOptions(languages), present, change, labels),
  ];
}

customElements.define("top-bar", TopBar);
