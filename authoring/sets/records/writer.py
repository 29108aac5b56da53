"""Writes a saved game that needs no other file: its puzzles and templates are written out in it."""

from pathlib import Path

from authoring.languages.language import Language
from authoring.languages.phrasebook import SCREEN_CHAPTERS
from authoring.puzzle.board import Board, computed_frame
from authoring.sets.paths import seen_from
from authoring.sets.puzzle_lines import puzzle_lines
from authoring.sets.puzzle_set import FORMAT, GameRecord
from authoring.sets.templates.rules import rules_template
from authoring.sets.templates.theme import default_theme
from authoring.yaml_text.writer import block, inline, scalar


def record_text(record: GameRecord, folder: Path) -> str:
    """Return the YAML of a saved game for this folder, without the author's private notes."""
    puzzle_set, theme = record.puzzle_set, record.puzzle_set.theme
    players = [{"name": s.name, "bot": s.bot} if s.bot else s.name for s in record.seats]
    drafts = (
        puzzle.draft._replace(
            note="", picture=_picture_name(puzzle_set.picture_file_of(puzzle), folder) or ""
        )
        for puzzle in puzzle_set.puzzles
    )
    head = {
        "format": FORMAT,
        "title": puzzle_set.title or None,
        "credit": puzzle_set.credit or None,
        "edition": puzzle_set.edition or None,
        "players": players,
        "seed": record.seed,
        "clock": record.clock,
        "paper": puzzle_set.paper,
        "picture": _picture_name(puzzle_set.picture_file, folder),
        "digits": "called" if puzzle_set.language.alphabet.calls_digits else None,
        "case": "typed" if puzzle_set.language.alphabet.keeps_case else None,
    }
    lines = [
        "# A saved Spinsheet game. It contains the answers.",
        *block({key: value for key, value in head.items() if value is not None}),
        "language:",
        *block(_language(puzzle_set.language), "  "),
        "board:",
        *block(_board(puzzle_set.board), "  "),
        "rules:",
        *block(rules_template(puzzle_set.rules), "  "),
        *(["theme:", *block(theme.as_template(), "  ")] if theme != default_theme() else []),
        f"numbers: {inline([puzzle.number for puzzle in puzzle_set.puzzles])}",
        "puzzles:",
        *(f"  {line}" for line in puzzle_lines(drafts)),
        "moves:" if record.moves else "moves: []",
        *(f"  - {scalar(move)}" for move in record.moves),
    ]
    return "\n".join(lines) + "\n"


def _picture_name(picture: Path | None, folder: Path) -> str | None:
    """Return the path from the folder to the picture, unless it has a folder's name in it."""
    if picture is None:
        return None
    path = seen_from(folder, picture)
    return path if path.removeprefix("../") == picture.name else None


def _language(language: Language) -> dict[str, object]:
    """Return a language as a template, with only those phrases that the user has changed."""
    alphabet, phrasebook = language.alphabet, language.phrasebook
    words = {name: own for name in SCREEN_CHAPTERS if (own := phrasebook.changes(name))}
    optional = {"code": language.code, "labels": phrasebook.changes("labels"), "words": words}
    return {
        "name": language.name,
        "letters": alphabet.own_letters,
        "vowels": alphabet.vowels,
        "folds": alphabet.folds,
        "upper": alphabet.upper,
        "and": alphabet.and_word,
        "currency": language.currency,
        "frequencies": {c: language.lexicon.frequencies[c] for c in alphabet.own_letters},
        "bonus_letters": language.bonus_letters,
        "word_list": language.lexicon.word_list,
        "code_page": language.code_page,
    } | {key: value for key, value in optional.items() if value}


def _board(board: Board) -> dict[str, object]:
    """Return a board as a template."""
    written: dict[str, object] = {"rows": board.rows, "wrap": board.wrap}
    if board.frame != computed_frame(board.rows):
        written["frame"] = board.frame.measurements()
    return written
