"""Plans a game before it starts: who plays, on which puzzles, and what kind of game it is."""

import json
import random
import zlib
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from authoring.actions.play import GameOptions, SeatedGame, make_seats, new_game
from authoring.game.rules import (
    LONGEST_PRIZE,
    MOST_MONEY,
    MOST_PRIZES,
    MOST_ROUNDS,
    SCHEDULED_KINDS,
    Round,
    RoundKind,
    Rules,
    amounts,
)
from authoring.languages.language import Language
from authoring.play.transcript import Transcript
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.sets.selection import chosen_puzzles, puzzles_of_a_game
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import rules_named
from authoring.sets.templates.rules import rules_template

# The name for rules that are not built in: the set's own, or those that `--rules` gave.
OWN_RULES = ""
# The name for the game that has no teams, turns or scores.
TOGETHER = "together"

# How a game's puzzles are chosen. With "some", the host has picked them.
WhichPuzzles = Literal["unplayed", "all", "some"]


def fingerprint(puzzle: Puzzle) -> int:
    """Return a number that identifies a puzzle, even after its set has been reordered."""
    return zlib.crc32(puzzle.text.encode())


@dataclass(frozen=True)
class StoredPlan:
    """A plan without its teams, as plain values, to keep until the next start."""

    rules: str
    schedule: list[tuple[RoundKind, int]]
    numbers: list[int]
    clock: bool
    # Identifies the set's own rules, as they were when the plan was made.
    own_rules: int | None = None
    which: WhichPuzzles = "unplayed"
    shuffle: int | None = None
    # None if they are those of the rules.
    prizes: list[str] | None = None


