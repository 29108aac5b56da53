"""Short hashes that tell whether something on paper still matches the set."""

import hashlib
import json
from collections.abc import Sequence

from authoring.printing.game_contents import schedule
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.rules import rules_template


def set_version(puzzle_set: PuzzleSet, sheets: Sequence[Sheet]) -> str:
    """Hash the set's settings and the puzzles of these sheets.

    It covers whatever could make two printed parts disagree, so not the theme or the paper.
    """
    alphabet, phrasebook = puzzle_set.language.alphabet, puzzle_set.language.phrasebook
    return _hash(
        [puzzle_set.title, puzzle_set.credit, puzzle_set.edition],
        _board_form(puzzle_set),
        rules_template(puzzle_set.rules),
        schedule(puzzle_set),
        [alphabet.letters, alphabet.vowels, dict(alphabet.folds)],
        [phrasebook.code, phrasebook.changes("labels")],
        [[_puzzle_form(p), p.hint, p.picture] for sheet in sheets for p in sheet.puzzles],
    )


def card_versions(puzzle_set: PuzzleSet, sheets: Sequence[Sheet]) -> dict[int, str]:
    """Hash what is on each sheet's card, by the sheet's number.

    Unlike a sheet's code, this also changes with a category, an accent or the frame.
    """
    shared = _hash(_board_form(puzzle_set), puzzle_set.language.phrasebook.label("sheet"))
    return {
        sheet.number: _hash(shared, [_puzzle_form(puzzle) for puzzle in sheet.puzzles])
        for sheet in sheets
    }


def answer_version(puzzle: Puzzle) -> str:
    """Hash a puzzle's answer alone, to know it again under another number."""
    return _hash(puzzle.text)


def _board_form(puzzle_set: PuzzleSet) -> list[object]:
    """Return what to hash of the board: its rows and its frame's measurements."""
    board = puzzle_set.board
    # As text, because 20 and 20.0 are the same length.
    lengths = [f"{n:.3f}" for sizes in board.frame.measurements().values() for n in sizes.values()]
    return [board.rows, lengths]


def _puzzle_form(puzzle: Puzzle) -> list[object]:
    """Return what to hash of a puzzle."""
    windows = puzzle.alphabet.fold(puzzle.windows)
    hides_digits = puzzle.alphabet.calls_digits and any(map(str.isdigit, windows))
    return [puzzle.number, puzzle.category, puzzle.shown_rows, windows, puzzle.open, hides_digits]


def _hash(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
