/** The host controls, on a laptop or a phone. */

import "./awake.js";
import "./show-controls.js";
import "./show-finale.js";
import "./show-setup.js";
import "./show-teams.js";
import "./show-tools.js";
import { h } from "../common/dom.js";
import { button, editorButton } from "./buttons.js";
import { start } from "./page.js";
import { part } from "./part.js";
import { boardAndPicture, captionAndClock, clues, roundName } from "./pieces.js";

/** @import { BookletView, HostGameView, HostNotes, HostSetupView } from "./protocol.js" */

/**
 * Gives the page before a game.
 * @param {HostSetupView} view
 */
function setupPage({ appearance, form, ways_heading, ways_to_play, phones, earlier, controls }) {
  return [
    h("header", {}, h("h1", { dir: "auto" }, appearance.title), editorButton()),
    h(
      "section.card",
      {},
      h("h2", {}, ways_heading),
      h("div.ways.places", {}, ways_to_play.map(button)),
      phones.on && part("show-panel", phones, { class: "phones" }),
    ),
    part("show-setup", form),
    earlier.games.length > 0 &&
      h(
        "section.card",
        {},
        h("h2", {}, earlier.heading),
        h("div.choices", {}, earlier.games.map(button)),
        earlier.results && part("show-panel", earlier.results),
      ),
    part("show-controls", controls, { class: "start" }),
  ];
}

/**
 * Gives the page during a game, and at its results.
 * @param {HostGameView} view
 */
function gamePage({ appearance, scene, puzzle_picture, controls, notes, results, toolbar }) {
  if (scene.kind === "finale") {
    return [
      h("header", {}, h("h1", { dir: "auto" }, appearance.title)),
      h("section.monitor", {}, part("show-finale", scene)),
      h(
        "section.console.card",
        {},
        part("show-controls", controls),
        results && part("show-panel", results),
      ),
      part("show-tools", toolbar),
    ];
  }
  return [
    h("header", {}, h("h1", {}, roundName(scene.round)), h("p", {}, notes?.puzzle)),
    h(
      "section.monitor",
      {},
      boardAndPicture(scene.puzzle, puzzle_picture, {
        key: scene.style,
        class: scene.style === "turns" && "numbered",
      }),
      clues(scene.puzzle),
      part("show-teams", scene.teams),
    ),
    h(
      "section.console.card",
      {},
      captionAndClock(scene),
      part("show-controls", controls),
      notes && hostNotes(notes),
    ),
    part("show-tools", toolbar),
  ];
}

/**
 * Gives the page that looks up letters for a cardboard frame.
 * @param {BookletView} view
 */
function bookletPage({ heading, puzzle, caption, controls }) {
  return [
    h("header", {}, h("h1", {}, heading)),
    h("section.monitor", {}, boardAndPicture(puzzle, null, { class: "numbered" }), clues(puzzle)),
    h("section.console.card", {}, captionAndClock({ caption }), part("show-controls", controls)),
  ];
}

/**
 * Gives the notes on the last move, and the button that shows the answer.
 * @param {HostNotes} notes
 */
function hostNotes({ lines, disputed, peek, answer }) {
  const paragraphs = lines.map((line) => h("p", {}, line));
  return [
    disputed && h("div.disputed", {}, h("p", {}, disputed[0]), button(disputed[1])),
    h("div.windows", {}, paragraphs),
    h("div.peek", {}, button(peek), h("strong", {}, answer)),
  ];
}

start((view) => {
  if (view.kind === "host_setup") return setupPage(view);
  if (view.kind === "host_game") return gamePage(view);
  return view.kind === "booklet" ? bookletPage(view) : [];
});
