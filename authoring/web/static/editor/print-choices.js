/** The choices on the screen for printing. */

import { draw, h } from "../common/dom.js";
import { navigate } from "./commands.js";
import {
  button,
  callout,
  checkbox,
  choiceCard,
  collapsible,
  labelled,
  select,
} from "./controls.js";
import { millimetres, numberInput, wholeNumber } from "./number-input.js";
import { puzzleQuestion } from "./print-puzzles.js";
import { setField } from "./setting-field.js";
import { SettingsScreen } from "./settings-screen.js";
import { recallTexts, remember } from "./storage.js";
import { paperOptions, t } from "./words.js";

/** @import { PreviewPrint, PrinterChoices, PrintForm, PuzzleChoice } from "./protocol.js" */

/** @typedef {"goal" | "duplex" | "flip" | "right" | "down" | "players" | "money" | "homework" | "word_bank"} StoredKey */

const FIRST_GOAL = "tonight";
const REFILL_GOAL = "refill";
const HOMEWORK_GOAL = "worksheets";
const HOMEWORK_KINDS = ["worksheets", "codebreakers"];
/** These take card, a knife or a frame, so they stay folded away until someone asks for them. */
const FRAME_GOALS = ["whole", REFILL_GOAL];

/** @type {Map<string, PuzzleChoice>} By file name, so that coming back shows the same puzzles. */
const puzzlesOfSets = new Map();

/** Asks what the user wants to do, and what their printer can do. It fires "chosen" on a change. */
export class PrintChoices extends HTMLElement {
  /** @type {Partial<Record<StoredKey, string>>} As the browser remembers them: unchecked texts. */
  #stored = recallTexts("localStorage", "printer");
  /** @type {string[] | undefined} Set while the parts are picked one by one, and not by a goal. */
  #pickedParts;
  /** @type {PuzzleChoice} What the user has said about the puzzles. */
  #puzzles = {};
  /** Whether the ways to play with a frame are unfolded. */
  #showsFrames = false;

  /**
   * Gives the message that asks for a preview of what is chosen.
   * @param {PrintForm} form
   * @returns {PreviewPrint}
   */
  previewMessage(form) {
    return {
      do: "preview_print",
      parts: this.#parts(form),
      choices: this.#printerChoices(form),
      puzzles: this.#puzzleChoice(form),
      money: this.#isOn("money"),
      word_bank: this.#isOn("word_bank"),
    };
  }

