"""The types of the setup form.

A field's message has its present `value`, and is sent back with the new one.
"""

from typing import Literal, TypedDict

from authoring.web.show import messages
from authoring.web.show.views.control_types import (
    Button,
    ResultsPanel,
)


class TextField(TypedDict):
    """A field for a name, or for several lines. `problem` says why its text cannot be used."""

    kind: Literal["text", "lines"]
    label: str
    placeholder: str
    problem: str
    send: messages.RenameTeam | messages.ChooseGroup | messages.SetPrizes


class NumberField(TypedDict):
    """A field for a whole number."""

    kind: Literal["number"]
    label: str
    send: messages.SetSheet | messages.SetPuzzle


class Checkbox(TypedDict):
    """A field that is on or off."""

    kind: Literal["checkbox"]
    label: str
    send: messages.SetClock | messages.SetShuffle | messages.ListAnswers


class MenuOption(TypedDict):
    """One choice in a menu, with the message that chooses it."""

    label: str
    send: messages.SetBotLevel | messages.SetRules | messages.SetRoundKind


class Menu(TypedDict):
    """A field with a fixed list of choices."""

    kind: Literal["menu"]
    label: str
    value: str
    options: list[MenuOption]


class PlannedSeat(TypedDict):
    """A team's name or a computer player's level."""

    field: TextField | Menu
    remove: Button


class PlannedRound(TypedDict):
    """One round of the plan. It shows the puzzle's category, and never its answer."""

    kind: Menu
    puzzle: NumberField
    category: str
    played: str
    remove: Button


class KindQuestion(TypedDict):
    """What kind of game?"""

    heading: str
    kinds: list[Button]


class PlayersQuestion(TypedDict):
    """Who is playing? In Together it asks only for the group."""

    heading: str
    groups: list[Button]
    new_group: TextField
    ways: list[Button]
    note: str
    seats: list[PlannedSeat]
    add_seat: list[Button]


class PickablePuzzle(TypedDict):
    """A puzzle in the list to pick from. Its text is its category, unless answers are shown."""

    number: int
    text: str
    played: str
    send: messages.IncludePuzzle


class PuzzlesQuestion(TypedDict):
    """Which puzzles?"""

    heading: str
    ways: list[Button]
    summary: str
    buttons: list[Button]
    switches: list[Checkbox]
    pickable: list[PickablePuzzle]


class Details(TypedDict):
    """The choices that few people need, which start folded away."""

    heading: str
    fields: list[Menu | NumberField | Checkbox]
    rounds: list[PlannedRound]
    add_round: Button


class SetupForm(TypedDict):
    """The form on which the host plans a game."""

    kind: KindQuestion
    players: PlayersQuestion
    puzzles: PuzzlesQuestion
    prizes: TextField | None
    details: Details | None


class EarlierGames(TypedDict):
    """A button for each finished game, and the results of the one that is open."""

    heading: str
    games: list[Button]
    results: ResultsPanel | None
