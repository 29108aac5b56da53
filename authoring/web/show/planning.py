"""Applies the host's changes on the setup form to the plan."""

from dataclasses import replace
from itertools import count

from authoring.actions.plan import GamePlan, rules_names
from authoring.game.rules import MOST_PLAYERS, SCHEDULED_KINDS
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import BOT_LEVELS
from authoring.web.show import messages
from authoring.web.show.messages import IgnoredError, RefusedError
from authoring.web.show.state import ShowState


def change_seats(state: ShowState, message: messages.SeatsMessage) -> None:
    """Add, change or remove a team or a bot. Raises RefusedError or IgnoredError."""
    before = state.plan
    teams, bots = before.teams, before.bots
    team_seats = range(len(teams))
    bot_seats = range(len(teams), len(before.seats))
    is_full = len(before.seats) >= MOST_PLAYERS
    match message:
        case messages.AddTeam() if not is_full:
            teams.append(_unused_team_name(state))
        case messages.AddBot() if not is_full:
            bots.append("normal")
        case messages.RenameTeam(seat, name) if seat in team_seats:
            teams[seat] = name
        case messages.SetBotLevel(seat, level) if seat in bot_seats and level in BOT_LEVELS:
            bots[seat - len(teams)] = level
        case messages.RemoveSeat() if len(before.seats) == 1:
            raise IgnoredError
        case messages.RemoveSeat(seat) if seat in team_seats:
            del teams[seat]
        case messages.RemoveSeat(seat) if seat in bot_seats:
            del bots[seat - len(teams)]
        case _:
            raise IgnoredError
    try:
        plan = before.with_seats(teams, bots)
    except SpinsheetError:
        raise RefusedError(state.words.show("bad_name")) from None
    if isinstance(message, messages.RenameTeam):
        state.seating.rename_team(before.teams[message.seat], plan.teams[message.seat])
    state.set_plan(plan)


def change_rounds(state: ShowState, message: messages.RoundsMessage) -> None:
    """Change the rules, the rounds or their puzzles. Raises RefusedError or IgnoredError."""
    try:
        state.set_plan(_with_changed_rounds(state.plan, message))
    except SpinsheetError:
        puzzles = state.plan.puzzle_set.puzzles
        first, last = puzzles[0].number, puzzles[-1].number
        raise RefusedError(state.words.show("no_such_puzzle", first=first, last=last)) from None


def _with_changed_rounds(plan: GamePlan, message: messages.RoundsMessage) -> GamePlan:
    rounds = range(len(plan.puzzles))
    match message:
        case messages.SetRules(name) if name in rules_names():
            return plan.with_rules(name)
        case messages.SetSheet(sheet):
            return plan.from_sheet(sheet)
        case messages.SetClock(clock):
            return replace(plan, clock=clock)
        case messages.SetPuzzle(index, number) if index in rounds:
            return plan.with_puzzle(index, number)
        case messages.SetRoundKind(index, kind) if index in rounds and kind in SCHEDULED_KINDS:
            return plan.with_kind(index, kind)
        case messages.AddRound() if plan.can_add_round:
            return plan.with_another_round()
        case messages.RemoveRound(index) if index in rounds and len(rounds) > 1:
            return plan.without_round(index)
    raise IgnoredError


def _unused_team_name(state: ShowState) -> str:
    """Return a name such as Team 3 that nobody has."""
    taken = {seat.name for seat in state.plan.seats}
    first = len(state.plan.teams) + 1
    for number in range(first, first + len(taken) + 1):
        if (name := state.words.show("team", number=number)) not in taken:
            return name
    # A language's own phrase may leave the number out.
    return next(str(number) for number in count(first) if str(number) not in taken)
