import { h, redraw, shape } from "./dom.js";
import { SettingField } from "./setting-field.js";
import { t } from "./words.js";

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

/**
 * @param {string} kind
 * @param {number[]} box
 */
const rect = (kind, [x, y, width, height]) => shape("rect", { class: kind, x, y, width, height });

/** The measurements of a boxed game's frame, beside a drawing that shows each one. */
export class FrameForm extends HTMLElement {
  #toScale = h("figure");

  constructor() {
    super();
    const windows = [40, 100, 160].flatMap((x) =>
      [44, 86].flatMap((y) => [rect("window", [x, y, 26, 18]), rect("mark", [x, y + 23, 26, 6])]),
    );
    const diagram = shape(
      "svg",
      { viewBox: "-3 -3 248 142", "aria-hidden": "true" },
      rect("card", [0, 0, 226, 120]),
      rect("label", [26, 13, 90, 10]),
      ...windows,
    );
    let count = 0;
    const groups = Object.entries(MEASURES).map(([part, sizes]) => {
      const fields = Object.entries(sizes).map(([size, line]) => {
        const letter = String.fromCharCode(65 + count++);
        const length = { type: "number", step: "any", min: 0, required: true };
        const field = new SettingField(`board.frame.${part}.${size}`, t(size), length);
        const mark = measure(line, letter);
        field.querySelector("span")?.prepend(h("b", { class: "letter" }, letter), " ");
        field.addEventListener("focusin", () => mark.classList.add("lit"));
        field.addEventListener("focusout", () => mark.classList.remove("lit"));
        diagram.append(mark);
        return field;
      });
      return h("fieldset", {}, h("legend", {}, t(`frame_${part}`)), ...fields);
    });
    const pictures = h("div", { class: "stack pictured" }, diagram, this.#toScale);
    const fields = h("div", { class: "stack" }, h("p", {}, t("own_frame_help")), ...groups);
    this.append(h("div", { class: "with-picture" }, fields, pictures));
  }

  /** @param {import("./types.js").View} view */
  update({ card }) {
    redraw(this.#toScale, card, () => {
      if (!card) return [];
      const [, , width, height] = card.card[0];
      const parts = Object.entries(card).flatMap(([kind, all]) => all.map((at) => rect(kind, at)));
      const viewBox = `-2 -2 ${width + 4} ${height + 4}`;
      return [
        shape("svg", { viewBox, "aria-hidden": "true" }, ...parts),
        h("figcaption", {}, t("to_scale")),
      ];
    });
  }
}

/**
 * @param {number[]} line
 * @param {string} letter
 */
function measure([x1, y1, x2, y2], letter) {
  const ends = y1 === y2 ? "m0-2v4m0-2" : "m-2 0h4m-2 0";
  // A short line's letter stands beside it.
  const x = (x1 + x2) / 2 + (y1 !== y2 && y2 - y1 < 20 ? 8 : 0);
  const y = (y1 + y2) / 2;
  return shape(
    "g",
    { class: "measure" },
    shape("path", { d: `M${x1} ${y1}${ends}L${x2} ${y2}${ends}` }),
    shape("circle", { cx: x, cy: y, r: 4.6 }),
    shape("text", { x, y }, letter),
  );
}

customElements.define("frame-form", FrameForm);