@dataclass(frozen=True)
class GamePlan:
    """The game that will be played when the host presses Start.

    Each change returns a new plan, or raises SpinsheetError if that could not be played. Unless the
    host has picked the puzzles, `with_fresh_puzzles` must follow a change of the rules.
    """

    puzzle_set: PuzzleSet
    rules_name: str
    rules: Rules
    puzzles: tuple[Puzzle, ...]
    seats: tuple[Seat, ...]
    clock: bool
    which: WhichPuzzles = "unplayed"
    # The seed for the puzzles' order, or None for the order of the set.
    shuffle: int | None = None
    prizes: tuple[str, ...] = ()

    @property
    def is_together(self) -> bool:
        """Whether everyone plays together, with no teams, turns or scores."""
        return self.rules_name == TOGETHER

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds, one for each puzzle. Extra puzzles get ordinary rounds, before the finale."""
        if not self.puzzles:
            return ()
        schedule = self.rules.schedule
        extra = len(self.puzzles) - len(schedule)
        if self.rules.repeat or extra <= 0:
            return self.rules.schedule_for(len(self.puzzles))
        finale = len(schedule)
        while finale and schedule[finale - 1].kind in (RoundKind.SPEED_UP, RoundKind.BONUS):
            finale -= 1
        only_races = all(round_.kind is RoundKind.RACE for round_ in schedule)
        filler = schedule[0] if only_races else Round()
        return (*schedule[:finale], *(filler for _ in range(extra)), *schedule[finale:])

    @property
    def has_wheel(self) -> bool:
        """Whether some round is one in which a prize can be spun."""
        return not self.is_together and any(
            round_.kind is RoundKind.ROUND for round_ in self.rounds
        )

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
        return len(self.puzzles) < min(MOST_ROUNDS, len(self.puzzle_set.puzzles))

    @property
    def game_rules(self) -> Rules:
        """The rules with the planned rounds and prizes in them."""
        rules = replace(self.rules, prizes=self.prizes)
        if rules.schedule_for(len(self.puzzles)) == self.rounds:
            return rules
        if len(set(self.rounds)) == 1:
            return replace(rules, schedule=self.rounds[:1], repeat=True)
        return replace(rules, schedule=self.rounds)

    def new_game(self, file: Path, seed: int | None, *, overwrite: bool) -> SeatedGame:
        """Return the planned game, ready to be played and saved in this file."""
        numbers = [puzzle.number for puzzle in self.puzzles]
        options = GameOptions(seats=self.seats, puzzles=numbers, seed=seed, clock=self.clock)
        puzzle_set = replace(self.puzzle_set, rules=self.game_rules)
        return new_game(puzzle_set, options, file, overwrite=overwrite)

    def together_game(self, moves: Sequence[str] = ()) -> Transcript:
        """Return the planned puzzles as rounds with no turns or money, after these moves."""
        schedule = tuple(Round(RoundKind.TABLE) for _ in self.puzzles)
        rules = replace(self.rules, schedule=schedule, repeat=False)
        puzzle_set = replace(self.puzzle_set, rules=rules, puzzles=self.puzzles)
        return Transcript(GameRecord(puzzle_set, (Seat(""),), tuple(moves), seed=0))

    def stored(self) -> StoredPlan:
        """Return all but the teams, in the form that `restored` takes."""
        own_rules = self.puzzle_set.rules
        return StoredPlan(
            rules=self.rules_name,
            schedule=[(round_.kind, round_.amount) for round_ in self.rules.schedule],
            numbers=[puzzle.number for puzzle in self.puzzles],
            clock=self.clock,
            own_rules=_rules_fingerprint(own_rules),
            which=self.which,
            shuffle=self.shuffle,
            prizes=None if self.prizes == own_rules.prizes else list(self.prizes),
        )

    def restored(self, stored: StoredPlan) -> "GamePlan":
        """Return this plan with the stored choices, as far as they can still be played.

        The stored rules are ignored if the set's own rules have changed since.
        """
        plan = replace(self, clock=stored.clock, shuffle=stored.shuffle)
        if stored.prizes is not None:
            plan = plan.with_prizes(stored.prizes)
        same_rules = stored.own_rules in (None, _rules_fingerprint(self.puzzle_set.rules))
        if same_rules and _is_playable(stored):
            rounds = [Round(kind, amount) for kind, amount in stored.schedule]
            plan = plan.with_rules(stored.rules)._with_rounds(rounds)
        return plan._with_numbers(stored.numbers, stored.which)

    def for_changed_set(self, puzzle_set: PuzzleSet) -> "GamePlan":
        """Return the same plan for the set as it has been saved since."""
        name = _name_of(puzzle_set.rules, puzzle_set.language)
        plan = _plain_plan(puzzle_set, name, self.seats)
        return plan.restored(self.stored())

    def kinds_of_game(self) -> list[str]:
        """Return the names that `with_rules` takes. The set's own rules come first."""
        own = _name_of(self.puzzle_set.rules, self.puzzle_set.language)
        return list(dict.fromkeys([own, *built_in_names("rules"), TOGETHER]))

    def with_seats(self, teams: Sequence[str], bots: Sequence[str]) -> "GamePlan":
        """Return the plan for these teams, followed by computer players of these levels."""
        return replace(self, seats=make_seats(teams, bots))

    def with_rules(self, name: str) -> "GamePlan":
        """Return the plan for one of `kinds_of_game`, on the same puzzles."""
        puzzle_set = self.puzzle_set
        if name == OWN_RULES:
            name = _name_of(puzzle_set.rules, puzzle_set.language)
        if name in (OWN_RULES, TOGETHER):
            return replace(self, rules_name=name, rules=puzzle_set.rules)
        return replace(self, rules_name=name, rules=rules_named(name, puzzle_set.language))

    def with_prizes(self, names: Sequence[str]) -> "GamePlan":
        """Return the plan with these prizes on its wheels. Empty names are left out."""
        tidied = (" ".join("".join(filter(str.isprintable, name)).split()) for name in names)
        prizes = [name[:LONGEST_PRIZE].strip() for name in tidied if name]
        return replace(self, prizes=tuple(prizes[:MOST_PRIZES]))

    def with_fresh_puzzles(self, played: Container[int]) -> "GamePlan":
        """Return the plan with its puzzles chosen again: all, or the unplayed. Picked ones stay.

        `played` has fingerprints. Once all puzzles have been played, they are used again.
        """
        if self.which == "some":
            return self
        puzzles = self._in_order(self.puzzle_set.puzzles)
        if self.which == "all":
            return replace(self, puzzles=puzzles[:MOST_ROUNDS])
        unplayed = tuple(puzzle for puzzle in puzzles if fingerprint(puzzle) not in played)
        length = MOST_ROUNDS if self.is_together else self.rules.most_puzzles
        return replace(self, puzzles=(unplayed or puzzles)[:length])

    def for_next_game(self, played: Container[int]) -> "GamePlan":
        """Return the plan for the game after this one: on puzzles that have not been played."""
        left = tuple(puzzle for puzzle in self.puzzles if fingerprint(puzzle) not in played)
        if left and self.which != "unplayed":
            return replace(self, puzzles=left, which="some")
        if all(fingerprint(puzzle) in played for puzzle in self.puzzle_set.puzzles):
            return self._with_following_puzzles()
        if self.which == "some" and self.shuffle is None:
            return self._with_following_puzzles(played)
        return replace(self, which="unplayed").with_fresh_puzzles(played)

    def shuffled(self, *, on: bool) -> "GamePlan":
        """Return the plan with its puzzles in a new random order, or in the order of the set."""
        plan = replace(self, shuffle=random.randrange(10**6) if on else None)
        return replace(plan, puzzles=plan._in_order(self.puzzles))

    def from_sheet(self, sheet: int | None, numbers: Sequence[int] = ()) -> "GamePlan":
        """Return the plan with the puzzles from this sheet onwards, or with those numbered."""
        puzzles = puzzles_of_a_game(replace(self.puzzle_set, rules=self.rules), sheet, numbers)
        return replace(self, puzzles=tuple(puzzles), which="some")

    def including(self, number: int, *, on: bool) -> "GamePlan":
        """Return the plan with this puzzle added to those that are picked, or left out."""
        (puzzle,) = chosen_puzzles(self.puzzle_set, (), [number])
        others = [other for other in self.puzzles if other != puzzle]
        puzzles = self._in_order([*others, puzzle]) if on else tuple(others)
        return replace(self, puzzles=puzzles[:MOST_ROUNDS], which="some")

    def with_puzzle(self, index: int, number: int) -> "GamePlan":
        """Return the plan with this puzzle in a round. If another round has it, the two swap."""
        (chosen,) = chosen_puzzles(self.puzzle_set, (), [number])
        puzzles = list(self.puzzles)
        if chosen in puzzles:
            puzzles[puzzles.index(chosen)] = puzzles[index]
        puzzles[index] = chosen
        return replace(self, puzzles=tuple(puzzles), which="some")

    def with_kind(self, index: int, kind: RoundKind) -> "GamePlan":
        """Return the plan with a round changed to this kind, worth as much as others like it."""
        best_wedge = max(amounts(self.rules.wheel(1)))
        usual = Round(kind, kind.usual_amount(best_wedge))
        rounds = list(self.rounds)
        like_it = (other for other in self.rules.schedule if other.kind is kind)
        rounds[index] = next(like_it, usual)
        return self._with_rounds(rounds)

    def with_another_round(self) -> "GamePlan":
        """Return the plan with one more puzzle, and a round for it before any finale."""
        longer = replace(self, puzzles=(*self.puzzles, self._spare_puzzles()[0]), which="some")
        if self.rules.repeat or not self.puzzles:
            return longer
        return longer._with_rounds(longer._with_rounds(self.rounds).rounds)

    def without_round(self, index: int) -> "GamePlan":
        """Return the plan without a round and its puzzle."""
        rounds = [*self.rounds[:index], *self.rounds[index + 1 :]]
        if rounds[0].kind.traits.players == "the leader":
            rounds[0] = Round()
        puzzles = self.puzzles[:index] + self.puzzles[index + 1 :]
        return replace(self, puzzles=puzzles, which="some")._with_rounds(rounds)

    def _with_rounds(self, rounds: Sequence[Round]) -> "GamePlan":
        return replace(self, rules=replace(self.rules, schedule=tuple(rounds)))

    def _with_numbers(self, numbers: Sequence[int], which: WhichPuzzles) -> "GamePlan":
        """Return the plan with those of these puzzles that the set has, if it has any."""
        by_number = {puzzle.number: puzzle for puzzle in self.puzzle_set.puzzles}
        puzzles = [by_number[number] for number in dict.fromkeys(numbers) if number in by_number]
        return replace(self, puzzles=tuple(puzzles[:MOST_ROUNDS]), which=which) if puzzles else self

    def _with_following_puzzles(self, played: Container[int] = ()) -> "GamePlan":
        """Return the plan with as many puzzles as before, from those that follow its last one."""
        following = [
            puzzle for puzzle in self._spare_puzzles() if fingerprint(puzzle) not in played
        ]
        puzzles = following if played else [*following, *self.puzzles]
        length = max(len(self.puzzles), self.rules.rounds)
        return replace(self, puzzles=tuple(puzzles[:length]), which="some")

    def _spare_puzzles(self) -> list[Puzzle]:
        """Return the puzzles that are not in the plan, starting after its last one."""
        taken = {puzzle.number for puzzle in self.puzzles}
        last = self.puzzles[-1].number if self.puzzles else 0
        spare = [puzzle for puzzle in self.puzzle_set.puzzles if puzzle.number not in taken]
        return sorted(spare, key=lambda puzzle: puzzle.number < last)

    def _in_order(self, puzzles: Sequence[Puzzle]) -> tuple[Puzzle, ...]:
        """Return the puzzles in the set's order, or in the plan's shuffled one."""
        ordered = sorted(puzzles, key=lambda puzzle: puzzle.number)
        if self.shuffle is not None:
            random.Random(self.shuffle).shuffle(ordered)
        return tuple(ordered)


