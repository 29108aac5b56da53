"""Reads a saved game: a set with players and moves. The engine checks the moves later."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from authoring.game.rules import LARGEST_SEED, MOST_PLAYERS
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.check.settings import SET
from authoring.sets.check.whole_set import read_set, read_settings
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import BOT_LEVELS, GameRecord, Seat
from authoring.sets.validators import (
    Choice,
    Fields,
    ListOf,
    Number,
    Schema,
    Switch,
    Text,
    has_invisible,
    tidy_name,
)
from authoring.yaml_text.nodes import Collection, Mapping, Node, find

_LONGEST_NAME = 40
_BOT = Fields({"name": Text(), "bot": Choice("a bot level", BOT_LEVELS)}, required=("name",))


class _Player:
    """The shape of a player: a name, or a mapping with a name and a bot's level."""

    def read(self, node: Node, problem_list: ProblemList) -> Seat | None:
        if isinstance(node, Mapping):
            values = _BOT.read(node, problem_list) or {}
            return Seat(tidy_name(values["name"]), values.get("bot")) if "name" in values else None
        name = Text().read(node, problem_list)
        return None if name is None else Seat(tidy_name(name))

    def schema(self) -> Schema:
        return {"anyOf": [Text().schema(), _BOT.schema() | {"required": ["name"]}]}


RECORD = Fields(
    SET.shapes
    | {
        "players": ListOf(_Player()),
        "moves": ListOf(Text()),
        "seed": Number(-LARGEST_SEED, LARGEST_SEED),
        "clock": Switch(),
        "numbers": ListOf(Number(1, 10**7)),
    },
    required=("puzzles", "players", "moves"),
    notes=SET.notes
    | {
        "players": "Names, or {name: Robo, bot: hard}, in playing order.",
        "moves": "Such as: spin 300, call R, buy E, solve A STITCH IN TIME.",
        "seed": "Decides the spins still to come, and the bots' choices.",
        "clock": "Whether the game is played against the clock.",
        "numbers": "The printed number of each puzzle, instead of counting from first_number.",
    },
)


class CheckedRecord(NamedTuple):
    """A saved game that has been read, with its YAML for pointing at a move."""

    record: GameRecord
    root: Mapping

    def illegal_move(self, number: int, reason: str) -> Problem:
        """Return the error for the move with this number, counted from 1."""
        moves, problem_list = find(self.root, "moves"), ProblemList()
        assert isinstance(moves, Collection)
        message = f"move {number}: {reason}"
        remedy = "fix the move, or remove it and those after it"
        problem_list.add(moves.children[number - 1], "illegal-move", message, remedy)
        return problem_list.problems[0]


def seating_problem(names: Sequence[str]) -> Problem | None:
    """Return what is wrong with the players' names or their number, if anything."""
    if not 1 <= len(names) <= MOST_PLAYERS:
        message, remedy = f"there are {len(names)} players", f"use 1 to {MOST_PLAYERS}"
    elif any(not name.strip() or len(name) > _LONGEST_NAME for name in names):
        message, remedy = "a name is empty or too long", f"use 1 to {_LONGEST_NAME} characters"
    elif any(map(has_invisible, names)):
        message, remedy = "a name contains an invisible character", "type it again"
    elif twice := next((name for name in names if names.count(name) > 1), None):
        message, remedy = f"two players are called {twice}", "give each player a different name"
    else:
        return None
    return Problem("bad-players", message, remedy)


def check_record(path: Path) -> CheckedRecord:
    """Read a saved game. Raises SpinsheetError with every error, which may quote answers."""
    problem_list = ProblemList()
    root, values = read_settings(path, RECORD, problem_list)
    numbers, listed = values.get("numbers", ()), values.get("puzzles")
    if numbers and isinstance(listed, Collection) and len(numbers) != len(listed.children):
        message = "the list of numbers is not as long as the list of puzzles"
        problem_list.add(find(root, "numbers"), "bad-value", message, "fix the list, or remove it")
    puzzle_set, _ = read_set(root, values, problem_list, numbers)
    seats = values.get("players")
    if seats is not None and (fault := seating_problem([seat.name for seat in seats])):
        problem_list.add(find(root, "players"), fault.code, fault.message, fault.help)
    if problem_list.errors or puzzle_set is None or seats is None:
        raise SpinsheetError(*problem_list.in_order())
    record = GameRecord(puzzle_set, seats, values["moves"], values.get("seed"), values.get("clock"))
    return CheckedRecord(record, root)