  /**
   * Continues with the puzzles that were last chosen for this set, unless they were its changes.
   * @param {string} name
   */
  useSet(name) {
    const earlier = puzzlesOfSets.get(name) ?? {};
    if (earlier === this.#puzzles) return;
    if (earlier.kind === "changed") delete earlier.kind;
    puzzlesOfSets.set(name, earlier);
    this.#puzzles = earlier;
  }

  /**
   * Changes which puzzles are chosen.
   * @param {PuzzleChoice} changes
   */
  choosePuzzles(changes) {
    Object.assign(this.#puzzles, changes);
    this.dispatchEvent(new Event("chosen"));
  }

  /** @param {PrintForm} form */
  update(form) {
    const [parts, choices, facts] = [this.#parts(form), this.#printerChoices(form), form.puzzles];
    const goal = this.#pickedParts ? "" : this.#goal(form);
    const isHomework = goal === HOMEWORK_GOAL;
    const puzzles = this.#puzzleChoice(form);
    const asksForPuzzles =
      facts &&
      (facts.games > 1 || puzzles.kind === "changed") &&
      parts.some((name) => form.parts[name].depends_on_puzzles);
    const mayHaveMoney = form.has_money && (goal === "frameless" || parts.includes("kit"));
    const paper = select(paperOptions(form.papers), form.paper, (name) => setField("paper", name));
    draw(this, [
      this.#goalCards(form, goal),
      goal === REFILL_GOAL && !form.is_frame_measured && measureFirstNote(),
      isHomework && this.#homeworkKinds(),
      parts.includes("worksheets") && this.#switch("word_bank", t("word_bank")),
      mayHaveMoney && this.#switch("money", t("with_money")),
      asksForPuzzles &&
        puzzleQuestion(facts, puzzles, !isHomework, (changes) => this.choosePuzzles(changes)),
      parts.some((name) => form.parts[name].is_two_sided) && this.#duplexButtons(form, choices),
      h(
        "div.side-by-side",
        {},
        labelled(t("paper"), paper),
        !isHomework &&
          this.#numberField("players", t("players"), choices.players, playerCount(form)),
      ),
      collapsible(t("more_choices"), this.#moreChoices(form, parts, choices)),
    ]);
  }

  /**
   * Gives the names of the parts to print.
   * @param {PrintForm} form
   */
  #parts(form) {
    if (this.#pickedParts) return this.#pickedParts;
    const goal = this.#goal(form);
    if (goal === HOMEWORK_GOAL) return [this.#homeworkKind()];
    const needsMoney = goal === "frameless" && form.has_money && this.#isOn("money");
    return needsMoney ? [...form.ways_to_play[goal], "money"] : form.ways_to_play[goal];
  }

  /**
   * Gives the chosen puzzles. To begin with, that is the next game, or all for homework or a box.
   * @param {PrintForm} form
   * @returns {Required<PuzzleChoice>}
   */
  #puzzleChoice(form) {
    const facts = form.puzzles;
    if (!facts) return { kind: "all", game: 1, first: 0, last: 0 };
    // It is fixed here, since making the PDFs moves `next_game` on.
    this.#puzzles.game ??= facts.next_game;
    const usual = this.#goal(form) === REFILL_GOAL ? "all" : "game";
    const { kind = usual, game, first = facts.first, last = facts.last } = this.#puzzles;
    const isHomework = !this.#pickedParts && this.#goal(form) === HOMEWORK_GOAL;
    return {
      kind: isHomework && kind === "game" ? "all" : kind,
      game: Math.min(game, facts.games),
      first,
      last,
    };
  }

  #homeworkKind() {
    return HOMEWORK_KINDS.find((kind) => kind === this.#stored.homework) ?? HOMEWORK_KINDS[0];
  }

  /** @param {StoredKey} key */
  #isOn(key) {
    return this.#stored[key] === "true";
  }

  /**
   * Makes a checkbox for a remembered choice.
   * @param {StoredKey} key
   * @param {string} label
   */
  #switch(key, label) {
    return checkbox(label, this.#isOn(key), (isOn) => this.#choose(key, String(isOn)));
  }

  #homeworkKinds() {
    const buttons = HOMEWORK_KINDS.map((kind) => {
      const radio = { type: "radio", name: "homework", checked: kind === this.#homeworkKind() };
      const onchange = () => this.#choose("homework", kind);
      return labelled(t(`kind_${kind}`), h("input", { ...radio, onchange }));
    });
    return h("fieldset.stack.tight", {}, h("legend", {}, t("homework_kind")), buttons);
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
    /** @param {string} goal */
    const card = (goal) =>
      choiceCard(
        { name: "goal", value: goal, checked: goal === chosen },
        () => {
          this.#pickedParts = undefined;
          this.#choose("goal", goal);
        },
        h("strong", {}, t(`goal_${goal}`)),
        h("small", {}, t(`goal_${goal}_help`)),
        goal === "whole" && h("small.work", {}, form.frame_work),
      );
    const simple = Object.keys(form.ways_to_play).filter((goal) => !FRAME_GOALS.includes(goal));
    this.#showsFrames ||= FRAME_GOALS.includes(chosen) || form.is_frame_measured;
    const frames = h(
      "details.frames",
      { open: this.#showsFrames },
      h("summary", {}, t("with_a_frame")),
      h("div.choices", {}, FRAME_GOALS.map(card)),
    );
    return h("fieldset.choices", {}, h("legend", {}, t("goal")), simple.map(card), frames);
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
    const boxes = Object.entries(form.parts).map(([name, { label }]) =>
      checkbox(label, parts.includes(name), (isOn) => {
        this.#pickedParts = isOn ? [...parts, name] : parts.filter((part) => part !== name);
        this.dispatchEvent(new Event("chosen"));
      }),
    );
    const most = form.most_back_offset;
    const offset = millimetres([-most, most]);
    return h(
      "div.stack",
      {},
      h("fieldset.stack.tight", {}, h("legend", {}, t("parts")), boxes),
      checkbox(t("flip_long"), choices.flip === "long", (isLong) =>
        this.#choose("flip", isLong ? "long" : "short"),
      ),
      this.#numberField("right", t("back_right"), choices.back_right, offset),
      this.#numberField("down", t("back_down"), choices.back_down, offset),
    );
  }

  /**
   * Makes a labelled field for a remembered number.
   * @param {StoredKey} key
   * @param {string} label
   * @param {number | null} value
   * @param {import("./number-input.js").Reader} read
   */
  #numberField(key, label, value, read) {
    const save = (/** @type {string} */ typed) => this.#choose(key, typed);
    const props = key === "players" ? {} : { inputmode: "text" };
    const { input, remedy } = numberInput(key, String(value ?? ""), read, save, props);
    return labelled(label, input, remedy);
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

/**
 * Gives the reader for the number of players, which may be left empty.
 * @param {PrintForm} form
 * @returns {import("./number-input.js").Reader}
 */
function playerCount(form) {
  return (typed) => (typed.trim() ? wholeNumber([1, form.most_players])(typed) : { value: "" });
}

function measureFirstNote() {
  const goToFrame = () => {
    SettingsScreen.opensAtFrame = true;
    navigate("settings");
  };
  return callout("info", t("measure_first"), button(t("own_frame"), goToFrame, { class: "small" }));
}

customElements.define("print-choices", PrintChoices);
