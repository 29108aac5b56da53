/** The preview of one PDF. */

import { fill, h } from "../common/dom.js";
import { iconButton } from "./controls.js";
import { link } from "./link.js";
import { drawing } from "./picture.js";
import { t } from "./words.js";

const PAGES_AT_A_TIME = 2;
/** A file with up to this many pages, such as a whole quick game, is shown all at once. */
const MOST_AT_ONCE = 3;
const REPEATS = { "data-repeats": true };

/** Shows a PDF's real pages, a few at a time, and how to print it. */
export class ProofFile extends HTMLElement {
  #fileIndex;
  #pageCount;
  #atATime;
  #firstShown = 0;
  #pages = h("div.pages");
  #earlier = iconButton("back", t("earlier_pages"), () => this.#turn(-PAGES_AT_A_TIME), REPEATS);
  #later = iconButton("forward", t("later_pages"), () => this.#turn(PAGES_AT_A_TIME), REPEATS);

  /**
   * @param {import("./protocol.js").PreviewFile} file
   * @param {number} index Among the preview's files.
   */
  constructor(file, index) {
    super();
    this.#fileIndex = index;
    this.#pageCount = file.page_count;
    this.#atATime = file.page_count === MOST_AT_ONCE ? MOST_AT_ONCE : PAGES_AT_A_TIME;
    this.#pages.style.setProperty("--pages", String(this.#atATime));
    this.#earlier.hidden = this.#later.hidden = file.page_count <= MOST_AT_ONCE;
    this.className = "card";
    this.role = "group";
    this.ariaLabel = file.name;
    const steps = file.steps.map((step) => h("li", {}, step));
    const about = h(
      "div.stack.tight",
      {},
      h("h2", {}, file.title),
      h("small", {}, file.name, " · ", file.size),
      h("ol", {}, steps),
      file.note && h("small", {}, file.note),
    );
    this.append(about, h("div.leafing", {}, this.#earlier, this.#pages, this.#later));
    this.#turn(0);
  }

  /**
   * Goes forwards or backwards by a number of pages.
   * @param {number} step
   */
  async #turn(step) {
    const first = this.#firstShown + step;
    if (first < 0 || first >= this.#pageCount) return;
    this.#firstShown = first;
    this.#earlier.ariaDisabled = String(first === 0);
    this.#later.ariaDisabled = String(first + this.#atATime >= this.#pageCount);
    const length = Math.min(this.#atATime, this.#pageCount - first);
    const pages = await Promise.all(Array.from({ length }, (_, n) => this.#fetchPage(first + n)));
    if (first === this.#firstShown) fill(this.#pages, pages);
  }

  /**
   * Gives a page's drawing, or a blank in its place if it is hidden or cannot be had.
   * @param {number} page
   */
  async #fetchPage(page) {
    const reply = await link
      .ask({ do: "draw_page", file: this.#fileIndex, page })
      .catch(() => null);
    const picture = reply && "svg" in reply ? reply : null;
    const label = t("page_number", { number: page + 1 });
    const content =
      drawing(picture?.svg, label) ?? h("div.face-down", {}, picture && t("answers_hidden"));
    const half = picture?.covered_half ?? null;
    const cover = half !== null && h("div.covered", { "--half": half }, t("answers_hidden"));
    return h("figure", {}, h("div.side", {}, content, cover), h("figcaption", {}, label));
  }
}

customElements.define("proof-file", ProofFile);