def default_teams(puzzle_set: PuzzleSet) -> list[str]:
    """Return the names of the two teams that play unless others are named."""
    return [puzzle_set.language.phrasebook.say("show", "team", number=number) for number in (1, 2)]


def first_plan(puzzle_set: PuzzleSet, options: GameOptions) -> GamePlan:
    """Return the plan for a command's options. By default, two teams play the first puzzles."""
    seats = tuple(options.seats) or make_seats(default_teams(puzzle_set), ())
    plan = _plain_plan(puzzle_set, _name_of(puzzle_set.rules, puzzle_set.language), seats)
    return with_options(plan, options)


def with_options(plan: GamePlan, options: GameOptions) -> GamePlan:
    """Return the plan with whatever a command's options say about its puzzles and its clock."""
    if options.clock is not None:
        plan = replace(plan, clock=options.clock)
    if options.sheet is not None or options.puzzles:
        return plan.from_sheet(options.sheet, options.puzzles)
    return plan


def in_rules(puzzle_set: PuzzleSet, rules: str | None) -> PuzzleSet:
    """Return the set with the rules that a command names in place of its own, if it names any."""
    return (
        replace(puzzle_set, rules=rules_named(rules, puzzle_set.language)) if rules else puzzle_set
    )


def plan_like(record: GameRecord, plan: GamePlan) -> GamePlan:
    """Return the plan with a saved game's teams, rules and clock, for the game after it."""
    played_set, rules = record.puzzle_set, record.puzzle_set.rules
    same_alphabet = played_set.language.alphabet == plan.puzzle_set.language.alphabet
    if same_alphabet and (plan.is_together or rules != plan.game_rules):
        rules_name = _name_of(rules, played_set.language, any_rounds=True)
        plan = replace(plan, rules_name=rules_name, rules=rules, prizes=rules.prizes)
    return replace(plan, seats=record.seats, clock=bool(record.clock))


