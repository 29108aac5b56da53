/** The screen for printing. */

import { draw, fill, h } from "../common/dom.js";
import { act, navigate } from "./commands.js";
import { button, callout } from "./controls.js";
import { link } from "./link.js";
import { PrintChoices } from "./print-choices.js";
import { ProofFile } from "./proof-file.js";
import { t } from "./words.js";

/** @import { Obstacle, Preview, PrintView } from "./protocol.js" */

/** Shows the choices, the pages that they give, and then the PDFs. */
export class PrintScreen extends HTMLElement {
  #choices = new PrintChoices();
  #summary = h("div.stack", { role: "status" });
  #files = h("div.stack");
  /** @type {PrintView | undefined} */
  #view;
  /** Identifies the preview that was last asked for. */
  #askedFor = "";
  /** Identifies the preview whose pages are drawn. */
  #drawnPages = "";

  constructor() {
    super();
    this.#choices.className = "card stack";
    this.#choices.addEventListener("chosen", () => this.#view && this.update(this.#view));
    const result = h("div.stack", {}, this.#summary, this.#files);
    this.append(h("div.page.two-columns", {}, this.#choices, result));
  }

  /** @param {PrintView} view */
  update(view) {
    const { preview, obstacle, file, job } = view;
    this.#view = view;
    this.#choices.update(view.print_form);
    this.#askForPreview(view);
    const hadFocus = this.#summary.contains(document.activeElement);
    const isBusy = Boolean(job) || !preview?.is_current;
    draw(this.#summary, [obstacle && obstacleNote(obstacle), preview && summary(preview, isBusy)]);
    // The button that made the PDFs is gone, so the focus goes on to the first of them.
    if (hadFocus && !this.#summary.contains(document.activeElement)) {
      this.#summary.querySelector("button")?.focus();
    }
    const pages = `${preview?.id} ${file?.hides_answers}`;
    if (pages !== this.#drawnPages) {
      this.#drawnPages = pages;
      fill(
        this.#files,
        preview?.files.map((pdf, index) => new ProofFile(pdf, index)),
      );
    }
  }

  /**
   * Asks for a new preview if the choices or the set have changed.
   * @param {PrintView} view
   */
  #askForPreview({ print_form, file }) {
    const message = this.#choices.previewMessage(print_form);
    const wanted = JSON.stringify([message, file?.revision]);
    if (link.status !== "open") this.#askedFor = "";
    if (wanted !== this.#askedFor && link.send(message)) this.#askedFor = wanted;
  }
}

/** @param {Obstacle} obstacle */
function obstacleNote({ message, screen }) {
  const label = t(screen === "settings" ? "settings" : "puzzles");
  const goThere = button(label, () => navigate(screen));
  return callout("error", message, goThere);
}

/**
 * Says how much paper is needed, with the button that makes the PDFs, or else their downloads.
 * @param {Preview} preview
 * @param {boolean} isBusy
 */
function summary(preview, isBusy) {
  const amounts = preview.paper_needed.map((amount) => h("li", {}, amount));
  const needs = h("div", {}, h("small", {}, t("you_need")), h("ul.amounts", {}, amounts));
  const make = button(t("make_pdfs"), () => act({ do: "make_pdfs" }), {
    class: "main large",
    icon: "print",
    "aria-disabled": String(isBusy),
  });
  const heading = h("div.heading", {}, needs, !preview.has_pdfs && make);
  const names = preview.stale_files.join(", ");
  const stale = names && callout("warning", t("stale_pdfs", { names }));
  return h("div.card.stack", {}, heading, preview.has_pdfs && downloads(preview), stale);
}

/** @param {Preview} preview */
function downloads({ files, saved_in: folder }) {
  const buttons = files.map(({ name }) =>
    button(name, () => act({ do: "download_pdf", name }), {
      icon: "download",
      class: "main",
      "aria-label": `${t("download")} ${name}`,
    }),
  );
  const content = h(
    "div.stack.tight",
    {},
    h("p", {}, h("strong", {}, t("pdfs_ready")), " ", t("actual_size")),
    h("div.buttons", {}, buttons),
    folder && h("small", {}, t("pdfs_in", { folder })),
  );
  return callout("good", content);
}

customElements.define("print-screen", PrintScreen);
