"""The version of a set that a PDF was printed from, which is kept among its keywords."""

import hashlib
import json
import re
from itertools import takewhile
from pathlib import Path

from authoring.game.rules import RoundKind
from authoring.languages.phrasebook import Phrasebook
from authoring.printing.game import has_round, is_plain
from authoring.sets.puzzle_set import PuzzleSet

_KEYWORDS = re.compile(rb"/Keywords\s*\(spinsheet-([0-9a-f]+)\)")


def keywords(puzzle_set: PuzzleSet) -> str:
    return f"spinsheet-{_version(puzzle_set)}"


def versions_of_set(puzzle_set: PuzzleSet) -> set[str]:
    """What a PDF of this very set may carry."""
    return {_version(puzzle_set), _first_release(puzzle_set)}


def version_of_file(path: Path) -> str | None:
    """None for a PDF that Spinsheet did not make. Raises OSError."""
    with path.open("rb") as file:
        found = next(filter(None, map(_KEYWORDS.search, file)), None)
    return found[1].decode() if found else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _version(puzzle_set: PuzzleSet) -> str:
    """Changes with whatever could make two prints disagree, so not with the theme or the paper.

    PDFs on users' disks carry it: never alter it for a set that can be written today.
    """
    board, phrasebook = puzzle_set.board, puzzle_set.language.phrasebook
    alphabet = puzzle_set.puzzles[0].alphabet
    content = {
        "title": puzzle_set.title,
        "rows": board.rows,
        "frame": {
            part: {key: f"{length:.3f}" for key, length in sizes.items()}
            for part, sizes in board.frame.measurements().items()
        },
        "rules": _numbers(puzzle_set),
        "alphabet": [alphabet.letters, alphabet.vowels, dict(alphabet.folds)],
        "labels": [phrasebook.code, phrasebook.changes("labels")],
        "puzzles": [[p.number, p.category, p.rows] for p in puzzle_set.puzzles],
        "more": _newer_keys(puzzle_set),
    }
    return _digest(json.dumps(content, sort_keys=True))


def _numbers(puzzle_set: PuzzleSet) -> dict[str, object]:
    rules = puzzle_set.rules
    return {
        "wheels": tuple(
            tuple(w if isinstance(w, int) else str(w) for w in its) for its in rules.wheels
        ),
        "rounds": rules.rounds,
        "vowel_price": rules.vowel_price,
        "minimum_win": rules.minimum_win,
        "tokens": rules.tokens,
        "token_saves_money": rules.token_saves_money,
        "tokens_carry_over": rules.tokens_carry_over,
        "letter_seconds": rules.letter_seconds,
        "solve_seconds": rules.solve_seconds,
        "currency": rules.currency,
    }


def _newer_keys(puzzle_set: PuzzleSet) -> dict[str, object]:
    """Those that are in use, of the keys that came after version 1.0."""
    rules = puzzle_set.rules
    keys: dict[str, object] = {
        "schedule": not is_plain(rules.schedule) and [[r.kind, r.amount] for r in rules.schedule],
        "bonus": has_round(puzzle_set, RoundKind.BONUS)
        and [rules.bonus.open, rules.bonus.consonants, rules.bonus.vowels],
        "call_vowels": rules.call_vowels,
        "one_letter": rules.one_letter,
        "labels": any(map(any, rules.labels)) and rules.labels,
        "case": puzzle_set.language.alphabet.keeps_case
        and [p.shown_rows for p in puzzle_set.puzzles],
        "hint": {p.number: p.hint for p in puzzle_set.puzzles if p.hint},
        "open": {p.number: p.open for p in puzzle_set.puzzles if p.open},
    }
    return {key: value for key, value in keys.items() if value}


def _first_release(puzzle_set: PuzzleSet) -> str:
    """Version 1.0 hashed this very text, which was how Python showed its classes."""
    if _newer_keys(puzzle_set):
        return ""
    board, alphabet = puzzle_set.board, puzzle_set.puzzles[0].alphabet
    frame = board.frame
    rect = "Rect(left={!r}, top={!r}, width={!r}, height={!r})".format
    shown_board = (
        f"Board(rows={board.rows!r}, wrap={board.wrap!r}, frame=Frame(card={rect(*frame.card)}, "
        f"first_window={rect(*frame.first_window)}, across={frame.across!r}, down={frame.down!r}, "
        f"mark_gap={frame.mark_gap!r}, mark_height={frame.mark_height!r}, "
        f"label={rect(*frame.label)}))"
    )
    rules = ", ".join(f"{key}={value!r}" for key, value in _numbers(puzzle_set).items())
    labels = _first_labels(puzzle_set.language.phrasebook)
    language = alphabet.letters, alphabet.vowels, dict(alphabet.folds), labels
    puzzles = [(puzzle.number, puzzle.category, puzzle.rows) for puzzle in puzzle_set.puzzles]
    return _digest(
        f"[({puzzle_set.title!r}, {shown_board}, Rules({rules})), {language!r}, {puzzles!r}]"
    )


def _first_labels(phrasebook: Phrasebook) -> dict[str, object]:
    """Its labels ended at `rating`, and only Norwegian had translated more than `phrase`."""
    spoken = Phrasebook("nb" if phrasebook.code == "nb" else "en").chapter("labels")
    labels = (
        spoken | {"phrase": phrasebook.label("phrase")} | dict(phrasebook.own.get("labels", {}))
    )
    return {key: labels[key] for key in (*takewhile("rating".__ne__, spoken), "rating")}
