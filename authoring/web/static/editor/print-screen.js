/** The screen for printing. */

import { draw, fill, h } from "../common/dom.js";
import { act, navigate } from "./commands.js";
import { button, callout } from "./controls.js";
import { link } from "./link.js";
import { PrintChoices } from "./print-choices.js";
import { ProofFile } from "./proof-file.js";
import { t } from "./words.js";

/** @import { Obstacle, Preview, PreviewFile, PrintView } from "./protocol.js" */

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
    const { preview, obstacle, file } = view;
    this.#view = view;
    this.#choices.useSet(file?.name ?? "");
    this.#choices.update(view.print_form);
    this.#askForPreview(view);
    const hadFocus = this.#summary.contains(document.activeElement);
    const { parts, puzzles } = this.#choices.previewMessage(view.print_form);
    const changed = puzzles?.kind !== "changed" && view.print_form.puzzles?.changed;
    draw(this.#summary, [
      obstacle && obstacleNote(obstacle),
      changed && this.#changedNote(changed),
      !obstacle && parts.length === 0 && callout("info", t("nothing_chosen")),
      preview && summary(preview),
    ]);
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
   * Says which puzzles are no longer as they were printed, with a button to print only those.
   * @param {string} puzzles
   */
  #changedNote(puzzles) {
    const choose = () => this.#choices.choosePuzzles({ kind: "changed" });
    return callout("warning", t("changed_notice", { puzzles }), button(t("print_changed"), choose));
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
 */
function summary(preview) {
  const amounts = preview.paper_needed.map((amount) => h("li", {}, amount));
  const caption = [preview.puzzles, t("you_need")].filter(Boolean).join(" · ");
  const needs = h("div", {}, h("small", {}, caption), h("ul.amounts", {}, amounts));
  const label = t(preview.is_making ? "making_pdfs" : "make_pdfs");
  const make = button(label, () => act({ do: "make_pdfs" }), {
    class: "main large",
    icon: "print",
    "aria-disabled": String(preview.is_making),
  });
  const heading = h("div.heading", {}, needs, !preview.has_pdfs && make);
  const note = preview.note && callout("info", preview.note);
  const names = preview.stale_files.join(", ");
  const stale = preview.has_pdfs && names && callout("warning", t("stale_pdfs", { names }));
  return h("div.card.stack", {}, heading, note, preview.has_pdfs && downloads(preview), stale);
}

/** @param {Preview} preview */
function downloads({ files, saved_in: folder }) {
  const keys = files.filter((file) => file.is_answer_key).map(downloadButton);
  const others = files.filter((file) => !file.is_answer_key).map(downloadButton);
  const content = h(
    "div.stack.tight",
    {},
    h("p", {}, h("strong", {}, t("pdfs_ready")), " ", t("actual_size")),
    h("div.buttons", {}, others),
    keys.length > 0 && h("div.buttons", {}, h("span", {}, t("keys_for_you")), keys),
    folder && h("small", {}, t("pdfs_in", { folder })),
  );
  return callout("good", content);
}

/** @param {PreviewFile} file */
function downloadButton({ name, is_answer_key }) {
  const onclick = () => act({ do: "download_pdf", name });
  const label = `${t("download")} ${name}`;
  return button(name, onclick, {
    icon: "download",
    class: !is_answer_key && "main",
    "aria-label": label,
  });
}

customElements.define("print-screen", PrintScreen);
