import { link } from "../common/link.js";
import { act, go } from "./commands.js";
import { button, icon, iconButton, select } from "./controls.js";
import { h, redraw, setText } from "./dom.js";
import { notices } from "./notice-list.js";
import { outbox } from "./outbox.js";
import { remember } from "./storage.js";
import { languageOptions, t } from "./words.js";

/** @typedef {import("./types.js").View} View */

const TABS = { write: "puzzles", settings: "settings", print: "print" };

/** @param {boolean} back Undo, or else redo. */
export function travel(back) {
  outbox.flush();
  act({ do: "travel", back });
}

/** The set's name and whether it is saved, the screens, undo, Play and the language. */
export class TopBar extends HTMLElement {
  #ready = false;
  #title = h("h1");
  #state = h("span", { class: "state" });
  #undo = iconButton("undo", t("undo"), () => travel(true));
  #redo = iconButton("redo", t("redo"), () => travel(false));
  #tabs = Object.entries(TABS).map(([screen, key]) =>
    button(t(key), () => this.#leaveFor(screen), { class: "tab", value: screen }),
  );
  #sets = button(t("my_sets"), () => this.#leaveFor("home"), { class: "plain", icon: "back" });
  #brand = h("span", { class: "brand" }, h("span", { class: "logo" }), "Spinsheet");
  #ofSet = [
    this.#sets,
    h("div", { class: "name" }, this.#title, this.#state),
    h("nav", {}, ...this.#tabs),
    h(
      "div",
      { class: "tools" },
      this.#undo,
      this.#redo,
      !link.installed && iconButton("download", t("download_set"), () => act({ do: "export" })),
      button(t("play"), () => this.#play(), { class: "play", icon: "play" }),
    ),
  ];

  /** @param {View} view */
  constructor({ languages }) {
    super();
    const speak = (/** @type {string} */ language) => {
      remember("localStorage", "language", language);
      act({ do: "speak", language });
    };
    const label = { "aria-label": t("menu_language"), title: t("menu_language") };
    const menu = select(languageOptions(languages.editor), languages.spoken, speak, label);
    const code = h("span", { "aria-hidden": "true" }, languages.spoken.toUpperCase());
    const language = h("div", { class: "language" }, icon("globe"), code, menu);
    this.append(this.#brand, ...this.#ofSet, language);
  }

  /** @param {View} view */
  update({ file, screen }) {
    const inSet = file && screen !== "home" && screen !== "list";
    this.#brand.hidden = Boolean(inSet);
    for (const part of this.#ofSet) part.hidden = !inSet;
    if (!file) return;
    this.#ready = file.ready;
    setText(this.#title, file.title || file.name);
    this.#title.title = file.name;
    const state = stateOf(file);
    this.#state.dataset.state = state;
    redraw(this.#state, state, () => [
      state !== "saving" && icon(state === "not_saved" ? "warning" : "done"),
      t(state),
    ]);
    this.#undo.ariaDisabled = String(!file.undo);
    this.#redo.ariaDisabled = String(!file.redo);
    for (const tab of this.#tabs) {
      tab.ariaCurrent = tab.value === screen ? "page" : null;
      tab.disabled = file.broken;
    }
  }

  /** @param {string} screen */
  #leaveFor(screen) {
    outbox.flush();
    go(screen);
  }

  #play() {
    outbox.flush();
    if (!this.#ready) notices.show(t("not_playable"));
    else if (link.send({ do: "play" })) link.open("host");
  }
}

/** @param {import("./types.js").SetFile} file */
function stateOf(file) {
  const waits = !file.saved || !outbox.isEmpty;
  const cannot = link.status !== "open" || file.conflict || file.trouble.length;
  if ((waits && cannot) || link.kept === "nowhere") return "not_saved";
  if (waits || link.kept === "saving") return "saving";
  return link.kept === "disk" ? "saved" : "kept_in_browser";
}

customElements.define("top-bar", TopBar);
