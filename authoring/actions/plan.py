"""Plans a game before it starts: who plays, by which rules, and on which puzzles."""

import zlib
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from authoring.actions.play import GameOptions, SeatedGame, new_game, seated
from authoring.game.rules import Round, RoundKind, Rules, amounts
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.sets.selection import chosen_puzzles, puzzles_of_a_game
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import rules_named

# The name of the rules that are the set's, or that were given in their place.
OWN = ""
# For a round that the rules do not have: how many times the best wedge it is worth.
_WORTH = {RoundKind.ROUND: 0, RoundKind.TOSS_UP: 1, RoundKind.SPEED_UP: 1, RoundKind.BONUS: 5}
KINDS = tuple(_WORTH)
_MOST_ROUNDS = 40


def fingerprint(puzzle: Puzzle) -> int:
    """Knows a played puzzle again after its set has been reordered."""
    return zlib.crc32(puzzle.text.encode())


def rules_names() -> tuple[str, ...]:
    return (OWN, *built_in_names("rules"))


@dataclass(frozen=True)
class GamePlan:
    """Each change gives a new plan, or raises SpinsheetError if that could not be played."""

    puzzle_set: PuzzleSet
    rules_name: str
    rules: Rules
    puzzles: tuple[Puzzle, ...]
    seats: tuple[Seat, ...]
    clock: bool

    @property
    def rounds(self) -> tuple[Round, ...]:
        """One for each puzzle."""
        return self.rules.schedule_for(len(self.puzzles))

    @property
    def teams(self) -> list[str]:
        return [seat.name for seat in self.seats if not seat.bot]

    @property
    def bots(self) -> list[str]:
        return [seat.bot for seat in self.seats if seat.bot]

    @property
    def has_room_for_a_round(self) -> bool:
        return len(self.puzzles) < min(_MOST_ROUNDS, len(self.puzzle_set.puzzles))

    def game(self, file: Path, seed: int | None) -> SeatedGame:
        numbers = [puzzle.number for puzzle in self.puzzles]
        choices = GameOptions(seats=self.seats, puzzles=numbers, seed=seed, clock=self.clock)
        return new_game(replace(self.puzzle_set, rules=self.rules), choices, file)

    def as_json(self) -> dict[str, Any]:
        """Its rounds, for `as_planned`."""
        return {
            "own": zlib.crc32(repr(self.puzzle_set.rules).encode()),
            "rules": self.rules_name,
            "schedule": self.rules.schedule,
            "numbers": [puzzle.number for puzzle in self.puzzles],
            "clock": self.clock,
        }

    def as_planned(self, earlier: dict[str, Any]) -> "GamePlan":
        """With an earlier plan's rounds, unless the set's own rules have changed since."""
        if earlier["own"] != self.as_json()["own"]:
            return self
        plan = replace(self.with_rules(earlier["rules"]), clock=earlier["clock"])
        rounds = [Round(RoundKind(kind), amount) for kind, amount in earlier["schedule"]]
        return plan._with_rounds(rounds, ()).from_sheet(None, earlier["numbers"])

    def with_seats(self, teams: Sequence[str], bots: Sequence[str]) -> "GamePlan":
        return replace(self, seats=seated(teams, bots) or self.seats)

    def with_rules(self, name: str) -> "GamePlan":
        own = self.puzzle_set
        rules = own.rules if name == OWN else rules_named(name, own.language)
        puzzles = (*self.puzzles, *self._spare())[: rules.rounds]
        return replace(self, rules_name=name, rules=rules, puzzles=puzzles)

    def from_sheet(self, sheet: int | None, numbers: Sequence[int] = ()) -> "GamePlan":
        puzzle_set = replace(self.puzzle_set, rules=self.rules)
        return replace(self, puzzles=tuple(puzzles_of_a_game(puzzle_set, sheet, numbers)))

    def on_unplayed(self, played: Container[int]) -> "GamePlan":
        """From this plan's first puzzle onwards. Once all are played, they come round again."""
        everything = self._onwards(self.puzzles[0])
        fresh = [puzzle for puzzle in everything if fingerprint(puzzle) not in played]
        again = (*self._spare(), *self.puzzles)
        return replace(self, puzzles=tuple((fresh or again)[: self.rules.rounds]))

    def with_puzzle(self, index: int, number: int) -> "GamePlan":
        """If another round has that puzzle, the two change places."""
        (new,), old = chosen_puzzles(self.puzzle_set, (), [number]), self.puzzles[index]
        puzzles = (new if each is old else old if each is new else each for each in self.puzzles)
        return replace(self, puzzles=tuple(puzzles))

    def with_kind(self, index: int, kind: RoundKind) -> "GamePlan":
        known = (each for each in self.rules.schedule if each.kind is kind)
        best = max(amounts(self.rules.wheel(1)))
        rounds = list(self.rounds)
        rounds[index] = next(known, Round(kind, _WORTH[kind] * best))
        return self._with_rounds(rounds, self.puzzles)

    def with_another_round(self) -> "GamePlan":
        """An ordinary one, which leaves the bonus round last."""
        rounds = list(self.rounds)
        rounds.insert(len(rounds) - (rounds[-1].kind is RoundKind.BONUS), Round())
        return self._with_rounds(rounds, (*self.puzzles, self._spare()[0]))

    def without_round(self, index: int) -> "GamePlan":
        """The later puzzles move up, so that a sheet is still played in its order."""
        return self._with_rounds(self.rounds[:index] + self.rounds[index + 1 :], self.puzzles[:-1])

    def _with_rounds(self, rounds: Sequence[Round], puzzles: tuple[Puzzle, ...]) -> "GamePlan":
        return replace(self, rules=replace(self.rules, schedule=tuple(rounds)), puzzles=puzzles)

    def _spare(self) -> list[Puzzle]:
        taken = {puzzle.number for puzzle in self.puzzles}
        return [each for each in self._onwards(self.puzzles[-1]) if each.number not in taken]

    def _onwards(self, first: Puzzle) -> tuple[Puzzle, ...]:
        everything = self.puzzle_set.puzzles
        start = everything.index(first)
        return everything[start:] + everything[:start]


