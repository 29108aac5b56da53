"""What the printed game has in it: its rounds, its wheels and its pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.game.rules import FREE_SPIN, WHEEL_ROUNDS, Round, RoundKind, Wedge
from authoring.sets.puzzle_set import PuzzleSet


class WheelInPlay(NamedTuple):
    # Counted among the rounds that have a wheel.
    number: int
    # The rounds that it serves, if there are several wheels.
    name: str


def schedule(puzzle_set: PuzzleSet) -> Sequence[Round]:
    """A small set leaves rounds out of a show. Plain rounds can go on with another set's sheets."""
    rules = puzzle_set.rules
    return (
        rules.schedule if is_plain(rules.schedule) else rules.schedule_for(len(puzzle_set.puzzles))
    )


def is_plain(rounds: Sequence[Round]) -> bool:
    return all(each.kind is RoundKind.ROUND for each in rounds)


def has_round(puzzle_set: PuzzleSet, kind: RoundKind) -> bool:
    return any(each.kind is kind for each in schedule(puzzle_set))


def round_name(puzzle_set: PuzzleSet, kind: RoundKind, *, short: bool = False) -> str:
    key = "round" if short and kind is RoundKind.ROUND else kind.traits.label
    return puzzle_set.language.phrasebook.label(key)


def wheels_in_play(puzzle_set: PuzzleSet) -> list[WheelInPlay]:
    label = puzzle_set.language.phrasebook.label
    rounds = [n for n, each in enumerate(schedule(puzzle_set), 1) if each.kind in WHEEL_ROUNDS]
    served = rounds[: len(puzzle_set.rules.wheels)]
    if len(served) == 1:
        return [WheelInPlay(1, "")]
    names = [f"{label('round')} {number}" for number in served]
    if len(served) < len(rounds):
        names[-1] = label("round_onwards", round=served[-1])
    return [WheelInPlay(*each) for each in enumerate(names, 1)]


def wedges_in_play(puzzle_set: PuzzleSet) -> set[Wedge]:
    """Those of the plain rounds: in a speed-up, only an amount does anything."""
    rounds = [each for each in schedule(puzzle_set) if each.kind in WHEEL_ROUNDS]
    numbers = (n for n, each in enumerate(rounds, 1) if each.kind is RoundKind.ROUND)
    return {wedge for number in numbers for wedge in puzzle_set.rules.wheel(number)}


def wedge_name(puzzle_set: PuzzleSet, wedge: Wedge) -> str:
    if isinstance(wedge, int):
        return puzzle_set.rules.money(wedge)
    return puzzle_set.language.phrasebook.label(wedge.replace("-", "_"))


def tokens(puzzle_set: PuzzleSet) -> int:
    return puzzle_set.rules.tokens if FREE_SPIN in wedges_in_play(puzzle_set) else 0
