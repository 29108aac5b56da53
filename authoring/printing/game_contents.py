"""What the printed game has in it: its rounds, its wheels and its pieces."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.game.rules import FREE_SPIN, WHEEL_ROUNDS, Round, RoundKind, Wedge
from authoring.sets.puzzle_set import PuzzleSet


class WheelInPlay(NamedTuple):
    """One of the wheels that a game uses."""

    # Counted among the rounds that have a wheel.
    number: int
    # The rounds that it serves, if there are several wheels.
    name: str


def schedule(puzzle_set: PuzzleSet) -> Sequence[Round]:
    """The rounds to explain on paper.

    A set with few puzzles leaves rounds out of a show, but plain rounds can continue with the
    sheets of another set.
    """
    rules = puzzle_set.rules
    if is_plain(rules.schedule) and not rules.repeat:
        return rules.schedule
    return rules.schedule_for(len(puzzle_set.puzzles))


def is_plain(rounds: Sequence[Round]) -> bool:
    """Whether all the rounds are ordinary rounds with the wheel."""
    return all(round_.kind is RoundKind.ROUND for round_ in rounds)


def has_round(puzzle_set: PuzzleSet, kind: RoundKind) -> bool:
    """Whether the game has a round of this kind."""
    return any(round_.kind is kind for round_ in schedule(puzzle_set))


def window_orders_name(puzzle_set: PuzzleSet) -> str:
    """The heading of the lists of windows to open one by one, or "" if no round needs them."""
    label = puzzle_set.language.phrasebook.label
    if has_round(puzzle_set, RoundKind.RACE):
        return label("window_orders")
    return label("toss_up_orders") if has_round(puzzle_set, RoundKind.TOSS_UP) else ""


def round_name(puzzle_set: PuzzleSet, kind: RoundKind, *, short: bool = False) -> str:
    """The printed name of a kind of round. `short` is for a score pad."""
    key = "round" if short and kind is RoundKind.ROUND else kind.traits.label
    return puzzle_set.language.phrasebook.label(key)


def wheels_in_play(puzzle_set: PuzzleSet) -> list[WheelInPlay]:
    """The wheels that the game's rounds use, in order."""
    phrasebook = puzzle_set.language.phrasebook
    rounds = [n for n, round_ in enumerate(schedule(puzzle_set), 1) if round_.kind in WHEEL_ROUNDS]
    served = rounds[: len(puzzle_set.rules.wheels)]
    if len(served) == 1:
        return [WheelInPlay(1, "")]
    names = [phrasebook.numbered("round", number) for number in served]
    if len(served) < len(rounds):
        names[-1] = phrasebook.label("round_onwards", round=served[-1])
    return [WheelInPlay(number, name) for number, name in enumerate(names, 1)]


def wedges_in_play(puzzle_set: PuzzleSet) -> set[Wedge]:
    """The wedges that have an effect. In a speed-up only amounts do, so its wheel is left out."""
    rounds = [round_ for round_ in schedule(puzzle_set) if round_.kind in WHEEL_ROUNDS]
    numbers = (n for n, round_ in enumerate(rounds, 1) if round_.kind is RoundKind.ROUND)
    return {wedge for number in numbers for wedge in puzzle_set.rules.wheel(number)}


def wedge_name(puzzle_set: PuzzleSet, wedge: Wedge) -> str:
    """What is printed on a wedge."""
    if isinstance(wedge, int):
        return puzzle_set.rules.money(wedge)
    return puzzle_set.language.phrasebook.label(wedge.replace("-", "_"))


def tokens(puzzle_set: PuzzleSet) -> int:
    """How many Free Spin tokens the game needs."""
    return puzzle_set.rules.tokens if FREE_SPIN in wedges_in_play(puzzle_set) else 0
