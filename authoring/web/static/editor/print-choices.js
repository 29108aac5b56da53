/** The choices on the screen for printing. */

import { draw, h } from "../common/dom.js";
import { navigate } from "./commands.js";
import {
  button,
  callout,
  checkbox,
  choiceCard,
  collapsible,
  fieldOf,
  labelled,
  select,
  textInput,
} from "./controls.js";
import { setField } from "./setting-field.js";
import { SettingsScreen } from "./settings-screen.js";
import { recallTexts, remember } from "./storage.js";
import { paperOptions, t } from "./words.js";

/** @import { PreviewPrint, PrinterChoices, PrintForm } from "./protocol.js" */

/** @typedef {"goal" | "duplex" | "flip" | "right" | "down" | "players"} StoredKey */

const FIRST_GOAL = "whole";

/** Asks what the user wants to do, and what their printer can do. It fires "chosen" on a change. */
export class PrintChoices extends HTMLElement {
  /** @type {Partial<Record<StoredKey, string>>} As the browser remembers them: unchecked texts. */
  #stored = recallTexts("localStorage", "printer");
  /** @type {string[] | undefined} Set while the parts are picked one by one, and not by a goal. */
  #pickedParts;

  /**
   * Gives the message that asks for a preview of what is chosen.
   * @param {PrintForm} form
   * @returns {PreviewPrint}
   */
  previewMessage(form) {
    const parts = this.#pickedParts ?? form.ways_to_play[this.#goal(form)];
    return { do: "preview_print", parts, choices: this.#printerChoices(form) };
  }

  /** @param {PrintForm} form */
  update(form) {
    const { parts, choices } = this.previewMessage(form);
    const goal = this.#pickedParts ? "" : this.#goal(form);
    const paper = select(paperOptions(form.papers), form.paper, (name) => setField("paper", name));
    draw(this, [
      this.#goalCards(form, goal),
      goal === "refill" && !form.is_frame_measured && measureFirstNote(),
      this.#duplexButtons(form, choices),
      labelled(t("paper"), paper),
      collapsible(t("more_choices"), this.#moreChoices(form, parts, choices)),
    ]);
  }

  /** @param {PrintForm} form */
  #goal(form) {
    const goal = this.#stored.goal ?? "";
    return Object.hasOwn(form.ways_to_play, goal) ? goal : FIRST_GOAL;
  }

  /**
   * Gives the remembered choices, with the default for each that is missing or not allowed.
   * @param {PrintForm} form
   * @returns {PrinterChoices}
   */
  #printerChoices({ defaults, duplex_modes, flips, most_back_offset: most, most_players }) {
    const { duplex = "", flip = "", right, down, players } = this.#stored;
    const count = numberBetween(players, 1, most_players);
    return {
      duplex: duplex_modes.includes(duplex) ? duplex : defaults.duplex,
      flip: flips.includes(flip) ? flip : defaults.flip,
      back_right: numberBetween(right, -most, most) ?? defaults.back_right,
      back_down: numberBetween(down, -most, most) ?? defaults.back_down,
      players: Number.isInteger(count) ? count : defaults.players,
    };
  }

  /**
   * @param {PrintForm} form
   * @param {string} chosen
   */
  #goalCards(form, chosen) {
    const cards = Object.keys(form.ways_to_play).map((goal) =>
      choiceCard(
        { name: "goal", value: goal, checked: goal === chosen },
        () => {
          this.#pickedParts = undefined;
          this.#choose("goal", goal);
        },
        h("strong", {}, t(`goal_${goal}`)),
        h("small", {}, t(`goal_${goal}_help`)),
      ),
    );
    return h("fieldset.choices", {}, h("legend", {}, t("goal")), cards);
  }

  /**
   * @param {PrintForm} form
   * @param {PrinterChoices} choices
   */
  #duplexButtons(form, choices) {
    const buttons = form.duplex_modes.map((mode) => {
      const radio = { type: "radio", name: "duplex", checked: mode === choices.duplex };
      const onchange = () => this.#choose("duplex", mode);
      return labelled(t(`duplex_${mode}`), h("input", { ...radio, onchange }));
    });
    return h("fieldset.stack.tight", {}, h("legend", {}, t("printer")), buttons);
  }

  /**
   * @param {PrintForm} form
   * @param {string[]} parts
   * @param {PrinterChoices} choices
   */
  #moreChoices(form, parts, choices) {
    const boxes = Object.entries(form.parts).map(([name, label]) =>
      checkbox(label, parts.includes(name), (isOn) => {
        this.#pickedParts = isOn ? [...parts, name] : parts.filter((part) => part !== name);
        this.dispatchEvent(new Event("chosen"));
      }),
    );
    const most = form.most_back_offset;
    const offset = { min: -most, max: most, step: "any", required: true };
    const players = { min: 1, max: form.most_players };
    return h(
      "div.stack",
      {},
      h("fieldset.stack.tight", {}, h("legend", {}, t("parts")), boxes),
      labelled(t("players"), this.#numberInput("players", choices.players, players)),
      checkbox(t("flip_long"), choices.flip === "long", (isLong) =>
        this.#choose("flip", isLong ? "long" : "short"),
      ),
      labelled(t("back_right"), this.#numberInput("right", choices.back_right, offset)),
      labelled(t("back_down"), this.#numberInput("down", choices.back_down, offset)),
    );
  }

  /**
   * @param {StoredKey} key
   * @param {number | null} value
   * @param {import("../common/dom.js").Props} limits
   */
  #numberInput(key, value, limits) {
    /** @param {Event} event */
    const oninput = (event) => {
      if (fieldOf(event).checkValidity()) this.#choose(key, fieldOf(event).value);
    };
    return textInput(key, String(value ?? ""), { type: "number", ...limits, oninput });
  }

  /**
   * Remembers a choice, for every set.
   * @param {StoredKey} key
   * @param {string} value
   */
  #choose(key, value) {
    this.#stored[key] = value;
    remember("localStorage", "printer", this.#stored);
    this.dispatchEvent(new Event("chosen"));
  }
}

/**
 * Gives the number in a text, or null if it has none within the limits.
 * @param {string | undefined} text
 * @param {number} least
 * @param {number} most
 */
function numberBetween(text, least, most) {
  const number = Number.parseFloat(text ?? "");
  return number >= least && number <= most ? number : null;
}

function measureFirstNote() {
  const goToFrame = () => {
    SettingsScreen.opensAtFrame = true;
    navigate("settings");
  };
  return callout("info", t("measure_first"), button(t("own_frame"), goToFrame, { class: "small" }));
}

customElements.define("print-choices", PrintChoices);
