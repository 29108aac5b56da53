/** The moves that can be made now: letters, a field for an answer, and buttons. */

import { h, Part } from "../common/dom.js";
import { button, customButton } from "./buttons.js";
import { link } from "./link.js";
import { send } from "./page.js";

/** @import { AnswerField, Controls } from "./protocol.js" */

const TYPING_REPORT_MS = 700;
/** What has been typed, which outlives a pause or a lost connection. */
let draft = { key: "", text: "" };

/** @extends {Part<Controls>} */
class ShowControls extends Part {
  #typingReportedAt = -Infinity;

  /** @param {Controls} controls */
  update(controls) {
    const hadField = this.querySelector("input");
    super.update(controls);
    const input = this.querySelector("input");
    if (input && controls.field) {
      if (draft.key !== controls.field.draft_key)
        draft = { key: controls.field.draft_key, text: "" };
      if (input.value !== draft.text) input.value = draft.text;
    }
    // On a touch screen the keyboard would cover the buttons, and letters have keys of their own.
    if (!hadField && !controls.letters.length && !matchMedia("(pointer: coarse)").matches) {
      input?.focus();
    }
  }

  /** @param {Controls} controls */
  describe({ buttons, letters, field, note, teams }) {
    return [
      note && !teams.length && h("p.note", {}, note),
      letters.length > 0 && h("div.letters", { "--count": letters.length }, letters.map(button)),
      field && this.#answerField(field),
      h("div.moves", {}, buttons.map(button)),
      note && teams.length > 0 && h("p.note", {}, note),
      teams.length > 0 && h("div.teams", { "--count": teams.length }, teams.map(button)),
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
    const oninput = ({ timeStamp, target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      draft.text = target.value;
      target.dataset.used = "";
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
        dir: "auto",
        autocomplete: "off",
        autocorrect: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        enterkeyhint: "send",
        onkeydown,
        oninput,
      }),
      customButton(
        { label: field.submit, style: "main" },
        field.send && (() => this.#submit(field)),
      ),
    );
  }

  /**
   * Sends the typed answer, if there is one, and empties the field once it has been taken.
   * @param {AnswerField} field
   */
  async #submit(field) {
    const [input, answer] = [this.querySelector("input"), draft.text];
    if (!input || !field.send || !answer.trim()) return;
    // Emptied at once, so that a second Enter sends nothing.
    input.value = draft.text = "";
    const isTaken = await send({ ...field.send, answer });
    if (!isTaken && !draft.text) input.value = draft.text = answer;
  }
}

customElements.define("show-controls", ShowControls);
