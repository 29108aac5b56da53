"""The form on which a host plans a game."""

from authoring.actions.plan import GamePlan, fingerprint, rules_names
from authoring.game.rules import MOST_PLAYERS, SCHEDULED_KINDS, Round
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show import messages
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import button, remove_button
from authoring.web.show.views.types import (
    Menu,
    MenuOption,
    PlannedRound,
    PlannedSeat,
    SetupForm,
    TextField,
)
from authoring.web.show.words import Words


def setup_form(state: ShowState) -> SetupForm:
    """Return the form. It starts folded if the command has already named the players."""
    plan, words = state.plan, state.words
    can_add_seat = len(plan.seats) < MOST_PLAYERS
    return {
        "title": words.show("set_up"),
        "open": not state.launch.game_options.seats,
        "teams_heading": words.show("teams"),
        "seats": [_planned_seat(plan, words, seat) for seat in range(len(plan.seats))],
        "add_seat": [
            button(words.show("add_team"), messages.AddTeam(), usable=can_add_seat),
            button(words.show("add_bot"), messages.AddBot(), usable=can_add_seat),
        ],
        "rounds_heading": words.show("rounds"),
        "rules": _rules_menu(plan, words),
        "sheet": {
            "kind": "number",
            "label": words.label("sheet"),
            "send": messages.SetSheet(plan.puzzles[0].sheet),
        },
        "clock": {
            "kind": "checkbox",
            "label": words.show("clock"),
            "send": messages.SetClock(plan.clock),
        },
        "rounds": [_planned_round(state, index) for index in range(len(plan.puzzles))],
        "add_round": button(
            words.show("add_round"), messages.AddRound(), usable=plan.can_add_round
        ),
    }


def _rules_menu(plan: GamePlan, words: Words) -> Menu:
    options = [
        MenuOption(label=words.show(f"rules_{name or 'own'}"), send=messages.SetRules(name))
        for name in rules_names()
    ]
    return Menu(kind="menu", label=words.show("rules"), value=plan.rules_name, options=options)


def _planned_seat(plan: GamePlan, words: Words, seat: int) -> PlannedSeat:
    name, bot_level = plan.seats[seat]
    remove = remove_button(words, name, messages.RemoveSeat(seat), usable=len(plan.seats) > 1)
    if not bot_level:
        label = words.show("team", number=seat + 1)
        field = TextField(kind="text", label=label, send=messages.RenameTeam(seat, name))
        return {"field": field, "remove": remove}
    options = [
        MenuOption(
            label=f"{name} · {words.show(f'bot_{level}')}", send=messages.SetBotLevel(seat, level)
        )
        for level in BOT_LEVELS
    ]
    menu = Menu(kind="menu", label=name, value=bot_level, options=options)
    return {"field": menu, "remove": remove}


def _planned_round(state: ShowState, index: int) -> PlannedRound:
    plan, words = state.plan, state.words
    puzzle = plan.puzzles[index]
    name = f"{words.label('round')} {index + 1}"
    kinds = [
        MenuOption(
            label=words.narrator.kind(Round(kind)) or words.label("round"),
            send=messages.SetRoundKind(index, kind),
        )
        for kind in SCHEDULED_KINDS
    ]
    can_remove = len(plan.puzzles) > 1
    return {
        "kind": Menu(kind="menu", label=name, value=plan.rounds[index].kind, options=kinds),
        "puzzle": {
            "kind": "number",
            "label": words.label("puzzle"),
            "send": messages.SetPuzzle(index, puzzle.number),
        },
        "category": puzzle.category,
        "played": words.show("played") if fingerprint(puzzle) in state.played else "",
        "remove": remove_button(words, name, messages.RemoveRound(index), usable=can_remove),
    }
