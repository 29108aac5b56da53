"""An import from end to end: read the list, sort it out, and write or extend the set."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from authoring.actions.problems import problems_json
from authoring.actions.read_list import entries_of, language_of, the_reading
from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.importing.copying import set_to_copy, write_copy
from authoring.importing.entries import Entry
from authoring.importing.export import is_exported
from authoring.importing.guesses import Guess, guesses_of
from authoring.importing.language import LanguageGuess
from authoring.importing.mixing import mixed
from authoring.importing.readings import Reading
from authoring.importing.room import Room, more_room
from authoring.importing.sorting import NUMBER_OR_DATE, Aside, Sorted, sort_out
from authoring.importing.table import Overrides, too_long, too_many_puzzles
from authoring.importing.target import (
    BoardSetting,
    extend_set,
    new_set,
    set_aside_lines,
    set_to_extend,
)
from authoring.languages.folders import ENGLISH
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.settings import builder_for
from authoring.sets.fit.fitting import board_mapping, smallest_board
from authoring.sets.puzzle_lines import puzzle_lines
from authoring.sets.settings import LAST_FIRST_NUMBER
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.sets.templates.lookup import board_named, language_named

# As a board's name: the smallest that holds the list.
FIT = "fit"


@dataclass(frozen=True)
class Request:
    source: Path
    target: Path
    overrides: Overrides
    board: str | None = None
    category: str | None = None
    append: bool = False
    force: bool = False
    mix: bool = False
    split_words: bool = False

    @property
    def fits_board(self) -> bool:
        return (self.board or "").lower() == FIT


@dataclass(frozen=True)
class Imported:
    guesses: list[Guess]
    language: str
    kept: list[Puzzle]
    set_aside: int
    # How many of those kept have had a word split.
    split: int
    # Whether the set ends in lines that were left out.
    left_out: bool
    problems: list[Problem]
    room: Room

    def as_json(self) -> dict[str, object]:
        return {
            "problems": problems_json(self.problems),
            "read": len(self.kept) + self.set_aside,
            "kept": len(self.kept),
            "set_aside": self.set_aside,
            "language": self.language,
        }


class _Settings(NamedTuple):
    language: LanguageGuess
    board: BoardSetting
    maker: PuzzleBuilder
    first: int
    # The list itself, if it is a set whose settings and comments are to be kept.
    original: CheckedDocument | None = None


def import_list(request: Request) -> Imported:
    source, existing = request.source, _existing_set(request)
    reading = the_reading(read_bytes(source), source, request.overrides)
    found = entries_of(reading, source)
    listed = [entry for entry in found if not entry.skipped]
    earlier = existing.partial_set.puzzles if existing and existing.partial_set else ()
    if len(listed) + len(earlier) > limits.PUZZLES:
        raise too_many_puzzles(source)
    settings = _settings_of(existing) if existing else _new_settings(request, reading, listed)
    maker, last = settings.maker, settings.first + len(listed)
    category = request.category or maker.language.phrasebook.label("phrase")
    result = sort_out(listed, maker, category, earlier, last, split=request.split_words)
    left_out = [Aside(entry, entry.skipped) for entry in found if entry.skipped] + result.aside
    left_out.sort(key=lambda each: each.entry.line or 0)
    problems = [_problem(each, source) for each in left_out] + _about_hints(result, source)
    room = Room() if existing else more_room(result, maker, category, last)
    room = room._replace(split_words=0) if request.split_words else room
    if not result.kept and not existing:
        raise SpinsheetError(*problems, _no_puzzles(room, source))
    kept = result.kept
    if request.mix:
        kept = mixed(kept, earlier[len(earlier) - len(earlier) % PUZZLES_PER_SHEET :])
    problems += _about_columns(reading, source)
    problems += _write(request, reading, settings, existing, kept, left_out)
    language = f"{maker.language.name} ({settings.language.why})"
    guesses = [*guesses_of(reading, listed, category), Guess("Language", language, "--language")]
    if request.fits_board:
        size = f"{len(maker.board.rows)} rows of {max(maker.board.rows)} windows, for no frame"
        guesses.append(Guess("Board", size, "--board"))
    code, aside = settings.language.code, len(result.aside)
    return Imported(guesses, code, kept, aside, len(result.split), bool(left_out), problems, room)


def _existing_set(request: Request) -> CheckedDocument | None:
    source, target = request.source, request.target
    if os.path.exists(source) and os.path.exists(target) and source.samefile(target):  # noqa: PTH110
        raise refusal("file-exists", "this is the list itself", "give -o another name", target)
    if not (request.append and os.path.lexists(target)):
        if not request.force:
            refuse_to_overwrite(target, "add --append to add to it, or --force to replace it")
        return None
    existing = set_to_extend(target)
    own, board, language = existing.partial_set, request.board, request.overrides.language
    assert own
    letters = own.language.alphabet.own_letters
    if (board and (request.fits_board or board_named(board) != own.board)) or (
        language and language_named(language).alphabet.own_letters != letters
    ):
        message = "the set has another board or language, and --append changes no earlier line"
        raise refusal("bad-value", message, "leave out --board and --language", target)
    return existing


def _settings_of(checked: CheckedDocument) -> _Settings:
    assert checked.partial_set
    language = checked.partial_set.language
    built_in = language.code and language_named(language.code).name == language.name
    guess = LanguageGuess(language.code if built_in else language.name, "the set's own")
    return _Settings(
        guess, "", builder_for(checked.partial_set), checked.first_number + checked.listed
    )


def _new_settings(request: Request, reading: Reading, listed: list[Entry]) -> _Settings:
    source, asked = request.source, request.overrides.language
    original = set_to_copy(source) if reading.table.exact else None
    if original and "language" in original.settings and not asked:
        own = _settings_of(original)
        guess, language = own.language, own.maker.language
    else:
        guess = language_of(listed, request.overrides, source)
        language = language_named(guess.code)
        asked = asked or (guess.code if guess.code != ENGLISH else None)
    setting: BoardSetting | None = None if request.fits_board else request.board
    board = board_named(setting if isinstance(setting, str) else DEFAULTS["board"])
    if request.fits_board:
        board = smallest_board((entry.written for entry in listed), language.alphabet) or board
        setting = board_mapping(board)
    if original and (setting or asked):
        original = set_to_copy(source, setting, asked)
    if original:
        return _settings_of(original)._replace(language=guess, original=original)
    maker = PuzzleBuilder(board, language)
    return _Settings(guess, setting or DEFAULTS["board"], maker, _first_number(reading))


def _first_number(reading: Reading) -> int:
    """Our own CSV keeps its numbers, if they start a sheet."""
    typed = reading.columns.rows[0].cell(0) if is_exported(reading.columns.names) else ""
    first = int(typed) if typed.isdecimal() and len(typed) < 9 else 1
    return first if first % PUZZLES_PER_SHEET == 1 and first <= LAST_FIRST_NUMBER else 1


def _write(
    request: Request,
    reading: Reading,
    settings: _Settings,
    existing: CheckedDocument | None,
    kept: list[Puzzle],
    left_out: list[Aside],
) -> list[Problem]:
    """Gives any warnings about the file."""
    # Only a list that uses a set's own keys is taken to want the long form.
    as_comments = not {"text", "note"} <= set(reading.columns.names)
    if any(len(p.note) > limits.VALUE_LENGTH and (p.hint or not as_comments) for p in kept):
        raise too_long(request.source, None)
    notes = set_aside_lines(left_out, request.source)
    if settings.original:
        return write_copy(settings.original, request.target, kept, notes)
    drafts = (puzzle.draft for puzzle in kept)
    if existing:
        return extend_set(existing, drafts, notes, notes_as_comments=as_comments)
    items = puzzle_lines(drafts, notes_as_comments=as_comments)
    code, board, first = settings.language.code, settings.board, settings.first
    write_files({request.target: new_set(request.target, code, board, first, items, notes)})
    return []


def _problem(aside: Aside, source: Path) -> Problem:
    skipped = aside.entry.skipped or aside.reason == NUMBER_OR_DATE
    message = ": ".join(filter(None, (aside.entry.as_typed, aside.reason)))
    remedy = "it is kept as a comment at the end of the set; mend it there to use it"
    return Problem(
        "skipped-row" if skipped else "set-aside", message, remedy, str(source), aside.entry.line
    )


def _about_hints(result: Sorted, source: Path) -> list[Problem]:
    kinds = (
        (result.given_away, "hint-gives-away", "holds its own answer", "say it in other words"),
        (result.without_hint, "set-aside", "cannot be shown", "it is kept as the puzzle's note"),
    )
    return [
        Problem(code, f"{entry.text}: the hint {fault}", remedy, str(source), entry.line)
        for entries, code, fault, remedy in kinds
        for entry in entries
    ]


def _about_columns(reading: Reading, source: Path) -> list[Problem]:
    remedy = "to use it, name it with --hint-column, --category-column or --text-column"
    unused = () if is_exported(reading.columns.names) else reading.unused
    return [
        Problem("unused-column", f"{reading.columns.describe(n)} is not used", remedy, str(source))
        for n in unused
    ]


def _no_puzzles(room: Room, source: Path) -> Problem:
    ways = [f"--board {room.built_in[0]}"] if room.built_in else []
    ways += [f"--board {FIT}"] * bool(room.fitted_board) + ["--split-words"] * bool(
        room.split_words
    )
    remedy = f"try {' or '.join(ways or ['--text-column', '--language'])}"
    return Problem("no-puzzles", "no line of the list can be a puzzle", remedy, str(source))
