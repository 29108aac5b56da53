/** The picture of the game on the first screen. Its puzzle is the program's own name. */

import { shape } from "../common/dom.js";

/** A space is an unused square, and "_" a letter that has not been called. */
const BOARD = ["  SP_N ", " SHEE_ "];
const WEDGES = [500, 300, 800, 250, 600, 400, 1000, 350, 700, 200, 900, 450];
const COLOURS = ["#ef4b5c", "#ffc93c", "#4d8dff", "#37c08a", "#ff9436", "#b98af0"];
const TEAMS = [
  { colour: "#d2223a", score: 1200 },
  { colour: "#1667d0", score: 850 },
  { colour: "#0c7d42", score: 1600 },
];
const NIGHT = "#1b2145";
const RADIUS = 100;

/** Draws a wheel, a board and three scores. */
export function gamePicture() {
  return shape(
    "svg",
    { class: "game-picture", viewBox: "0 0 560 240", "aria-hidden": "true" },
    shape("g", { transform: "translate(112 126)" }, wheel()),
    shape("g", { transform: "translate(244 30)" }, board()),
    shape("g", { transform: "translate(244 178)" }, TEAMS.map(team)),
  );
}

function wheel() {
  const angle = 360 / WEDGES.length;
  const half = Math.PI / WEDGES.length;
  const [x, y] = [RADIUS * Math.cos(half), RADIUS * Math.sin(half)];
  const outline = `M0 0L${x} ${-y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`;
  const wedges = WEDGES.map((value, index) =>
    shape(
      "g",
      { transform: `rotate(${index * angle - 90})` },
      shape("path", { d: outline, fill: COLOURS[index % COLOURS.length], stroke: NIGHT }),
      label(value, 68, 0, 17, NIGHT),
      shape("circle", { cx: x * 1.05, cy: y * 1.05, r: 2.4, fill: "#fff" }),
    ),
  );
  return [
    shape("circle", { r: RADIUS + 10, fill: "#38427f" }),
    shape("g", {}, wedges),
    shape("circle", { r: 20, fill: NIGHT, stroke: "#fff", "stroke-width": 4 }),
    shape("path", { d: "M-12-122h24L0-94z", fill: "#fff", stroke: NIGHT, "stroke-width": 2 }),
  ];
}

function board() {
  const squares = BOARD.flatMap((letters, row) =>
    [...letters].map((letter, column) => {
      const fill = letter === " " ? "#2f55c9" : "#fff";
      return shape(
        "g",
        { transform: `translate(${11 + column * 42} ${11 + row * 57})` },
        shape("rect", { width: 38, height: 53, rx: 5, fill }),
        !" _".includes(letter) && label(letter, 19, 27, 32, NIGHT),
      );
    }),
  );
  const frame = { width: 312, height: 132, rx: 14, fill: "#10142e", stroke: "#ffc93c" };
  return [shape("rect", { ...frame, "stroke-width": 3 }), ...squares];
}

/**
 * @param {(typeof TEAMS)[number]} team
 * @param {number} index
 */
function team({ colour, score }, index) {
  return shape(
    "g",
    { transform: `translate(${index * 107} 0)` },
    shape("rect", { width: 98, height: 40, rx: 10, fill: colour }),
    label(score, 49, 20, 20, "#fff"),
  );
}

/**
 * Draws a text that is centred on a point.
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} fill
 */
function label(text, x, y, size, fill) {
  return shape("text", { x, y, "font-size": size, fill }, text);
}
