/** The first screen. */

import { draw, h } from "../common/dom.js";
import { act } from "./commands.js";
import { button, labelled, select } from "./controls.js";
import { gamePicture } from "./game-picture.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { ListBox, takeDrops } from "./list-box.js";
import { mySets, openFileButton } from "./my-sets.js";
import { languageOptions, t } from "./words.js";

/** @import { HomeView, SetCard } from "./protocol.js" */

/** Shows what the game is, the sets that there are already, and the ways to play or make one. */
export class HomeScreen extends HTMLElement {
  #listBox = new ListBox(false);
  #picture = gamePicture();
  #title = h("input", { name: "title", dir: "auto", autocomplete: "off", maxlength: 200 });

  constructor() {
    super();
    takeDrops(this, false);
  }

  /** @param {HomeView} view */
  update(view) {
    const hasSets = view.my_sets.length + view.deleted_sets.length > 0;
    const words = h("div", {}, h("h1", {}, wholeWords(t("welcome"))), h("p", {}, t("tagline")));
    const goToMaking = () => this.#goToMaking();
    const shortcut = button(t("make_your_own"), goToMaking, { class: "to-making", icon: "pen" });
    const ways = h("div.ways", {}, playNow(view), this.#makeYourOwn(hasSets));
    draw(this, [
      h("div.hero", { class: hasSets && "compact" }, h("div.page", {}, words, this.#picture)),
      h(
        "div.page",
        {},
        hasSets ? mySets(view, goToMaking) : shortcut,
        ways,
        !link.installed && footer(),
      ),
    ]);
  }

  /** Brings the ways to make a set into view, since many sets or a narrow screen push them down. */
  #goToMaking() {
    this.querySelector(".make")?.scrollIntoView();
    this.#listBox.querySelector("textarea")?.focus({ preventScroll: true });
  }

  /** @param {boolean} hasSets If not, the button that opens a file has no other place. */
  #makeYourOwn(hasSets) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      act({ do: "start_set", title: this.#title.value });
    };
    Object.assign(this.#title, {
      placeholder: t("title_optional"),
      ariaLabel: t("title_optional"),
    });
    const start = h("button", { type: "submit" }, t("start_empty"));
    return h(
      "section.make",
      {},
      h("div.heading", {}, h("h2", {}, t("make_your_own")), !hasSets && openFileButton()),
      wayToStart("list", t("from_list"), t("from_list_help"), this.#listBox),
      wayToStart(
        "pen",
        t("from_nothing"),
        t("from_nothing_help"),
        h("form", { onsubmit }, this.#title, start),
      ),
    );
  }
}

/**
 * Lists the ready-made sets in the chosen language.
 * @param {HomeView} view
 */
function playNow({ ready_sets: sets, puzzle_language: present, puzzle_languages: languages }) {
  const change = (/** @type {string} */ language) => act({ do: "set_puzzle_language", language });
  const menu = labelled(t("puzzle_language"), select(languageOptions(languages), present, change));
  const rows = sets.map((set) => readySet(set, present));
  return h(
    "section",
    {},
    h("div.heading", {}, h("h2", {}, t("play_now")), menu),
    wayToStart("gift", t("from_ready"), t("play_now_help"), h("ul.ready", {}, rows)),
  );
}

/**
 * Makes the row that opens a ready-made set in the editor, or plays it at once.
 * @param {SetCard} set
 * @param {string} language
 */
function readySet({ name, title, size }, language) {
  const id = `ready-${name}`;
  const open = h(
    "button.item",
    { type: "button", onclick: () => act({ do: "start_set", ready: name }) },
    h("span", {}, h("strong", { id }, title), " ", h("small", {}, size)),
    icon("forward"),
  );
  const play = () => link.open("screen", { pack: name, language, mode: "alone" });
  const props = { class: "play", "aria-describedby": id };
  return h("li", {}, open, button(t("play"), play, { icon: "play", ...props }));
}

/**
 * Makes the card for one way to start a set.
 * @param {import("./icons.js").Icon} picture
 * @param {string} title
 * @param {string} help
 * @param {Node} content
 */
function wayToStart(picture, title, help, content) {
  const heading = h("h3", {}, h("span.badge", {}, icon(picture)), title);
  return h("div.card", { class: picture }, heading, h("p", {}, help), content);
}

/**
 * Keeps a heading from breaking at a hyphen, where there is room for the whole word.
 * @param {string} text
 */
function wholeWords(text) {
  return text.split(" ").flatMap((word) => [h("span", {}, word), " "]);
}

/** Says where the HTML file keeps the sets, and links to its licences. */
function footer() {
  const licences = button(t("licences"), () => link.open("licences"), { class: "plain small" });
  return h("footer", {}, h("small", {}, t("browser_warning")), licences);
}

customElements.define("home-screen", HomeScreen);
