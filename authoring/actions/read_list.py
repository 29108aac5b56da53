"""Reads a list and says how it was read, for the command and the editor alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from authoring.disk import limits
from authoring.disk.reading import encoding_name
from authoring.importing.apply import Entry
from authoring.importing.grid import Source, sample_of
from authoring.importing.language import LanguageGuess, guess_language
from authoring.importing.notice import ListError, Notice, errors_about, over_limit
from authoring.importing.readers.files import read_source
from authoring.importing.readers.text import UNICODE
from authoring.importing.recipe import ALL, NONE, Recipe
from authoring.importing.splitting import NAMED_SEPARATORS
from authoring.importing.suggest import Reading, suggest
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.shell import command_line
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Draft
from authoring.sets.settings import LAST_FIRST_NUMBER
from authoring.sets.templates.built_ins import is_path

_ENGLISH = Phrasebook()
_NOTHING_SAID = Recipe()


class Offer(NamedTuple):
    """One way to read a list, as the user gets to choose it."""

    name_parts: list[Notice]
    # The list gives this reading and no other when it is read again with this recipe.
    recipe: Recipe
    # What a command lacks of that recipe.
    flags: list[str]
    first: list[Draft]

    def name(self, phrasebook: Phrasebook = _ENGLISH) -> str:
        """Return what sets it apart from the others, in a few words."""
        name = ", ".join(part.say(phrasebook) for part in self.name_parts)
        return name[:1].upper() + name[1:]


class UndecidedError(SpinsheetError):
    """The user must choose between some readings of a list."""

    def __init__(self, doubt: Notice, offers: list[Offer], path: Path) -> None:
        ways = "; or ".join(f"{command_line(*offer.flags)} ({offer.name()})" for offer in offers)
        self.advice, self.offers = Notice("add_options").say(), offers
        super().__init__(Problem("cannot-tell", doubt.say(), f"{self.advice} {ways}", str(path)))


@dataclass(frozen=True)
class ListRead:
    """A list under its best reading."""

    source: Source
    reading: Reading
    # Why the user must choose, and the choices with the best first. None if there is no doubt.
    doubt: Notice | None
    offers: list[Offer]
    # In the order of their numbers, if they have any. They may not fit, and may repeat each other.
    entries: list[Entry]

    @cached_property
    def listed(self) -> list[Entry]:
        """The entries that are meant as puzzles."""
        return [entry for entry in self.entries if not entry.skipped]

    @property
    def first_number(self) -> int:
        """The number that starts the sheet of the first puzzle, in a set's own export."""
        lowest = next((entry.number for entry in self.entries if entry.number), 1)
        first = lowest - (lowest - 1) % PUZZLES_PER_SHEET
        return first if first <= LAST_FIRST_NUMBER else 1

    @property
    def has_own_notes(self) -> bool:
        """Whether its notes are a set's own. Any others are kept as comments where they can be."""
        return {"text", "note"} <= set(self.reading.table.names)

    def language(self) -> LanguageGuess:
        """Return the list's language. Raises ListError if it is none of the built-in ones."""
        return _language_of(self.listed, self.reading.recipe.language)

    def encoding_notice(self) -> Notice | None:
        """Say which code page was taken, with a word that shows whether it is right."""
        taken = self.source.encodings[:1]
        if not taken or taken[0] in UNICODE or self.reading.recipe.encoding:
            return None
        cells = (
            cell for row in self.reading.table.rows for cell in row.cells if not cell.isascii()
        )
        words = (word for word in next(cells, "").split() if not word.isascii())
        word = next(words, "")[:40]
        return Notice("code_page", encoding=encoding_name(taken[0]), word=word) if word else None

    def formatted_cells(self) -> Iterator[tuple[int | None, Notice]]:
        """Yield the line and a notice for each used cell that a worksheet shows in another form."""
        table, roles = self.reading.table, self.reading.roles
        for row in table.rows if table.formatted else ():
            for text in map(row.cell, (*roles.text, roles.category, roles.hint)):
                if cell := table.formatted.get((row.line, text)):
                    yield row.line, Notice("formatted_cell", cell=cell, text=text)

    def column_name(self, *columns: int) -> Notice:
        """Return what to call some columns: "column 2 (Answer)"."""
        return _column_name(self.reading, columns)


