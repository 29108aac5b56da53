/** The host controls, on a laptop or a phone. */

import "./show-controls.js";
import "./show-finale.js";
import "./show-puzzle.js";
import "./show-setup.js";
import "./show-teams.js";
import "./show-tools.js";
import { h } from "../common/dom.js";
import { button } from "./buttons.js";
import { start } from "./page.js";
import { part } from "./part.js";
import { captionAndClock, clues, roundName } from "./pieces.js";

/** @import { BookletView, HostGameView, HostNotes, HostSetupView } from "./protocol.js" */

/**
 * Gives the page before a game.
 * @param {HostSetupView} view
 */
function setupPage(view) {
  return [
    h("header", {}, h("h1", {}, view.appearance.title)),
    h("div.ways", {}, view.ways_to_play.map(button)),
    view.phones.on && part("show-panel", view.phones, { class: "card" }),
    part("show-setup", view.form, { class: "card" }),
    part("show-controls", view.controls, { class: "start" }),
  ];
}

/**
 * Gives the page during a game, and at its results.
 * @param {HostGameView} view
 */
function gamePage({ appearance, scene, controls, notes, toolbar }) {
  if (scene.kind === "finale") {
    return [
      h("header", {}, h("h1", {}, appearance.title)),
      h("section.monitor", {}, part("show-finale", scene)),
      h("section.console.card", {}, part("show-controls", controls)),
      part("show-tools", toolbar),
    ];
  }
  return [
    h("header", {}, h("h1", {}, roundName(scene.round)), h("p", {}, notes.puzzle)),
    h(
      "section.monitor",
      {},
      part("show-puzzle", scene.puzzle, { class: "numbered" }),
      clues(scene.puzzle),
      part("show-teams", scene.teams),
    ),
    h(
      "section.console.card",
      {},
      captionAndClock(scene),
      part("show-controls", controls),
      hostNotes(notes),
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
    h("section.monitor", {}, part("show-puzzle", puzzle, { class: "numbered" }), clues(puzzle)),
    h("section.console.card", {}, captionAndClock({ caption }), part("show-controls", controls)),
  ];
}

/**
 * Gives the notes on the last move, and the button that shows the answer.
 * @param {HostNotes} notes
 */
function hostNotes({ lines, peek, answer }) {
  const paragraphs = lines.map((line) => h("p", {}, line));
  return [
    h("div.windows", {}, paragraphs),
    h("div.peek", {}, button(peek), h("strong", {}, answer)),
  ];
}

start((view) => {
  if (view.kind === "host_setup") return setupPage(view);
  if (view.kind === "host_game") return gamePage(view);
  return view.kind === "booklet" ? bookletPage(view) : [];
});