def first_plan(puzzle_set: PuzzleSet, choices: GameOptions, played: Container[int]) -> GamePlan:
    """What was not chosen is two teams on the first puzzles that are not yet played."""
    language = puzzle_set.language
    if choices.rules:
        puzzle_set = replace(puzzle_set, rules=rules_named(choices.rules, language))
    teams = [language.phrasebook.say("show", "team", number=number) for number in (1, 2)]
    seats = tuple(choices.seats) or seated(teams, ())
    plan = GamePlan(puzzle_set, OWN, puzzle_set.rules, (), seats, bool(choices.clock))
    plan = plan.from_sheet(choices.sheet, choices.puzzles)
    return plan.on_unplayed(played) if choices.sheet is None and not choices.puzzles else plan


def plan_like(record: GameRecord, plan: GamePlan) -> GamePlan:
    """With the record's teams, rules and clock, for the game that follows it."""
    rules = record.puzzle_set.rules
    if record.puzzle_set.language.alphabet == plan.puzzle_set.language.alphabet:
        names = (plan.rules_name, *rules_names())
        alike = (
            name
            for name in names
            if replace(plan.with_rules(name).rules, schedule=rules.schedule) == rules
        )
        plan = replace(plan, rules_name=next(alike, OWN), rules=rules)
    return replace(plan, seats=record.seats, clock=bool(record.clock))


def set_of(record: GameRecord) -> PuzzleSet:
    """For a game whose own set is not at hand. A set's numbers have no gaps, and a record's may."""
    puzzles = (replace(each, number=n) for n, each in enumerate(record.puzzle_set.puzzles, 1))
    return replace(record.puzzle_set, puzzles=tuple(puzzles))
