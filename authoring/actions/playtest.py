"""What an author learns from a game: each round beside its puzzle's rating, and the next sheet."""

from collections.abc import Sequence

from authoring.game.rules import RoundKind
from authoring.game.state import Outcome
from authoring.play.narration import Narrator
from authoring.rating.defaults import GAMES, SEED
from authoring.rating.difficulty import difficulty
from authoring.rating.simulation import simulate
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.lookup import classic_rules


def rating_sentence(outcome: Outcome, puzzle_set: PuzzleSet, narrator: Narrator) -> str:
    """Return what `rate` says of a round's puzzle.

    Its turns and open letters come from ordinary rounds, so other kinds get the difficulty alone.
    """
    puzzle, lexicon = outcome.puzzle, puzzle_set.language.lexicon
    rated = narrator.say("summary_difficulty", difficulty=difficulty(puzzle, lexicon))
    if outcome.round.kind is not RoundKind.ROUND:
        return rated
    usual = simulate(puzzle, lexicon, classic_rules(), GAMES, SEED)
    percent = f"{100 * usual.open_at_solve:.0f}"
    return f"{rated} {narrator.say('summary_usual', count=round(usual.turns), percent=percent)}"


def next_sheet(puzzle_set: PuzzleSet, outcomes: Sequence[Outcome]) -> int | None:
    """Return the number of the sheet after the last one that was played, if the set has one."""
    following = max(outcome.puzzle.sheet for outcome in outcomes) + 1
    return following if following <= puzzle_set.puzzles[-1].sheet else None
