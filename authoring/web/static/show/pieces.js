/** Small elements that several pages have. `--length` lets the style shrink a long text. */

import "./show-clock.js";
import "./show-picture.js";
import "./show-puzzle.js";
import { h } from "../common/dom.js";
import { part } from "./part.js";

/** @import { Caption, Clock, PuzzleView, QrCode, RoundHeading } from "./protocol.js" */

/**
 * Makes the two lines that say what has happened and what is asked, with any clock beside them.
 * @param {{caption: Caption, clock?: Clock | null, puzzle?: PuzzleView}} scene
 */
export function captionAndClock({ caption: { news, question }, clock, puzzle }) {
  return h(
    "div.told",
    {},
    h(
      "div.caption",
      { role: "status", "data-won": puzzle?.won },
      h("p.news", { "--length": news.length }, news),
      h("p.question", { "--length": question.length }, question),
    ),
    clock && part("show-clock", clock),
  );
}

/**
 * Makes the sign with a puzzle's category.
 * @param {PuzzleView} puzzle
 */
export function categorySign({ category }) {
  return h("h2.category.plate", { dir: "auto", "--length": category.length }, category);
}

/**
 * Makes the line with a puzzle's hint, once that is shown.
 * @param {PuzzleView} puzzle
 */
export function hintLine({ hint }) {
  return hint && h("p.hint", { dir: "auto", "--length": hint.length }, hint);
}

/**
 * Makes the board, with the puzzle's picture beside it once that may be seen.
 * @param {PuzzleView} puzzle
 * @param {Uint8Array | null} picture
 * @param {import("../common/dom.js").Props} [props] For the board.
 */
export function boardAndPicture(puzzle, picture, props) {
  return h(
    "div.exhibit",
    {},
    picture && part("show-picture", picture),
    part("show-puzzle", puzzle, props),
  );
}

/**
 * Makes the labels for the prizes that a team has won.
 * @param {string[]} prizes
 */
export function prizeTags(prizes) {
  const tags = prizes.map((prize) => h("span", { dir: "auto" }, prize));
  return tags.length > 0 && h("span.prizes", {}, tags);
}

/**
 * Makes the category with the hint beside it.
 * @param {PuzzleView} puzzle
 */
export function clues(puzzle) {
  return h("div.clues", {}, categorySign(puzzle), hintLine(puzzle));
}

/**
 * Gives a round's number, kind and prize in one line.
 * @param {RoundHeading} round
 */
export function roundName({ name, kind, prize }) {
  return [name, kind, prize].filter(Boolean).join(" · ");
}

/**
 * Makes a QR code with its caption.
 * @param {QrCode} code
 */
export function qrCode({ address, label, image, secret, typed }) {
  return h(
    "figure.code",
    { "data-address": address, "data-secret": secret },
    h("img", { src: image, alt: address }),
    h(
      "figcaption",
      {},
      h("span", {}, label),
      typed && [
        h("small", {}, typed[0]),
        h("span.address", {}, typed[1]),
        h("strong", {}, typed[2]),
      ],
    ),
  );
}
