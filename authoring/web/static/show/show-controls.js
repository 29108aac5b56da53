/** The moves that can be made now: letters, a field for an answer, and buttons. */

import { link } from "../common/link.js";
import { button, press } from "./buttons.js";
import { h, Part } from "./dom.js";

/** @import { AnswerField, Controls } from "./types.js" */

const TYPING_MS = 700;

/** @extends {Part<Controls>} */
class ShowControls extends Part {
  #toldOfTyping = -Infinity;

  /** @param {Controls} controls */
  set shows(controls) {
    const had = this.querySelector("input");
    super.shows = controls;
    // On a touch screen the keyboard would cover the buttons; and letters have keys of their own.
    if (!had && !controls.letters.length && !matchMedia("(pointer: coarse)").matches) {
      queueMicrotask(() => this.querySelector("input")?.focus());
    }
  }

  /** @param {Controls} controls */
  describe({ buttons, letters, field, note }) {
    const pad = letters.map((each) => button(each));
    return [
      note && h("p.note", {}, note),
      pad.length > 0 && h("div.letters", { "--count": pad.length }, pad),
      field && this.#answer(field),
      h(
        "div.moves",
        {},
        buttons.map((each) => button(each)),
      ),
    ];
  }

  /** @param {AnswerField} field */
  #answer(field) {
    const take = () => {
      const input = /** @type {HTMLInputElement} */ (this.querySelector("input"));
      const typed = input.value;
      input.value = "";
      return { typed };
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const { key, isComposing, repeat } = event;
      if (key === "Enter" && !isComposing && !repeat) press(field.button, take);
    };
    /** @param {Event} event */
    const oninput = ({ timeStamp }) => {
      if (!field.typing || timeStamp - this.#toldOfTyping < TYPING_MS) return;
      this.#toldOfTyping = timeStamp;
      link.send(field.typing);
    };
    return h(
      "div.answer",
      {},
      h("input", {
        "aria-label": field.label,
        placeholder: field.label,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        enterkeyhint: "send",
        onkeydown,
        oninput,
      }),
      button(field.button, take),
    );
  }
}

customElements.define("show-controls", ShowControls);
