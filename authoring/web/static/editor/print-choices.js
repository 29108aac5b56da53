import { go } from "./commands.js";
import { button, callout, checkbox, choiceCard, fold, labelled, select } from "./controls.js";
import { h, redraw } from "./dom.js";
import { change } from "./setting-field.js";
import { SettingsScreen } from "./settings-screen.js";
import { recall, remember } from "./storage.js";
import { paperOptions, t } from "./words.js";

/** @typedef {import("./types.js").Printer} Printer */

const DUPLEX = ["auto", "manual", "none"];
const USUAL = { goal: "whole", duplex: "auto", flip: "short", right: "0", down: "0", players: "" };

/** What someone wants to do, and what their printer can do. The browser remembers both. */
export class PrintChoices extends HTMLElement {
  /** @type {typeof USUAL} */
  #said = { ...USUAL, ...recall("localStorage", "printer") };
  /** @type {string[] | undefined} If they are picked by hand. */
  #parts;
  #goals = h("div", { class: "stack" });
  #paper = h("div");
  #ticks = h("fieldset", { class: "stack tight" });

  constructor() {
    super();
    const ways = DUPLEX.map((duplex) => {
      const radio = h("input", { type: "radio", name: "duplex" });
      radio.checked = duplex === this.#said.duplex;
      radio.addEventListener("change", () => this.#say({ duplex }));
      return labelled(t(`duplex_${duplex}`), radio);
    });
    const offset = { min: -20, max: 20, step: "any", required: true };
    const more = h(
      "div",
      { class: "stack" },
      this.#ticks,
      this.#number("players", "players", { min: 1, max: 12 }),
      checkbox(t("flip_long"), this.#said.flip === "long", (long) =>
        this.#say({ flip: long ? "long" : "short" }),
      ),
      this.#number("right", "back_right", offset),
      this.#number("down", "back_down", offset),
    );
    const legend = h("legend", {}, t("printer"));
    const printer = h("fieldset", { class: "stack tight" }, legend, ...ways);
    this.append(this.#goals, printer, this.#paper, fold(t("more_choices"), more));
  }

  /** @param {Printer} printer */
  options({ goals }) {
    const { goal, players, ...rest } = this.#said;
    return { ...rest, parts: this.#parts ?? goals[goal] ?? [], players: Number(players) || null };
  }

  /** @param {Printer} printer */
  update(printer) {
    const goal = this.#parts ? "" : this.#said.goal;
    const { parts } = this.options(printer);
    redraw(this.#goals, [goal, printer.measured], () => this.#goalCards(printer, goal));
    redraw(this.#paper, printer.paper, () => {
      const use = (/** @type {string} */ paper) => change("paper", paper);
      const menu = select(paperOptions(printer.papers), printer.paper, use, { name: "paper" });
      return [labelled(t("paper"), menu)];
    });
    redraw(this.#ticks, parts, () => [
      h("legend", {}, t("parts")),
      ...Object.entries(printer.parts).map(([name, label]) => {
        const tick = (/** @type {boolean} */ on) =>
          this.#say({}, on ? [...parts, name] : parts.filter((each) => each !== name));
        return checkbox(label, parts.includes(name), tick, { name });
      }),
    ]);
  }

  /**
   * @param {Printer} printer
   * @param {string} chosen
   */
  #goalCards({ goals, measured }, chosen) {
    const cards = Object.keys(goals).map((goal) =>
      choiceCard(
        { name: "goal", value: goal, checked: goal === chosen },
        () => this.#say({ goal }),
        h("strong", {}, t(`goal_${goal}`)),
        h("small", {}, t(`goal_${goal}_help`)),
      ),
    );
    const measure = () => {
      SettingsScreen.toFrame = true;
      go("settings");
    };
    const toFrame = button(t("own_frame"), measure, { class: "small" });
    return [
      h("fieldset", { class: "choices" }, h("legend", {}, t("goal")), ...cards),
      chosen === "refill" && !measured && callout("info", h("p", {}, t("measure_first")), toFrame),
    ];
  }

  /**
   * @param {keyof typeof USUAL} key
   * @param {string} label
   * @param {object} limits
   */
  #number(key, label, limits) {
    const input = h("input", { type: "number", value: this.#said[key], ...limits });
    input.addEventListener(
      "input",
      () => input.checkValidity() && this.#say({ [key]: input.value }),
    );
    return labelled(t(label), input);
  }

  /**
   * @param {Partial<typeof USUAL>} changes
   * @param {string[]} [parts]
   */
  #say(changes, parts) {
    if (parts || changes.goal) this.#parts = parts;
    Object.assign(this.#said, changes);
    remember("localStorage", "printer", this.#said);
    this.dispatchEvent(new Event("chosen"));
  }
}

customElements.define("print-choices", PrintChoices);
