/** The first screen. */

import { draw, h } from "../common/dom.js";
import { bytesOf } from "../common/files.js";
import { act } from "./commands.js";
import { button, fileButton, iconButton, labelled, select } from "./controls.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { ListBox, takeDrops } from "./list-box.js";
import { languageOptions, t } from "./words.js";

/** @import { HomeView, SetCard } from "./protocol.js" */

/** Shows the sets that there are already, and the three ways to start one. */
export class HomeScreen extends HTMLElement {
  #listBox = new ListBox(false);

  constructor() {
    super();
    takeDrops(this, false);
  }

  /** @param {HomeView} view */
  update(view) {
    const readySets = view.ready_sets.map((set) => {
      const start = () => act({ do: "start_set", ready: set.name });
      return h("li", {}, setButton(set, start));
    });
    const startEmpty = button(t("start_empty"), () => act({ do: "start_set" }));
    const ways = h(
      "div.ways",
      {},
      wayToStart("list", t("from_list"), t("from_list_help"), this.#listBox),
      wayToStart("gift", t("from_ready"), t("from_ready_help"), h("ul.shelf", {}, readySets)),
      wayToStart("pen", t("from_nothing"), t("from_nothing_help"), startEmpty),
    );
    const heading = h("div.heading", {}, h("h1", {}, t("welcome")), languageMenu(view));
    const licences = button(t("licences"), () => link.open("licences"), { class: "plain small" });
    draw(this, [
      h(
        "div.page",
        {},
        mySets(view.my_sets),
        h("section", {}, heading, ways),
        !link.installed && h("p", {}, licences),
      ),
    ]);
  }
}

/** @param {HomeView} view */
function languageMenu({ puzzle_language: present, puzzle_languages: languages }) {
  const change = (/** @type {string} */ language) => act({ do: "set_puzzle_language", language });
  return labelled(t("puzzle_language"), select(languageOptions(languages), present, change));
}

/**
 * Lists the folder's sets. In the HTML file it also lets the user open a set's file.
 * @param {SetCard[]} sets
 */
function mySets(sets) {
  if (link.installed && !sets.length) return null;
  const items = sets.map((set) =>
    h(
      "li",
      {},
      setButton(set, () => act({ do: "open_file", file: set.name }), set.name),
      iconButton("copy", t("copy_set", { title: set.title }), () =>
        act({ do: "copy_set", file: set.name }),
      ),
    ),
  );
  const open = !link.installed && fileButton(t("open_file"), ".yaml,.yml", upload);
  const heading = h("div.heading", {}, h("h2", {}, t("my_sets")), open);
  return h("section.sets", {}, heading, h("ul.shelf", {}, items));
}

/**
 * Makes the card for one way to start a set.
 * @param {import("./icons.js").Icon} picture
 * @param {string} title
 * @param {string} help
 * @param {Node} content
 */
function wayToStart(picture, title, help, content) {
  const heading = h("h2", {}, h("span.badge", {}, icon(picture)), title);
  return h("div.card", { class: picture }, heading, h("p", {}, help), content);
}

/**
 * Makes the button that opens or starts a set.
 * @param {SetCard} set
 * @param {() => unknown} onclick
 * @param {string} [fileName]
 */
function setButton({ title, size }, onclick, fileName) {
  const about = h("small", {}, size, fileName && h("span.file", {}, fileName));
  return h("button.item", { type: "button", onclick }, h("strong", {}, title), " ", about);
}

/** @param {File} file */
async function upload(file) {
  act({ do: "upload_set", name: file.name, data: await bytesOf(file, link.limits.file_bytes) });
}

customElements.define("home-screen", HomeScreen);
