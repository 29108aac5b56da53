"""An import from end to end: reads a list, admits its puzzles, and writes or extends the set."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from authoring.actions.problems import problems_json
from authoring.actions.read_list import (
    ListRead,
    UndecidedError,
    language_offers,
    read_list,
    separator_name,
)
from authoring.disk import limits
from authoring.disk.reading import encoding_name, read_bytes
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.importing.admit import (
    Admission,
    Finding,
    FitOptions,
    Terms,
    admit,
    fit_options,
    moved_puzzles,
)
from authoring.importing.copying import set_to_copy, with_pictures_moved, write_copy
from authoring.importing.export import is_exported
from authoring.importing.language import LanguageGuess
from authoring.importing.layouts import filled_columns
from authoring.importing.mixing import mixed
from authoring.importing.notice import Notice, errors_about, over_limit
from authoring.importing.readers.text import UNICODE
from authoring.importing.recipe import ALL, Recipe
from authoring.importing.target import (
    BoardSetting,
    extend_set,
    new_set,
    set_to_extend,
    skipped_lines,
)
from authoring.languages.folders import ENGLISH
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.settings import builder_for
from authoring.sets.fit.fitting import board_mapping, smallest_board
from authoring.sets.puzzle_lines import puzzle_lines
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.templates.lookup import board_named, language_named

# As a board's name: the smallest that holds the list.
FIT = "fit"
_FIXES = {
    "hint-gives-away": "say it in other words",
    "first-variant": "change the puzzle if you meant another form",
    "puzzles-moved": "print its sheet again, if you have printed it before",
    "set-aside": "shorten it, or type it again, to use it as a hint",
}


@dataclass(frozen=True)
class ImportRequest:
    """The arguments of `import`."""

    source: Path
    target: Path
    recipe: Recipe
    board: str | None = None
    category: str | None = None
    append: bool = False
    force: bool = False
    mix: bool = False
    split_words: bool = False

    @property
    def fits_board(self) -> bool:
        """Whether the board is to be made to fit the list."""
        return (self.board or "").lower() == FIT


class Decision(NamedTuple):
    """One thing that an import worked out, with its reason and the flags that change it."""

    subject: str
    taken: str
    reason: str
    flags: str


@dataclass(frozen=True)
class ImportResult:
    """What an import did."""

    decisions: list[Decision]
    language: str
    kept: list[Puzzle]
    # How many entries were meant as puzzles but skipped, and how many had a word split.
    set_aside: int
    split: int
    # Whether the set ends in comments with what was skipped.
    has_comments: bool
    problems: list[Problem]
    fit_options: FitOptions

    def as_json(self) -> dict[str, object]:
        """Return the result as `--format json` gives it."""
        return {
            "problems": problems_json(self.problems),
            "read": len(self.kept) + self.set_aside,
            "kept": len(self.kept),
            "set_aside": self.set_aside,
            "language": self.language,
        }


class _Settings(NamedTuple):
    """The language, the board and the first number of the set that an import writes."""

    language: LanguageGuess
    board: BoardSetting
    builder: PuzzleBuilder
    first_number: int
    # The list itself, if it is a set whose settings and comments are to be kept.
    original: CheckedDocument | None = None


def import_list(request: ImportRequest) -> ImportResult:
    """Import a list. Raises UndecidedError, and writes nothing, if the user must choose."""
    source, existing = request.source, _existing_set(request)
    read = read_list(read_bytes(source), source, request.recipe)
    if read.doubt:
        raise UndecidedError(read.doubt, read.offers, source)
    earlier = existing.partial_set.puzzles if existing and existing.partial_set else ()
    listed = len(read.listed)
    with errors_about(source):
        if listed + len(earlier) > limits.PUZZLES:
            raise over_limit("too_many_puzzles", limits.PUZZLES)
        settings = _settings_of(existing) if existing else _new_settings(request, read)
    last_number = settings.first_number + listed
    terms = Terms(settings.builder, earlier, request.category, request.split_words, last_number)
    result = admit(read.entries, terms)
    result.skipped.sort(key=lambda finding: finding.entry.line or 0)
    problems = [_skipped(finding, source) for finding in result.skipped]
    options = FitOptions() if existing else fit_options(result, terms)
    if not result.puzzles and not existing:
        raise SpinsheetError(*problems, _no_puzzles(options, source))
    kept = result.puzzles
    if request.mix:
        kept = mixed(kept, earlier[len(earlier) - len(earlier) % PUZZLES_PER_SHEET :])
    if existing and is_path(source.name):
        kept = with_pictures_moved(kept, source, request.target)
    warnings = *result.warnings, *moved_puzzles(result, kept, settings.first_number)
    problems += [_warning(finding, source) for finding in warnings]
    problems += _about_the_file(read, source)
    problems += _write(request, read, settings, existing, kept, result.skipped)
    pairs = zip(result.puzzles, result.entries, strict=True)
    return ImportResult(
        [*_decisions(read, result), *_decided_settings(request, settings)],
        settings.language.code,
        kept,
        set_aside=listed - len(kept),
        split=sum(puzzle.written != entry.draft.written for puzzle, entry in pairs),
        has_comments=bool(result.skipped),
        problems=problems,
        fit_options=options,
    )


def _existing_set(request: ImportRequest) -> CheckedDocument | None:
    """Return the set to add to, or None if a new one may be written."""
    source, target = request.source, request.target
    if os.path.exists(source) and os.path.exists(target) and source.samefile(target):  # noqa: PTH110
        message = "the output file is the same as the input file"
        raise refusal("file-exists", message, "give -o another name", target)
    if not (request.append and os.path.lexists(target)):
        if not request.force:
            remedy = (
                "add --append to add to it, --update to take back changes to its spreadsheet, "
                "or --force to replace it"
            )
            refuse_to_overwrite(target, remedy)
        return None
    existing = set_to_extend(target)
    own, board, language = existing.partial_set, request.board, request.recipe.language
    assert own
    letters = own.language.alphabet.own_letters
    if (board and (request.fits_board or board_named(board) != own.board)) or (
        language and language_named(language).alphabet.own_letters != letters
    ):
        message = "the set has another board or language, and --append does not change those"
        raise refusal("bad-value", message, "leave out --board and --language", target)
    return existing


def _settings_of(checked: CheckedDocument) -> _Settings:
    """Return the settings for adding puzzles to an existing set."""
    assert checked.partial_set
    language = checked.partial_set.language
    is_built_in = language.code and language_named(language.code).name == language.name
    guess = LanguageGuess(language.code if is_built_in else language.name, "set_says")
    builder = builder_for(checked.partial_set)
    return _Settings(guess, "", builder, checked.first_number + checked.listed)


def _new_settings(request: ImportRequest, read: ListRead) -> _Settings:
    """Work out a new set's settings. Raises UndecidedError if its language is in doubt."""
    source, asked = request.source, request.recipe.language
    original = set_to_copy(source) if read.reading.table.is_exact else None
    if original and "language" in original.settings and not asked:
        own = _settings_of(original)
        guess, language = own.language, own.builder.language
    else:
        guess = read.language()
        if guess.rivals:
            doubt = Notice("which_language", names=", ".join(guess.rivals.values()))
            raise UndecidedError(doubt, language_offers(read, guess), source)
        language = language_named(guess.code)
        asked = asked or (guess.code if guess.code != ENGLISH else None)
    setting: BoardSetting | None = None if request.fits_board else request.board
    board = board_named(setting if isinstance(setting, str) else DEFAULTS["board"])
    if request.fits_board:
        texts = (entry.draft.written for entry in read.listed)
        board = smallest_board(texts, language.alphabet) or board
        setting = board_mapping(board)
    if original and (setting or asked):
        original = set_to_copy(source, setting, asked)
    if original:
        own = _settings_of(original)
        return own._replace(language=guess, original=original)
    builder = PuzzleBuilder(board, language)
    return _Settings(guess, setting or DEFAULTS["board"], builder, read.first_number)