def read_list(
    content: bytes | str,
    path: Path = Path("list.txt"),
    asked: Recipe = _NOTHING_SAID,
    toggled: frozenset[int] = frozenset(),
) -> ListRead:
    """Read a file's bytes, or pasted text. Raises SpinsheetError if it holds no list at all.

    `toggled` are the rows that the user has unticked, or ticked although they are hidden.
    """
    with errors_about(path):
        source = read_source(content, path, asked)
        readings, doubt = suggest(source, asked)
        entries = list(readings[0].entries(toggled))
        listed = [entry for entry in entries if not entry.skipped]
        if len(listed) > limits.PUZZLES:
            raise over_limit("too_many_puzzles", limits.PUZZLES)
        for entry in listed:
            if max(len(entry.text), len(entry.draft.category)) > limits.VALUE_LENGTH:
                raise over_limit("too_long", limits.VALUE_LENGTH, entry.line)
    if readings[0].roles.number is not None:
        entries.sort(key=lambda entry: (entry.number is None, entry.number or 0))
    offers = [_offer(reading) for reading in readings] if doubt else []
    return ListRead(source, readings[0], doubt, offers, entries)


def language_offers(read: ListRead, guess: LanguageGuess) -> list[Offer]:
    """Return a reading for each language that a list could be in."""
    first = [entry.draft for entry in read.listed[:3]]
    return [
        Offer(
            [Notice("in_language", language=name)],
            read.reading.recipe._replace(language=code),
            ["--language", code],
            first,
        )
        for code, name in list(guess.rivals.items())[:4]
    ]


def separator_name(separator: str) -> Notice:
    """Return what to call a separator."""
    if separator in NAMED_SEPARATORS:
        key = {"()": "brackets", "[]": "square_brackets", "?": "question"}.get(separator, separator)
        return Notice(f"separator_{key}")
    return Notice("separator_other", mark=separator)


def _language_of(listed: Sequence[Entry], asked: str | None) -> LanguageGuess:
    if asked:
        return LanguageGuess(asked if is_path(asked) else asked.lower(), "you_said")
    return guess_language([entry.draft for entry in sample_of(listed, 600)])


def _offer(reading: Reading) -> Offer:
    """Describe a reading for the user to choose: its name, its flags and its first puzzles."""
    recipe, roles, parts = reading.recipe, reading.roles, []
    if reading.choice.worksheet:
        key = "all_worksheets" if recipe.worksheet == ALL else "one_worksheet"
        parts.append(Notice(key, name=recipe.worksheet))
    if recipe.layout != "rows":
        parts.append(Notice(f"layout_{recipe.layout}"))
    elif recipe.separator in (NONE, "lines"):
        parts += [] if parts else [separator_name(NONE)]
    else:
        if recipe.separator in ("pairs", "quiz"):
            parts.append(separator_name(recipe.separator))
        parts.append(Notice("answer_in", column=_column_name(reading, roles.text)))
        for key, column in (("category_in", roles.category), ("hint_in", roles.hint)):
            if column is not None:
                parts.append(Notice(key, column=_column_name(reading, [column])))
    if recipe.layout == "rows" and reading.choice.header is not None:
        parts.append(Notice("with_header" if recipe.header else "without_header"))
    language = _doubtful_language(reading)
    flags = reading.choice.updated(language).flags()
    return Offer(parts, recipe.updated(language), flags, [e.draft for e in reading.first(3)])


def _doubtful_language(reading: Reading) -> Recipe:
    """Return a reading's likeliest language, if that would otherwise be the next question."""
    try:
        guess = _language_of(reading.first(5000), reading.recipe.language)
    except ListError:
        return Recipe()
    return Recipe(language=guess.code if guess.rivals else None)


def _column_name(reading: Reading, columns: Sequence[int]) -> Notice:
    names = [(column + 1, reading.table.name(column)[:40]) for column in columns]
    listed = " + ".join(f"{number} ({name})" if name else str(number) for number, name in names)
    return Notice("column_list", count=len(columns), columns=listed)
