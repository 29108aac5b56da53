import { act, go } from "./commands.js";
import { button, callout, details } from "./controls.js";
import { h, redraw } from "./dom.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

const PAUSE_MS = 500;

/** The file as plain text, with its faults. */
export class SourceScreen extends HTMLElement {
  #area = h("textarea", { "aria-label": t("file_text"), spellcheck: "false", wrap: "off" });
  #numbers = h("pre", { "aria-hidden": "true" });
  #text = h("div", { class: "source" }, this.#numbers, this.#area);
  #faults = h("aside", { class: "stack" });
  #shown = "";
  #isNew = true;

  constructor() {
    super();
    this.append(this.#text, this.#faults);
    this.#area.addEventListener("input", () => {
      const [before, text] = [this.#shown, this.#area.value];
      this.#shown = text;
      outbox.put("text", { do: "retype", text }, { value: text, before, delay: PAUSE_MS });
    });
    this.#area.addEventListener("scroll", () => {
      this.#numbers.scrollTop = this.#area.scrollTop;
    });
  }

  /** @param {import("./types.js").View} view */
  update({ source, file }) {
    this.#text.hidden = !source;
    this.#shown = outbox.held("text") ?? source?.text ?? "";
    if (this.#area.value !== this.#shown) {
      const { selectionStart, selectionEnd } = this.#area;
      this.#area.value = this.#shown;
      this.#area.setSelectionRange(selectionStart, selectionEnd);
    }
    const lines = this.#shown.split("\n");
    const faulty = new Set(source?.faults.map((fault) => fault.line));
    redraw(this.#numbers, [lines.length, ...faulty], () => [
      lines.map((_, at) => `${faulty.has(at + 1) ? "▶ " : ""}${at + 1}\n`).join(""),
    ]);
    redraw(this.#faults, [source?.faults, file?.broken], () => [
      file?.broken && callout("error", t("broken")),
      ...(source ? source.faults.map((fault) => this.#fault(fault)) : [hiddenNote()]),
      source?.faults.length === 0 && callout("good", t("no_faults")),
      !file?.broken && button(t("puzzles"), () => this.#leave(), { class: "main", icon: "back" }),
    ]);
    const line = source?.faults[0]?.line;
    if (this.#isNew && line) this.#pointAt(line);
    this.#isNew = false;
  }

  #leave() {
    outbox.flush();
    go("write");
  }

  /** @param {import("./types.js").Fault} fault */
  #fault({ line, message, help }) {
    const toLine = line && button(t("line_number", { number: line }), () => this.#pointAt(line));
    const what = h("strong", { class: "sentence", lang: "en" }, message);
    return h("div", { class: "card fault" }, toLine || null, what, ...details([help]));
  }

  /**
   * The line is not selected, since a key that was meant for a puzzle would replace it.
   * @param {number} line
   */
  #pointAt(line) {
    const lines = this.#area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    if (!this.#isNew) this.#area.focus();
    this.#area.setSelectionRange(end, end);
    this.#area.scrollTop = (this.#area.scrollHeight * (line - 5)) / lines.length;
  }
}

function hiddenNote() {
  const show = button(t("show_answers"), () => act({ do: "hide", hidden: false }));
  return callout("info", h("p", {}, t("answers_hidden")), show);
}

customElements.define("source-screen", SourceScreen);