def _write(
    request: ImportRequest,
    read: ListRead,
    settings: _Settings,
    existing: CheckedDocument | None,
    kept: list[Puzzle],
    skipped: list[Finding],
) -> list[Problem]:
    """Write or extend the set, and return any warnings about its file."""
    comments = skipped_lines(skipped, request.source.name)
    if settings.original:
        return write_copy(settings.original, request.target, kept, comments)
    drafts = (puzzle.draft for puzzle in kept)
    if existing:
        return extend_set(existing, drafts, comments, notes_as_comments=not read.has_own_notes)
    items = puzzle_lines(drafts, notes_as_comments=not read.has_own_notes)
    code, board, first = settings.language.code, settings.board, settings.first_number
    write_files({request.target: new_set(request.target, code, board, first, items, comments)})
    return []


def _skipped(finding: Finding, source: Path) -> Problem:
    """Return the warning about an entry that was left out."""
    message = ": ".join(filter(None, (finding.entry.as_typed, finding.reason.say())))
    remedy = "it is kept as a comment at the end of the set; fix it there to use it"
    return Problem(finding.code, message, remedy, str(source), finding.entry.line)


def _warning(finding: Finding, source: Path) -> Problem:
    """Return the warning about an entry that was kept."""
    message = f"{finding.entry.text}: {finding.reason.say()}"
    return Problem(finding.code, message, _FIXES[finding.code], str(source), finding.entry.line)


