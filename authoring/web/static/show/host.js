/** The host's desk, on a laptop or a phone. */

import "./show-controls.js";
import "./show-finale.js";
import "./show-puzzle.js";
import "./show-setup.js";
import "./show-teams.js";
import "./show-tools.js";
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { start } from "./page.js";
import { caption, category, clock, hint, roundName } from "./pieces.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
function lobby(view) {
  const { phones } = view.panels;
  return [
    h("header", {}, h("h1", {}, view.look.title)),
    h(
      "div.ways",
      {},
      view.ways.map((each) => button(each)),
    ),
    phones.on && h("show-panel.card", { shows: phones }),
    h("show-setup.card", { shows: view.setup }),
    h("show-controls.start", { shows: view.controls }),
  ];
}

/** @param {View} view */
function desk(view) {
  const { scene, notes, tools, panels } = view;
  const playing = scene !== "finale";
  const heading = { game: view.round && roundName(view), booklet: view.heading }[String(scene)];
  return [
    h("header", {}, h("h1", {}, heading ?? view.look.title), playing && h("p", {}, notes?.puzzle)),
    h(
      "section.monitor",
      {},
      playing && h("show-puzzle.numbered", { shows: view.puzzle }),
      playing && h("div.clues", {}, category(view), hint(view)),
      playing && view.teams && h("show-teams", { shows: view.teams }),
      !playing && h("show-finale", { shows: view.finale }),
    ),
    h(
      "section.console.card",
      {},
      playing && h("div.told", {}, caption(view), clock(view)),
      h("show-controls", { shows: view.controls }),
      playing &&
        notes &&
        h(
          "div.windows",
          {},
          notes.lines.map((line) => h("p", {}, line)),
        ),
      playing && notes && h("div.peek", {}, button(notes.peek), h("strong", {}, notes.answer)),
    ),
    tools && h("show-tools", { shows: { tools, panels } }),
  ];
}

start((view) => (view.scene === "title" ? lobby(view) : desk(view)));
