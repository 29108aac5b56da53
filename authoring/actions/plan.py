"""Plans a game before it starts: who plays, by which rules, and on which puzzles."""

import json
import zlib
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.actions.play import GameOptions, SeatedGame, new_game, seated
from authoring.game.rules import MOST_MONEY, SCHEDULED_KINDS, Round, RoundKind, Rules, amounts
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.sets.selection import chosen_puzzles, puzzles_of_a_game
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import rules_named
from authoring.sets.templates.rules import rules_template

# The name for the set's own rules, or for those that `--rules` put in their place.
OWN_RULES = ""
_MOST_ROUNDS = 40


def fingerprint(puzzle: Puzzle) -> int:
    """Return a number that identifies a puzzle, even after its set has been reordered."""
    return zlib.crc32(puzzle.text.encode())


def rules_names() -> tuple[str, ...]:
    """Return the names of the rules that a host can choose from."""
    return (OWN_RULES, *built_in_names("rules"))


@dataclass(frozen=True)
class StoredPlan:
    """A plan's rules and rounds as plain values, to keep until the next start."""

    rules: str
    schedule: list[tuple[RoundKind, int]]
    numbers: list[int]
    clock: bool
    # Identifies the set's own rules, as they were when the plan was made.
    own_rules: int | None = None


@dataclass(frozen=True)
class GamePlan:
    """The game that will be played when the host presses Start.

    Each change returns a new plan, or raises SpinsheetError if that could not be played.
    """

    puzzle_set: PuzzleSet
    rules_name: str
    rules: Rules
    puzzles: tuple[Puzzle, ...]
    seats: tuple[Seat, ...]
    clock: bool

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds, one for each puzzle."""
        return self.rules.schedule_for(len(self.puzzles))

    @property
    def teams(self) -> list[str]:
        """The names of the players or teams that are people."""
        return [seat.name for seat in self.seats if not seat.bot]

    @property
    def bots(self) -> list[str]:
        """The level of each computer player."""
        return [seat.bot for seat in self.seats if seat.bot]

    @property
    def can_add_round(self) -> bool:
        """Whether there is a puzzle left for one more round."""
        return len(self.puzzles) < min(_MOST_ROUNDS, len(self.puzzle_set.puzzles))

    def new_game(self, file: Path, seed: int | None, *, overwrite: bool) -> SeatedGame:
        """Return the planned game, ready to be played and saved in this file."""
        numbers = [puzzle.number for puzzle in self.puzzles]
        options = GameOptions(seats=self.seats, puzzles=numbers, seed=seed, clock=self.clock)
        puzzle_set = replace(self.puzzle_set, rules=self.rules)
        return new_game(puzzle_set, options, file, overwrite=overwrite)

    def stored(self) -> StoredPlan:
        """Return the rules and the rounds in the form that `restored` takes."""
        return StoredPlan(
            rules=self.rules_name,
            schedule=[(round_.kind, round_.amount) for round_ in self.rules.schedule],
            numbers=[puzzle.number for puzzle in self.puzzles],
            clock=self.clock,
            own_rules=_rules_fingerprint(self.puzzle_set.rules),
        )

    def restored(self, stored: StoredPlan) -> "GamePlan":
        """Return this plan with the stored rules and rounds.

        They are ignored if they cannot be played, or if the set's own rules have changed since.
        """
        same_rules = stored.own_rules in (None, _rules_fingerprint(self.puzzle_set.rules))
        if not (same_rules and _is_playable(stored)):
            return self
        plan = replace(self.with_rules(stored.rules), clock=stored.clock)
        rounds = [Round(kind, amount) for kind, amount in stored.schedule]
        return plan._with_rounds(rounds, ()).from_sheet(None, stored.numbers)

    def with_seats(self, teams: Sequence[str], bots: Sequence[str]) -> "GamePlan":
        """Return the plan for these teams, followed by computer players of these levels."""
        return replace(self, seats=seated(teams, bots) or self.seats)

    def with_rules(self, name: str) -> "GamePlan":
        """Return the plan with one of `rules_names`, and as many puzzles as those rules need."""
        puzzle_set = self.puzzle_set
        rules = puzzle_set.rules if name == OWN_RULES else rules_named(name, puzzle_set.language)
        puzzles = (*self.puzzles, *self._spare_puzzles())[: rules.rounds]
        return replace(self, rules_name=name, rules=rules, puzzles=puzzles)

    def from_sheet(self, sheet: int | None, numbers: Sequence[int] = ()) -> "GamePlan":
        """Return the plan with the puzzles from this sheet onwards, or with those numbered."""
        puzzle_set = replace(self.puzzle_set, rules=self.rules)
        return replace(self, puzzles=tuple(puzzles_of_a_game(puzzle_set, sheet, numbers)))

    def with_unplayed_puzzles(self, played: Container[int]) -> "GamePlan":
        """Return the plan with the next puzzles whose fingerprints are not in `played`.

        Once all have been played, they are used again.
        """
        in_order = self._puzzles_from(self.puzzles[0])
        unplayed = [puzzle for puzzle in in_order if fingerprint(puzzle) not in played]
        puzzles = unplayed or [*self._spare_puzzles(), *self.puzzles]
        return replace(self, puzzles=tuple(puzzles[: self.rules.rounds]))

    def with_puzzle(self, index: int, number: int) -> "GamePlan":
        """Return the plan with this puzzle in a round. If another round has it, the two swap."""
        (chosen,) = chosen_puzzles(self.puzzle_set, (), [number])
        puzzles = list(self.puzzles)
        if chosen in puzzles:
            puzzles[puzzles.index(chosen)] = puzzles[index]
        puzzles[index] = chosen
        return replace(self, puzzles=tuple(puzzles))

    def with_kind(self, index: int, kind: RoundKind) -> "GamePlan":
        """Return the plan with a round changed to this kind, worth as much as others like it."""
        best_wedge = max(amounts(self.rules.wheel(1)))
        usual = Round(kind, kind.traits.usual_worth * best_wedge)
        rounds = list(self.rounds)
        rounds[index] = next((other for other in self.rules.schedule if other.kind is kind), usual)
        return self._with_rounds(rounds, self.puzzles)

    def with_another_round(self) -> "GamePlan":
        """Return the plan with one more ordinary round. A bonus round at the end stays there."""
        rounds = list(self.rounds)
        if rounds[-1].kind.traits.players == "the leader":
            rounds.insert(-1, Round())
        else:
            rounds.append(Round())
        return self._with_rounds(rounds, (*self.puzzles, self._spare_puzzles()[0]))

    def without_round(self, index: int) -> "GamePlan":
        """Return the plan without a round. Later puzzles move up, so a sheet stays in order."""
        return self._with_rounds(self.rounds[:index] + self.rounds[index + 1 :], self.puzzles[:-1])

    def _with_rounds(self, rounds: Sequence[Round], puzzles: tuple[Puzzle, ...]) -> "GamePlan":
        return replace(self, rules=replace(self.rules, schedule=tuple(rounds)), puzzles=puzzles)

    def _spare_puzzles(self) -> list[Puzzle]:
        """Return the puzzles that are not in the plan, starting after its last one."""
        taken = {puzzle.number for puzzle in self.puzzles}
        following = self._puzzles_from(self.puzzles[-1])
        return [puzzle for puzzle in following if puzzle.number not in taken]

    def _puzzles_from(self, first: Puzzle) -> tuple[Puzzle, ...]:
        """Return all the set's puzzles, from this one to the last and then from the start."""
        puzzles = self.puzzle_set.puzzles
        start = puzzles.index(first)
        return puzzles[start:] + puzzles[:start]