def puzzle_set_of(record: GameRecord) -> PuzzleSet:
    """Return a saved game's puzzles as a set, for when its own set cannot be read.

    They are numbered again, since a saved game's numbers may have gaps and a set's may not.
    """
    numbered = enumerate(record.puzzle_set.puzzles, 1)
    puzzles = tuple(replace(puzzle, number=number) for number, puzzle in numbered)
    return replace(record.puzzle_set, puzzles=puzzles)


def _plain_plan(puzzle_set: PuzzleSet, rules_name: str, seats: tuple[Seat, ...]) -> GamePlan:
    """Return the plan for a set's first puzzles, by its own rules."""
    rules = puzzle_set.rules
    plan = GamePlan(puzzle_set, rules_name, rules, (), seats, clock=False, prizes=rules.prizes)
    return plan.with_fresh_puzzles(())


def _name_of(rules: Rules, language: Language, *, any_rounds: bool = False) -> str:
    """Return the name of the built-in rules that these are, apart from prizes, or OWN_RULES."""
    built_in = {
        name: replace(rules_named(name, language), prizes=rules.prizes)
        for name in built_in_names("rules")
    }
    names = [name for name, other in built_in.items() if other == rules]
    if any_rounds:
        names += [
            name
            for name, other in built_in.items()
            if replace(other, schedule=rules.schedule, repeat=rules.repeat) == rules
        ]
    return names[0] if names else OWN_RULES


def _rules_fingerprint(rules: Rules) -> int:
    return zlib.crc32(json.dumps(rules_template(rules), sort_keys=True).encode())


def _is_playable(stored: StoredPlan) -> bool:
    """Tell whether a stored plan has rules and rounds that a host could have chosen."""
    rounds_are_valid = all(
        kind in SCHEDULED_KINDS and 0 <= amount <= MOST_MONEY for kind, amount in stored.schedule
    )
    is_known = stored.rules in (OWN_RULES, TOGETHER, *built_in_names("rules"))
    return 0 < len(stored.schedule) <= MOST_ROUNDS and rounds_are_valid and is_known
