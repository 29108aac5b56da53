"""What a game came to: the standings, and how each puzzle went."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import NamedTuple

from authoring.game.events import RoundEnding
from authoring.game.moves import Adjust
from authoring.game.rules import RoundKind
from authoring.game.state import Outcome, Player, State
from authoring.importing.export import guarded
from authoring.play.transcript import Transcript
from authoring.puzzle.puzzle import Puzzle

# An answer came late if this share of the letters was showing. Called letters open several squares
# at once and earn money, so in a round with turns people wait longer.
_LATE_WHEN_ALL_ANSWER = 0.7
_LATE_IN_TURNS = 0.9


class Standing(NamedTuple):
    """A player's place, counted from 1. Equal scores share a place."""

    place: int
    seat: int
    player: Player


class PuzzleResult(NamedTuple):
    """How one puzzle went."""

    puzzle: Puzzle
    is_race: bool
    solvers: tuple[str, ...]
    # The share of the letters that was showing at each solver's answer, from 0 to 1.
    shares_open: tuple[float, ...]
    # What each seat banked in that round.
    earned: tuple[int, ...]
    # How many players or teams were there.
    players: int
    is_hard: bool


def standings(players: Sequence[Player]) -> list[Standing]:
    """Return the players from the highest score to the lowest."""
    ranked: list[Standing] = []
    for seat, player in sorted(enumerate(players), key=lambda entry: -entry[1].bank):
        is_tied = ranked and ranked[-1].player.bank == player.bank
        ranked.append(Standing(ranked[-1].place if is_tied else len(ranked) + 1, seat, player))
    return ranked


def puzzle_results(transcript: Transcript) -> list[PuzzleResult]:
    """Return how each puzzle went whose round has ended."""
    names = [player.name for player in transcript.state.players]
    rounds = zip(transcript.state.outcomes, _earnings_by_round(transcript), strict=True)
    present = _players_present(transcript.state)
    return [_result(outcome, names, earned, present) for outcome, earned in rounds]


def results_csv(transcript: Transcript) -> bytes:
    """Return a row for each player, with the score and what they earned on each puzzle."""
    puzzles = puzzle_results(transcript)
    phrasebook = transcript.record.puzzle_set.language.phrasebook
    headings = [phrasebook.say("show", f"column_{key}") for key in ("place", "name", "score")]
    has_prizes = bool(transcript.state.rules.prizes)
    if has_prizes:
        headings.append(phrasebook.say("show", "prizes"))
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(map(guarded, [*headings, *(result.puzzle.solution for result in puzzles)]))
    for place, seat, player in standings(transcript.state.players):
        row = [place, guarded(player.name), player.bank]
        if has_prizes:
            row.append(guarded(", ".join(player.prizes)))
        writer.writerow([*row, *(result.earned[seat] for result in puzzles)])
    # Without a BOM, Excel would not read it as UTF-8.
    return file.getvalue().encode("utf-8-sig")


def _players_present(state: State) -> int:
    """Count the players. Where answers are typed, one who never gave any was probably away."""
    answers = [answer for outcome in state.outcomes for answer in outcome.answers]
    if any(answer.text for answer in answers):
        return len({answer.seat for answer in answers})
    return len(state.players)


def _earnings_by_round(transcript: Transcript) -> Iterator[tuple[int, ...]]:
    """Yield what each seat banked in each finished round, apart from the host's adjustments."""
    banks = [0 for _ in transcript.state.players]
    for played in transcript.played:
        if isinstance(played.move, Adjust):
            banks[played.move.seat] += played.move.amount
        if any(isinstance(event, RoundEnding) for event in played.events):
            after = [player.bank for player in played.after.players]
            yield tuple(new - old for new, old in zip(after, banks, strict=True))
            banks = after


def _result(
    outcome: Outcome, names: list[str], earned: tuple[int, ...], present: int
) -> PuzzleResult:
    """Judge a puzzle. A race is hard if fewer than half of the players answered in good time."""
    kind = outcome.round.kind
    if kind is RoundKind.RACE:
        answers = {
            names[answer.seat]: answer.share_open for answer in outcome.answers if answer.right
        }
        needed = present / 2
    else:
        answers = {outcome.solver: outcome.share_open} if outcome.solver else {}
        needed = 1
    late = _LATE_WHEN_ALL_ANSWER if kind.traits.players == "all at once" else _LATE_IN_TURNS
    is_hard = sum(share < late for share in answers.values()) < needed
    return PuzzleResult(
        outcome.puzzle,
        kind is RoundKind.RACE,
        tuple(answers),
        tuple(answers.values()),
        earned,
        present,
        is_hard,
    )