def _about_the_file(read: ListRead, source: Path) -> Iterator[Problem]:
    """Yield the warnings about a list's encoding, formatted cells and unused columns."""
    if notice := read.encoding_notice():
        others = ", ".join([name for name in read.source.encodings[1:] if name not in UNICODE][:4])
        remedy = f"if that looks wrong, add --encoding with one of: {others or 'cp1252'}"
        yield Problem("not-utf8", notice.say(), remedy, str(source))
    for line, notice in read.formatted_cells():
        remedy = "to keep what the worksheet shows, save it as CSV and import that"
        yield Problem("formatted-cell", notice.say(), remedy, str(source), line)
    remedy = "to use it, name it with --hint-column, --category-column or --text-column"
    for column in _unused_columns(read):
        message = f"{read.column_name(column).say()} is not used"
        yield Problem("unused-column", message, remedy, str(source))


def _unused_columns(read: ListRead) -> list[int]:
    table, used = read.reading.table, read.reading.roles.used
    if is_exported(table.names) or table.width == 1:
        return []
    unused = (column for column in filled_columns(table) if column not in used)
    return [column for column in unused if any(row.cell(column) for row in table.rows)][:100]


def _no_puzzles(options: FitOptions, source: Path) -> Problem:
    """Return the error for a list with no usable line, with the flags that may help."""
    ways = [f"--board {options.built_in[0]}"] if options.built_in else []
    if options.fitted_board:
        ways.append(f"--board {FIT}")
    if options.split_words:
        ways.append("--split-words")
    remedy = f"try {' or '.join(ways or ['--text-column', '--language'])}"
    return Problem("no-puzzles", "no line of the list can be a puzzle", remedy, str(source))


def _because(key: str) -> str:
    """Put the key of a reason into words."""
    return Notice(f"because_{key}").say() if key else ""


def _decisions(read: ListRead, result: Admission) -> Iterator[Decision]:
    """Say how the list was read."""
    recipe, _, reasons, table, roles = read.reading
    encodings = [encoding_name(name) for name in read.source.encodings[:1] if name != "ascii"]
    kind = ", ".join([read.source.kind.say(), *encodings])
    yield Decision("File", kind, "", "--encoding" if read.source.encodings else "")
    if recipe.worksheet:
        name = Notice("all_worksheets").say() if recipe.worksheet == ALL else recipe.worksheet
        yield Decision("Worksheet", name, _because(reasons.worksheet), "--worksheet")
    if reasons.separator and recipe.separator:
        name = separator_name(recipe.separator).say()
        yield Decision("Lines", name, _because(reasons.separator), "--separator")
    if recipe.layout != "rows":
        name = Notice(f"layout_{recipe.layout}").say()
        yield Decision("Layout", name, _because(reasons.shape), "--text-column")
    elif reasons.shape and (recipe.header or table.width > 1):
        taken = ", ".join(filter(None, map(table.name, range(min(table.width, 4))))) or "none"
        yield Decision("Header", taken[:60], _because(reasons.shape), "--header, --no-header")
    if (recipe.side_by_side or 1) > 1:
        yield Decision("Layout", f"{recipe.side_by_side} lists side by side", "", "--side-by-side")
    if table.width > 1:
        taken = read.column_name(*roles.text).say()
        yield Decision("Answer", taken, _because(reasons.roles), "--text-column")
    yield Decision("Category", _categories(read, result), "", "--category-column, --category")
    if roles.hint is not None:
        yield Decision("Hint", read.column_name(roles.hint).say(), "", "--hint-column")
    if roles.note is not None and any(puzzle.note for puzzle in result.puzzles):
        yield Decision("Note", read.column_name(roles.note).say(), "", "--hint-column")
    if unused := _unused_columns(read):
        names = read.column_name(*unused).say().replace(" + ", ", ")
        yield Decision("Not used", names, "", "--hint-column, --category-column")
    if hidden := sum(entry.skipped == "is_hidden" for entry in read.entries):
        yield Decision("Hidden", Notice("hidden_rows", count=hidden).say(), "", "")


def _categories(read: ListRead, result: Admission) -> str:
    """Say where the puzzles' categories came from."""
    pairs = zip(result.puzzles, result.entries, strict=True)
    given = [puzzle.category for puzzle, entry in pairs if not entry.draft.category]
    names = " or ".join(sorted(set(given)))
    if given and len(given) == len(result.puzzles):
        return f"{names} for all"
    column = read.reading.roles.category
    taken = "the headings" if column is None else read.column_name(column).say()
    return f"{taken}; {names} for the {len(given):,} without one" if given else taken


def _decided_settings(request: ImportRequest, settings: _Settings) -> Iterator[Decision]:
    """Yield the decisions about the language and, if it was made to fit, the board."""
    name, rows = settings.builder.language.name, settings.builder.board.rows
    yield Decision("Language", name, _because(settings.language.reason), "--language")
    if request.fits_board:
        size = f"{len(rows)} rows of {max(rows)} squares"
        yield Decision("Board", size, "it will not fit a frame that you have", "--board")
