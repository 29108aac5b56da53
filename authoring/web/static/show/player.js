/** A player's phone. */

import "./show-controls.js";
import "./show-finale.js";
import { h } from "../common/dom.js";
import { customButton } from "./buttons.js";
import { send, start, teamColour } from "./page.js";
import { part } from "./part.js";
import { boardAndPicture, captionAndClock, clues, roundName } from "./pieces.js";
import { lectern } from "./show-teams.js";

/** @import { JoinView, PlayerView, TeamChoice } from "./protocol.js" */

const VIBRATION_MS = 120;
let hadTheTurn = false;
/** @type {Set<string>} */
const listedNames = new Set();

/**
 * Gives the page on which the player chooses a team.
 * @param {JoinView} view
 */
function joinPage({ appearance, name_label, longest_name, help, teams, join_label, names }) {
  const typedName = () => document.querySelector("input")?.value ?? "";
  const joinAs = (/** @type {string} */ name) => send({ do: "join_by_name", name });
  const nameField = h("input", {
    dir: "auto",
    maxlength: longest_name,
    autocomplete: "given-name",
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => {
      if (join_label && key === "Enter" && !isComposing) joinAs(typedName());
    },
  });
  // Each keeps its place and its name while others join, or a finger would land on another name.
  for (const name of names) listedNames.add(name);
  const nameButtons = [...listedNames].map((name) =>
    customButton({ label: name, style: "" }, names.includes(name) ? () => joinAs(name) : null),
  );
  return [
    h("h1.plate", { dir: "auto" }, appearance.title),
    h(
      "section.joining.card",
      {},
      Boolean(teams.length || join_label) && h("label", {}, name_label, nameField),
      join_label && customButton({ label: join_label, style: "main" }, () => joinAs(typedName())),
      help && h("p", {}, help),
      teams.map(joinButton),
      names.length > 0 && h("div.names", {}, nameButtons),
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
function teamPage({ appearance, own, scene, puzzle_picture, caption, controls }) {
  const hasTheTurn = own.state === "on";
  vibrateAtNewTurn(hasTheTurn);
  const game = scene.kind === "game" && scene;
  // The other teams give way to the buttons.
  const isBusy = game && (hasTheTurn || controls.buttons.length > 0 || controls.field);
  return [
    h(
      "div.overview",
      {},
      h("ul.own", {}, lectern(own)),
      game
        ? h("h1.round", {}, roundName(game.round))
        : h("h1.plate", { dir: "auto" }, appearance.title),
      game && boardAndPicture(game.puzzle, puzzle_picture),
      game && clues(game.puzzle),
    ),
    scene.kind === "finale"
      ? part("show-finale", scene)
      : h(
          "section.console.card",
          { "data-state": own.state, ...teamColour(own.seat) },
          captionAndClock({ caption, clock: game ? game.clock : null }),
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
