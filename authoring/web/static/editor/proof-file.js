import { link } from "../common/link.js";
import { iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { drawing } from "./picture.js";
import { t } from "./words.js";

const AT_A_TIME = 2;

/** One PDF: its real pages, and how to print it. */
export class ProofFile extends HTMLElement {
  #first = 0;
  #pages = h("div", { class: "pages" });
  #earlier = iconButton("back", t("earlier_pages"), () => this.#turn(-AT_A_TIME));
  #later = iconButton("forward", t("later_pages"), () => this.#turn(AT_A_TIME));

  /**
   * @param {import("./types.js").ProofFile} file
   * @param {number} index
   */
  constructor(file, index) {
    super();
    this.file = file;
    this.index = index;
    this.className = "card";
    this.role = "group";
    this.ariaLabel = file.name;
    const about = h(
      "div",
      { class: "stack tight" },
      h("h2", {}, file.title),
      h("small", {}, file.name, " · ", file.size),
      h("ol", {}, ...file.steps.map((step) => h("li", {}, step))),
      file.note && h("small", {}, file.note),
    );
    this.append(about, h("div", { class: "leafing" }, this.#earlier, this.#pages, this.#later));
    this.#turn(0);
  }

  /** @param {number} by */
  async #turn(by) {
    const first = this.#first + by;
    if (first < 0 || first >= this.file.pages) return;
    this.#first = first;
    this.#earlier.ariaDisabled = String(first === 0);
    this.#later.ariaDisabled = String(first + AT_A_TIME >= this.file.pages);
    const count = Math.min(AT_A_TIME, this.file.pages - first);
    const pages = await Promise.all(Array.from({ length: count }, (_, n) => this.#page(first + n)));
    if (first === this.#first) fill(this.#pages, ...pages);
  }

  /** @param {number} page */
  async #page(page) {
    const text = await link.ask({ do: "page", file: this.index, page }).catch(() => null);
    const label = t("page_number", { number: page + 1 });
    const content =
      typeof text === "string"
        ? drawing(text, label)
        : h("div", { class: "face-down" }, text === null && t("answers_hidden"));
    return h("figure", {}, content, h("figcaption", {}, label));
  }
}

customElements.define("proof-file", ProofFile);
