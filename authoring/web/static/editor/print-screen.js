import { link } from "../common/link.js";
import { act, go } from "./commands.js";
import { button, callout } from "./controls.js";
import { h, redraw } from "./dom.js";
import { PrintChoices } from "./print-choices.js";
import { ProofFile } from "./proof-file.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").View} View */

/** From what someone wants to do to the PDFs, by way of their pages. */
export class PrintScreen extends HTMLElement {
  #choices = new PrintChoices();
  #summary = h("div", { class: "stack", role: "status" });
  #files = h("div", { class: "stack" });
  /** @type {View | undefined} */
  #view;
  #asked = "";

  constructor() {
    super();
    this.#choices.className = "card stack";
    this.#choices.addEventListener("chosen", () => this.#view && this.update(this.#view));
    const result = h("div", { class: "stack" }, this.#summary, this.#files);
    this.append(h("div", { class: "page two-columns" }, this.#choices, result));
  }

  /** @param {View} view */
  update(view) {
    const { printer, proof, file, job } = view;
    this.#view = view;
    this.#choices.update(printer);
    const options = this.#choices.options(printer);
    const wanted = JSON.stringify([options, file?.revision]);
    if (link.status !== "open") this.#asked = "";
    if (wanted !== this.#asked && link.send({ do: "proof", ...options })) this.#asked = wanted;
    const busy = Boolean(job) || !proof?.current;
    redraw(this.#summary, [printer.obstacle, proof], () => [
      printer.obstacle && obstacle(printer),
      proof && summary(proof),
    ]);
    this.#summary.querySelector("[name=make]")?.setAttribute("aria-disabled", String(busy));
    redraw(this.#files, [proof?.id, file?.hidden], () =>
      (proof?.files ?? []).map((each, index) => new ProofFile(each, index)),
    );
  }
}

/** @param {import("./types.js").Printer} printer */
function obstacle({ obstacle: why, inSettings }) {
  const toMend = inSettings
    ? button(t("settings"), () => go("settings"))
    : button(t("puzzles"), () => go("write"));
  return callout("error", h("p", {}, why), toMend);
}

/** @param {import("./types.js").Proof} proof */
function summary({ paper, made, folder, files }) {
  const amounts = h("ul", { class: "amounts" }, ...paper.map((each) => h("li", {}, each)));
  const make = button(t("make_pdfs"), () => act({ do: "make" }), {
    class: "main large",
    icon: "print",
    name: "make",
  });
  const needs = h("div", {}, h("small", {}, t("you_need")), amounts);
  const downloads = files.map((each) => downloadButton(each.name));
  // So that the focus goes on from the button that made them.
  downloads[0]?.setAttribute("name", "make");
  const ready = h(
    "div",
    { class: "stack tight" },
    h("p", {}, h("strong", {}, t("pdfs_ready")), " ", t("actual_size")),
    h("div", { class: "buttons" }, ...downloads),
    folder && h("small", {}, t("pdfs_in", { folder })),
  );
  const heading = h("div", { class: "heading" }, needs, !made && make);
  return h("div", { class: "card stack" }, heading, made && callout("good", ready));
}

/** @param {string} name */
function downloadButton(name) {
  const label = { "aria-label": `${t("download")} ${name}`, class: "main" };
  return button(name, () => act({ do: "pdf", name }), { icon: "download", ...label });
}

customElements.define("print-screen", PrintScreen);
