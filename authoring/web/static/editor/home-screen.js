import { bytesOf } from "../common/files.js";
import { link } from "../common/link.js";
import { act } from "./commands.js";
import { button, fileButton, icon, iconButton, labelled, select } from "./controls.js";
import { h, redraw } from "./dom.js";
import { ListBox, takeDrops } from "./list-box.js";
import { languageOptions, t } from "./words.js";

/** @typedef {import("./types.js").Listed} Listed */

/** The three ways in, and the sets that there are already. */
export class HomeScreen extends HTMLElement {
  #sets = h("section", { class: "sets" });
  #language = h("div");
  #ready = h("ul", { class: "shelf" });

  constructor() {
    super();
    const empty = button(t("start_empty"), () => act({ do: "start" }));
    const ways = [
      way("list", "from_list", new ListBox(false)),
      way("gift", "from_ready", this.#ready),
      way("pen", "from_nothing", empty),
    ];
    const licences = button(t("licences"), () => link.open("licences"), { class: "plain small" });
    const heading = h("div", { class: "heading" }, h("h1", {}, t("welcome")), this.#language);
    const start = h("section", {}, heading, h("div", { class: "ways" }, ...ways));
    this.append(
      h("div", { class: "page" }, this.#sets, start, !link.installed && h("p", {}, licences)),
    );
    takeDrops(this, false);
  }

  /** @param {import("./types.js").View} view */
  update({ home }) {
    redraw(this.#language, home.language, () => {
      const offer = (/** @type {string} */ language) => act({ do: "offer", language });
      const menu = select(languageOptions(home.languages), home.language, offer, { name: "of" });
      return [labelled(t("puzzle_language"), menu)];
    });
    redraw(this.#ready, [home.language, home.ready], () =>
      home.ready.map((each) => h("li", {}, item(each, { do: "start", ready: each.name }))),
    );
    this.#sets.hidden = link.installed && !home.sets.length;
    redraw(this.#sets, home.sets, () => [
      h(
        "div",
        { class: "heading" },
        h("h2", {}, t("my_sets")),
        !link.installed && fileButton(t("open_file"), ".yaml,.yml", upload),
      ),
      h("ul", { class: "shelf" }, ...home.sets.map(ownSet)),
    ]);
  }
}

/**
 * @param {import("./controls.js").Icon} picture
 * @param {string} key
 * @param {Node} content
 */
function way(picture, key, content) {
  const heading = h("h2", {}, h("span", { class: "badge" }, icon(picture)), t(key));
  return h("div", { class: `card ${picture}` }, heading, h("p", {}, t(`${key}_help`)), content);
}

/**
 * @param {Listed} set
 * @param {object} message
 * @param {string} [file]
 */
function item({ title, size }, message, file) {
  const about = h("small", {}, size, file && h("span", { class: "file" }, file));
  const attributes = { type: "button", class: "item", onclick: () => act(message) };
  return h("button", attributes, h("strong", {}, title), " ", about);
}

/** @param {Listed} set */
function ownSet(set) {
  const copy = () => act({ do: "copy", file: set.name });
  return h(
    "li",
    {},
    item(set, { do: "open", file: set.name }, set.name),
    iconButton("copy", t("copy_set", { title: set.title }), copy),
  );
}

/** @param {File} file */
async function upload(file) {
  act({ do: "upload", name: file.name, bytes: await bytesOf(file) });
}

customElements.define("home-screen", HomeScreen);
