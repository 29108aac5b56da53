/** The form for the measurements of a boxed game's frame. */

import { h, shape } from "../common/dom.js";
import { fieldOf } from "./controls.js";
import { millimetres } from "./number-input.js";
import { outbox } from "./outbox.js";
import { numberSetting, problemOf } from "./setting-field.js";
import { t } from "./words.js";

/** @import { CardDrawing, SettingsView } from "./protocol.js" */

/** Each measurement's line in the diagram, which is not to scale, so that each has room. */
const MEASURES = {
  card: { width: [0, 130, 226, 130], height: [236, 0, 236, 120] },
  first_window: { left: [0, 53, 40, 53], top: [173, 0, 173, 44] },
  pitch: { across: [40, 38, 100, 38], down: [134, 44, 134, 86] },
  window: { width: [160, 79, 186, 79], height: [196, 44, 196, 62] },
  mark: { gap: [72, 104, 72, 109], height: [192, 109, 192, 115] },
  label: {
    left: [0, 18, 26, 18],
    top: [38, 0, 38, 13],
    width: [26, 28, 116, 28],
    height: [122, 13, 122, 23],
  },
};

/** The measurements in the form's order, each with the letter that it has in the diagram. */
const LENGTHS = Object.entries(MEASURES)
  .flatMap(([part, lines]) =>
    Object.entries(lines).map(([name, line]) => ({
      part,
      key: `board.frame.${part}.${name}`,
      line,
    })),
  )
  .map((length, index) => ({ ...length, letter: String.fromCharCode(65 + index) }));

/** @type {Map<string, Set<string>>} The lengths that the user has been through, by set. */
const measured = new Map();

/**
 * Turns a clash into a plain reminder, while the user has yet to get to some of its lengths.
 * @param {SettingsView} view
 * @returns {{view: SettingsView, reminder: string | null}}
 */
export function withoutEarlyClash(view) {
  const done = measured.get(view.file?.name ?? "");
  const clash = view.form.problems.find(
    ({ setting, fields }) => setting === "board" && fields.length > 1,
  );
  const missing = LENGTHS.filter(
    ({ key }) =>
      clash?.fields.includes(key) && (!done?.has(key) || outbox.pending("set_field", key)),
  );
  if (!done || !missing.length) return { view, reminder: null };
  const problems = view.form.problems.filter((problem) => problem !== clash);
  const letters = missing.map(({ letter }) => letter).join(", ");
  return {
    view: { ...view, form: { ...view.form, problems } },
    reminder: t("keep_measuring", { letters }),
  };
}

/**
 * Counts a length as measured, even if it is left as it was, since that may be right.
 * @param {string} set
 * @param {string} key
 */
function noteMeasured(set, key) {
  measured.set(set, (measured.get(set) ?? new Set()).add(key));
  outbox.dispatchEvent(new Event("change"));
}

/**
 * Makes the fields, beside a diagram of what to measure and a drawing of the result.
 * @param {SettingsView} view
 */
export function frameForm({ form, card_drawing, file }) {
  const set = file?.name ?? "";
  const groups = Object.keys(MEASURES).map((part) => {
    const fields = LENGTHS.filter((length) => length.part === part).map(({ key, letter }) =>
      numberSetting(form, key, {
        prefix: [h("b.letter", {}, letter), " "],
        read: millimetres(form.fields[key].limits ?? []),
        inputmode: "decimal",
        onfocusin: lightUpLine,
        onfocusout: (/** @type {FocusEvent} */ event) => {
          lightUpLine(event);
          noteMeasured(set, key);
        },
        onkeyup: (/** @type {KeyboardEvent} */ event) =>
          event.key === "Enter" && noteMeasured(set, key),
      }),
    );
    return h("fieldset", {}, h("legend", {}, t(`frame_${part}`)), fields);
  });
  const fields = h("div.stack", {}, h("p", {}, t("own_frame_help")), groups);
  const pictures = h(
    "div.stack.pictured",
    {},
    diagram(form),
    card_drawing && toScale(card_drawing),
  );
  return h("div.frame-form", {}, h("div.with-picture", {}, fields, pictures));
}

/**
 * Highlights a field's line in the diagram while the field has the focus.
 * @param {FocusEvent} event
 */
function lightUpLine(event) {
  const line = document.querySelector(`.measure[data-key="${fieldOf(event).name}"]`);
  line?.classList.toggle("lit", event.type === "focusin");
}

/** @param {SettingsView["form"]} form */
function diagram(form) {
  const windows = [40, 100, 160].flatMap((x) =>
    [44, 86].flatMap((y) => [rect("window", [x, y, 26, 18]), rect("mark", [x, y + 23, 26, 6])]),
  );
  return shape(
    "svg",
    { viewBox: "-3 -3 248 142", "aria-hidden": "true" },
    rect("card", [0, 0, 226, 120]),
    rect("label", [26, 13, 90, 10]),
    windows,
    LENGTHS.map((length) => measuringLine(length, Boolean(problemOf(form, length.key)))),
  );
}

/**
 * Draws the card as it has been measured.
 * @param {CardDrawing} drawing
 */
function toScale({ card, label, windows, marks, turned }) {
  const [, , width, height] = card;
  const picture = shape(
    "svg",
    { viewBox: `-2 -2 ${width + 4} ${height + 4}`, "aria-hidden": "true" },
    rect("card", card),
    turned.map((box) => rect("turned", box)),
    windows.map((box) => rect("window", box)),
    marks.map((box) => rect("mark", box)),
    rect("label", label),
  );
  return h("figure", {}, picture, h("figcaption", {}, t("to_scale")));
}

/**
 * @param {string} kind
 * @param {number[]} box
 */
function rect(kind, [x, y, width, height]) {
  return shape("rect", { class: kind, x, y, width, height });
}

/**
 * Draws a line with a bar at each end, and its letter in a circle.
 * @param {{key: string, letter: string, line: number[]}} length
 * @param {boolean} isWrong
 */
function measuringLine({ key, letter, line: [x1, y1, x2, y2] }, isWrong) {
  const bar = y1 === y2 ? "m0-2v4m0-2" : "m-2 0h4m-2 0";
  // A short upright line's letter stands beside it.
  const x = (x1 + x2) / 2 + (y1 !== y2 && y2 - y1 < 20 ? 8 : 0);
  const y = (y1 + y2) / 2;
  return shape(
    "g",
    { class: "measure", "data-key": key, "data-wrong": isWrong },
    shape("path", { d: `M${x1} ${y1}${bar}L${x2} ${y2}${bar}` }),
    shape("circle", { cx: x, cy: y, r: 4.6 }),
    shape("text", { x, y }, letter),
  );
}
