/** The question of which puzzles to print. */

import { h } from "../common/dom.js";
import { iconButton, labelled } from "./controls.js";
import { numberInput, wholeNumber } from "./number-input.js";
import { t } from "./words.js";

/** @import { PuzzleChoice, PuzzleFacts } from "./protocol.js" */

/** @typedef {Required<PuzzleChoice>} Choice */

/**
 * Draws a radio button for each way to choose puzzles, with the controls of the chosen one.
 * @param {PuzzleFacts} facts
 * @param {Choice} choice
 * @param {boolean} isGame False for homework, which has no games.
 * @param {(changes: PuzzleChoice) => void} choose
 */
export function puzzleQuestion(facts, choice, isGame, choose) {
  /** @param {Choice["kind"]} kind */
  const radio = (kind) => {
    const props = { type: "radio", name: "puzzles", checked: kind === choice.kind };
    const onchange = () => choose({ kind });
    return labelled(t(`puzzles_${kind}`), h("input", { ...props, onchange }));
  };
  return h(
    "fieldset.stack.tight",
    {},
    h("legend", {}, t("which_puzzles")),
    isGame && radio("game"),
    choice.kind === "game" && gameStepper(facts, choice, choose),
    radio("range"),
    choice.kind === "range" && rangeFields(facts, choice, choose),
    radio("all"),
    (facts.changed || choice.kind === "changed") && radio("changed"),
  );
}

/**
 * @param {PuzzleFacts} facts
 * @param {Choice} choice
 * @param {(changes: PuzzleChoice) => void} choose
 */
function gameStepper({ games }, { game }, choose) {
  /**
   * @param {"back" | "forward"} icon
   * @param {string} label
   * @param {number} other
   */
  const step = (icon, label, other) => {
    const exists = other >= 1 && other <= games;
    const props = { class: "square", "aria-disabled": String(!exists), "data-repeats": true };
    return iconButton(icon, label, () => exists && choose({ game: other }), props);
  };
  return h(
    "div.stepper",
    {},
    step("back", t("previous_game"), game - 1),
    h("span", {}, t("game_number", { number: game, total: games })),
    step("forward", t("next_game"), game + 1),
  );
}

/**
 * @param {PuzzleFacts} facts
 * @param {Choice} choice
 * @param {(changes: PuzzleChoice) => void} choose
 */
function rangeFields(facts, choice, choose) {
  /**
   * @param {"first" | "last"} end
   * @param {string} label
   */
  const field = (end, label) => {
    const save = (/** @type {string} */ number) => choose({ [end]: Number(number) });
    const read = wholeNumber([facts.first, facts.last]);
    const { input, remedy } = numberInput(end, String(choice[end]), read, save);
    return labelled(label, input, remedy);
  };
  const fields = [field("first", t("from_puzzle")), field("last", t("to_puzzle"))];
  return h("div.range", {}, fields, h("small", {}, t("in_fours")));
}
