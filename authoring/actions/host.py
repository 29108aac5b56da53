"""Prepares `host`, which replaces the booklet in a game at a real table."""

from collections.abc import Sequence
from dataclasses import replace

from authoring.game.rules import Round, RoundKind
from authoring.play.session import Session
from authoring.play.table_host import TableHost
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.sets.selection import chosen_puzzles, chosen_sheets, puzzles_of_a_game


def hosts(puzzle_set: PuzzleSet, sheet: int | None, numbers: Sequence[int]) -> list[TableHost]:
    """Return a TableHost for each puzzle to play: those with these numbers, or else a game's."""
    if numbers:
        puzzles = chosen_puzzles(puzzle_set, [] if sheet is None else [sheet], numbers)
    else:
        game = puzzles_of_a_game(puzzle_set, sheet)
        # The whole sheet, even if a game has fewer rounds, since the host can stop at any time.
        puzzles = max(game, chosen_puzzles(puzzle_set, [game[0].sheet]), key=len)
    sheets = chosen_sheets(puzzle_set, [puzzle.sheet for puzzle in puzzles])
    codes = {chosen.number: chosen.code for chosen in sheets}
    rules = replace(puzzle_set.rules, schedule=(Round(RoundKind.TABLE),), repeat=False)
    games = (replace(puzzle_set, rules=rules, puzzles=(puzzle,)) for puzzle in puzzles)
    records = (GameRecord(game, (Seat(""),), seed=game.puzzles[0].number) for game in games)
    sessions = (Session(Transcript(record), 0) for record in records)
    return [TableHost(session, codes[session.puzzle.sheet]) for session in sessions]
