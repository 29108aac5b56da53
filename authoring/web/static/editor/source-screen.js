/** The screen for editing the file as text. */

import { draw, h } from "../common/dom.js";
import { act, navigate } from "./commands.js";
import { button, callout, collapsible } from "./controls.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

const TYPING_PAUSE_MS = 500;
const LINES_ABOVE_CURSOR = 5;

/** Shows the file as plain text, beside its errors. */
export class SourceScreen extends HTMLElement {
  #area = h("textarea", { "aria-label": t("file_text"), spellcheck: "false", wrap: "off" });
  #lineNumbers = h("pre", { "aria-hidden": "true" });
  #editor = h("div.source", {}, this.#lineNumbers, this.#area);
  #errors = h("aside.stack");
  /** What the text was before the latest key. */
  #shown = "";
  #isFirstView = true;

  constructor() {
    super();
    this.append(this.#editor, this.#errors);
    this.#area.addEventListener("input", () => {
      const [before, text] = [this.#shown, this.#area.value];
      this.#shown = text;
      outbox.put({ do: "replace_source", text, seen: [before] }, TYPING_PAUSE_MS);
    });
    this.#area.addEventListener("scroll", () => {
      this.#lineNumbers.scrollTop = this.#area.scrollTop;
    });
  }

  /** @param {import("./protocol.js").SourceView} view */
  update({ source, file }) {
    this.#editor.hidden = !source;
    this.#shown = outbox.pending("replace_source")?.text ?? source?.text ?? "";
    if (this.#area.value !== this.#shown) {
      const { selectionStart, selectionEnd } = this.#area;
      this.#area.value = this.#shown;
      this.#area.setSelectionRange(selectionStart, selectionEnd);
    }
    const errorLines = new Set(source?.errors.map((error) => error.line));
    const numbers = this.#shown
      .split("\n")
      .map((_, index) => `${errorLines.has(index + 1) ? "▶ " : ""}${index + 1}\n`);
    draw(this.#lineNumbers, [numbers.join("")]);
    draw(this.#errors, [
      file?.is_broken && callout("error", t("broken")),
      source ? source.errors.map((error) => this.#errorCard(error)) : hiddenNote(),
      source?.errors.length === 0 && callout("good", t("no_faults")),
      !file?.is_broken && button(t("puzzles"), backToPuzzles, { class: "main", icon: "back" }),
    ]);
    const firstErrorLine = source?.errors[0]?.line;
    if (this.#isFirstView && firstErrorLine) this.#putCursorOn(firstErrorLine);
    this.#isFirstView = false;
  }

  /** @param {import("./protocol.js").SourceError} error */
  #errorCard({ line, text, english }) {
    const goToLine = () => {
      this.#area.focus();
      this.#putCursorOn(line ?? 1);
    };
    return h(
      "div.card.fault",
      {},
      line !== null && button(t("line_number", { number: line }), goToLine),
      h("p", {}, text),
      english && collapsible(t("in_english"), h("small", { lang: "en" }, english)),
    );
  }

  /**
   * Scrolls to a line and puts the cursor at its end. If it were selected, a key would replace it.
   * @param {number} line
   */
  #putCursorOn(line) {
    const lines = this.#area.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.#area.setSelectionRange(end, end);
    this.#area.scrollTop = (this.#area.scrollHeight * (line - LINES_ABOVE_CURSOR)) / lines.length;
  }
}

function backToPuzzles() {
  outbox.flush();
  navigate("write");
}

function hiddenNote() {
  const show = button(t("show_answers"), () => act({ do: "hide_answers", hidden: false }));
  return callout("info", t("answers_hidden"), show);
}

customElements.define("source-screen", SourceScreen);