def first_plan(puzzle_set: PuzzleSet, options: GameOptions, played: Container[int]) -> GamePlan:
    """Return the plan for these options. By default, two teams play the first unplayed puzzles."""
    language = puzzle_set.language
    if options.rules:
        puzzle_set = replace(puzzle_set, rules=rules_named(options.rules, language))
    teams = [language.phrasebook.say("show", "team", number=number) for number in (1, 2)]
    seats = tuple(options.seats) or seated(teams, ())
    plan = GamePlan(puzzle_set, OWN_RULES, puzzle_set.rules, (), seats, bool(options.clock))
    plan = plan.from_sheet(options.sheet, options.puzzles)
    if options.sheet is None and not options.puzzles:
        return plan.with_unplayed_puzzles(played)
    return plan


def plan_like(record: GameRecord, plan: GamePlan) -> GamePlan:
    """Return the plan with a saved game's teams, rules and clock, for the game after it."""
    rules = record.puzzle_set.rules
    if record.puzzle_set.language.alphabet == plan.puzzle_set.language.alphabet:
        matching_names = (
            name
            for name in (plan.rules_name, *rules_names())
            if replace(plan.with_rules(name).rules, schedule=rules.schedule) == rules
        )
        plan = replace(plan, rules_name=next(matching_names, OWN_RULES), rules=rules)
    return replace(plan, seats=record.seats, clock=bool(record.clock))


def puzzle_set_of(record: GameRecord) -> PuzzleSet:
    """Return a saved game's puzzles as a set, for when its own set cannot be read.

    They are numbered again, since a saved game's numbers may have gaps and a set's may not.
    """
    numbered = enumerate(record.puzzle_set.puzzles, 1)
    puzzles = tuple(replace(puzzle, number=number) for number, puzzle in numbered)
    return replace(record.puzzle_set, puzzles=puzzles)


def _rules_fingerprint(rules: Rules) -> int:
    return zlib.crc32(json.dumps(rules_template(rules), sort_keys=True).encode())


def _is_playable(stored: StoredPlan) -> bool:
    """Tell whether a stored plan has rules and rounds that a host could have chosen."""
    rounds_are_valid = all(
        kind in SCHEDULED_KINDS and 0 <= amount <= MOST_MONEY for kind, amount in stored.schedule
    )
    return bool(stored.schedule) and rounds_are_valid and stored.rules in rules_names()
