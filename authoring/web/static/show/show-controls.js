/** The moves that can be made now: letters, a field for an answer, and buttons. */

import { h, Part } from "../common/dom.js";
import { button, customButton } from "./buttons.js";
import { link } from "./link.js";
import { send } from "./page.js";

/** @import { AnswerField, Controls } from "./protocol.js" */

const TYPING_REPORT_MS = 700;

/** @extends {Part<Controls>} */
class ShowControls extends Part {
  #typingReportedAt = -Infinity;

  /** @param {Controls} controls */
  update(controls) {
    const hadField = this.querySelector("input");
    super.update(controls);
    // On a touch screen the keyboard would cover the buttons, and letters have keys of their own.
    if (!hadField && !controls.letters.length && !matchMedia("(pointer: coarse)").matches) {
      this.querySelector("input")?.focus();
    }
  }

  /** @param {Controls} controls */
  describe({ buttons, letters, field, note }) {
    return [
      note && h("p.note", {}, note),
      letters.length > 0 && h("div.letters", { "--count": letters.length }, letters.map(button)),
      field && this.#answerField(field),
      h("div.moves", {}, buttons.map(button)),
    ];
  }

  /**
   * Makes the field for an answer, with its button.
   * @param {AnswerField} field
   */
  #answerField(field) {
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key, isComposing, repeat }) => {
      if (key === "Enter" && !isComposing && !repeat) this.#submit(field);
    };
    /** @param {Event} event */
    const oninput = ({ timeStamp }) => {
      if (!field.typing || timeStamp - this.#typingReportedAt < TYPING_REPORT_MS) return;
      this.#typingReportedAt = timeStamp;
      link.send(field.typing);
    };
    return h(
      "div.answer",
      {},
      h("input", {
        "aria-label": field.label,
        placeholder: field.label,
        maxlength: field.max_length,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        enterkeyhint: "send",
        onkeydown,
        oninput,
      }),
      customButton({ label: field.submit, style: "main" }, () => this.#submit(field)),
    );
  }

  /**
   * Sends the typed answer, if there is one, and empties the field.
   * @param {AnswerField} field
   */
  #submit(field) {
    const input = this.querySelector("input");
    if (!input?.value.trim()) return;
    send({ ...field.send, answer: input.value });
    input.value = "";
  }
}

customElements.define("show-controls", ShowControls);
