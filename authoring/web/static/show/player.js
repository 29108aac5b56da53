/** A player's phone. */

import "./show-controls.js";
import "./show-finale.js";
import "./show-puzzle.js";
import { h } from "../common/dom.js";
import { customButton } from "./buttons.js";
import { send, start, teamColour } from "./page.js";
import { part } from "./part.js";
import { captionAndClock, clues, roundName } from "./pieces.js";
import { lectern } from "./show-teams.js";

/** @import { JoinView, PlayerView, TeamChoice } from "./protocol.js" */

const VIBRATION_MS = 120;
let hadTheTurn = false;

/**
 * Gives the page on which the player chooses a team.
 * @param {JoinView} view
 */
function joinPage({ appearance, name_label, longest_name, help, teams }) {
  const nameField = h("input", { maxlength: longest_name, autocomplete: "given-name" });
  return [
    h("h1.plate", {}, appearance.title),
    h(
      "section.joining.card",
      {},
      teams.length > 0 && h("label", {}, name_label, nameField),
      h("p", {}, help),
      teams.map(joinButton),
    ),
  ];
}

/**
 * Makes the button that joins a team, under the name that is typed.
 * @param {TeamChoice} team
 */
function joinButton({ seat, name }) {
  return customButton({ label: name, style: "", seat }, () =>
    send({ do: "join_team", seat, name: document.querySelector("input")?.value ?? "" }),
  );
}

/**
 * Gives the page of a player who has joined a team.
 * @param {PlayerView} view
 */
function teamPage({ appearance, seat, scene, waiting, controls }) {
  const team = scene.teams[seat];
  const hasTheTurn = team.state === "on";
  vibrateAtNewTurn(hasTheTurn);
  const game = scene.kind === "game" && scene;
  // The other teams give way to the buttons.
  const isBusy = game && (hasTheTurn || controls.buttons.length > 0);
  return [
    h("ul.own", {}, lectern(team, seat)),
    game ? h("h1.round", {}, roundName(game.round)) : h("h1.plate", {}, appearance.title),
    game && part("show-puzzle", game.puzzle),
    game && clues(game.puzzle),
    scene.kind === "finale"
      ? part("show-finale", scene)
      : h(
          "section.console.card",
          { "data-on": hasTheTurn, ...teamColour(seat) },
          captionAndClock(game || { caption: waiting }),
          !isBusy && part("show-teams", scene.teams),
          part("show-controls", controls),
        ),
  ];
}

/**
 * Makes the phone vibrate when its team gets the turn.
 * @param {boolean} hasTheTurn
 */
function vibrateAtNewTurn(hasTheTurn) {
  const isAllowed = navigator.userActivation?.hasBeenActive;
  if (hasTheTurn && !hadTheTurn && isAllowed) navigator.vibrate?.(VIBRATION_MS);
  hadTheTurn = hasTheTurn;
}

start((view) => {
  if (view.kind === "join") return joinPage(view);
  return view.kind === "player" ? teamPage(view) : [];
});
