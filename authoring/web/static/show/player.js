/** A player's phone. */

import "./show-controls.js";
import "./show-finale.js";
import "./show-puzzle.js";
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { start } from "./page.js";
import { caption, category, clock, hint, roundName } from "./pieces.js";
import { lectern } from "./show-teams.js";
import { teamColour } from "./theme.js";

/** @import { View } from "./types.js" */

let wasOn = false;

/** @param {View} view */
function joining({ look, joining: { help, name, buttons } }) {
  const typed = () => ({ typed: document.querySelector("input")?.value });
  return [
    h("h1.plate", {}, look.title),
    h(
      "section.joining.card",
      {},
      name && h("label", {}, name, h("input", { maxlength: 24, autocomplete: "given-name" })),
      h("p", {}, help),
      buttons.map((each) => button(each, typed)),
    ),
  ];
}

/** @param {View} view */
function seated(view) {
  const { scene, seat, teams } = view;
  const [playing, on] = [scene === "game", teams[seat].state === "on"];
  if (on && !wasOn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  wasOn = on;
  const idle = !playing || !(on || view.controls.buttons.length);
  return [
    h("ul.own", {}, lectern(teams[seat], seat)),
    playing ? h("h1.round", {}, roundName(view)) : h("h1.plate", {}, view.look.title),
    playing && h("show-puzzle", { shows: view.puzzle }),
    playing && h("div.clues", {}, category(view), hint(view)),
    scene === "finale"
      ? h("show-finale", { shows: view.finale })
      : h(
          "section.console.card",
          { "data-on": on, ...teamColour(seat) },
          h("div.told", {}, caption(view), clock(view)),
          idle && h("show-teams", { shows: teams }),
          h("show-controls", { shows: view.controls }),
        ),
  ];
}

start((view) => (view.scene === "joining" ? joining(view) : seated(view)));
