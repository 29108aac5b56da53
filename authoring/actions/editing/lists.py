"""A pasted or dropped list as it would stand in a set, before anything is saved."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing.files import document_of
from authoring.actions.editing.growing import board_for, usual_board, with_board
from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.editing.starting import empty_set
from authoring.actions.read_list import ListRead, read_list
from authoring.disk.reading import encoding_name
from authoring.importing.admit import (
    Admission,
    Finding,
    Terms,
    admit,
    moved_puzzles,
    usual_categories,
)
from authoring.importing.cleaning import cleaned
from authoring.importing.grid import Row
from authoring.importing.layouts import filled_columns
from authoring.importing.notice import ListError, Notice
from authoring.importing.outline import heading_in
from authoring.importing.readers.text import CODE_PAGES, UNICODE
from authoring.importing.recipe import NONE, Recipe
from authoring.importing.splitting import NAMED_SEPARATORS
from authoring.importing.target import skipped_lines
from authoring.languages.folders import ENGLISH, language_codes
from authoring.problems.problem import SpinsheetError, errors_in
from authoring.puzzle.paper import holds_card, smallest_paper
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.check.settings import builder_for
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import set_setting
from authoring.sets.templates.lookup import language_named
from authoring.yaml_text.document import Document
from authoring.yaml_text.edit import with_comments

_MOST_COLUMNS = 20
# Not a comment, an instruction, or a line for the pupil's name.
_TITLE = re.compile(r"[^\W_][^_]{0,38}[^_.]")


class ListRequest(NamedTuple):
    """A list, and what the user has said about it so far."""

    content: bytes | str
    name: str
    recipe: Recipe = Recipe()
    # The rows that the user has unticked, or ticked although they are hidden.
    toggled: frozenset[int] = frozenset()
    # For the puzzles that have no category; and for all, whatever they have.
    category: str = ""
    category_for_all: str = ""
    split_words: bool = False
    # Whether the board grows to fit the puzzles, as it may for someone who has no frame.
    fit_board: bool = False
    # Whether puzzles with errors go into the set too, to be fixed there.
    keep_errors: bool = False


class ListPreview(NamedTuple):
    """What a request would add to a set."""

    request: ListRequest
    read: ListRead
    language: str
    is_language_in_doubt: bool
    builder: PuzzleBuilder
    admission: Admission

    @property
    def with_errors(self) -> list[Finding]:
        """The entries that would be puzzles if they were fixed."""
        return [finding for finding in self.admission.skipped if finding.is_fixable]

    @property
    def has_grown(self) -> bool:
        """Whether the puzzles are on a larger board than the usual one, because they need it."""
        return self.request.fit_board and self.builder.board != usual_board()

    @property
    def usual_category(self) -> str:
        """The category that the first puzzle without one gets."""
        pairs = zip(self.admission.puzzles, self.admission.entries, strict=True)
        return next((puzzle.category for puzzle, entry in pairs if not entry.draft.category), "")

    @property
    def own_title(self) -> str:
        """The list's first line, if that is a short title and no part of the table."""
        top = (" ".join(row.filled) for row in self.read.reading.table.notes if row.line == 1)
        text = next(top, "")
        title = cleaned(heading_in(text) or text)
        return title if _TITLE.fullmatch(title) else ""

    def drafts(self) -> list[Draft]:
        """Return the puzzles for the set, in the list's order."""
        pairs = zip(self.admission.entries, self.admission.puzzles, strict=True)
        by_row = {entry.row: puzzle.draft for entry, puzzle in pairs}
        category = self.request.category or usual_categories(self.builder.language)[0]
        for entry, *_ in self.with_errors if self.request.keep_errors else ():
            by_row[entry.row] = entry.draft._replace(category=entry.draft.category or category)
        return [by_row[entry.row] for entry in self.read.entries if entry.row in by_row]

    def column_roles(self) -> dict[int, str]:
        """Return the role of each column that is worth showing; "" for one that is ignored."""
        table, roles = self.read.reading.table, self.read.reading.roles
        named = {roles.note: "note", roles.category: "category", roles.hint: "hint"}
        named |= dict.fromkeys(roles.text, "text")
        shown = {*filled_columns(table)[:_MOST_COLUMNS], *roles.used}
        return {column: named.get(column, "") for column in sorted(shown)}

    def shown_cells(self, row: Row, columns: Sequence[int], puzzle: Puzzle | None) -> list[str]:
        """Return a row's cells without markup, and with its answer as the set will have it."""
        cells = {column: cleaned(row.cell(column)) for column in columns}
        first, *more = self.read.reading.roles.text
        if puzzle and isinstance(puzzle.written, str) and not more:
            cells[first] = puzzle.written
        return list(cells.values())

    def first_move(self) -> Notice | None:
        """Say which is the first puzzle to lose the number that it was exported with, if any."""
        moves = moved_puzzles(self.admission, self.admission.puzzles, self.read.first_number)
        return next((move.reason for move in moves if isinstance(move.reason, Notice)), None)

    def separators(self) -> list[str]:
        """Return the separators to choose from, or none if the list has its own columns."""
        own = self.read.reading.recipe.separator
        return list(dict.fromkeys([*NAMED_SEPARATORS, own])) if own else []

    def encodings(self) -> list[tuple[str, str]]:
        """Return the code and name of each encoding, likeliest first, unless it is Unicode."""
        likely = self.read.source.encodings
        if not likely or (likely[0] in UNICODE and not self.request.recipe.encoding):
            return []
        return [(code, encoding_name(code)) for code in dict.fromkeys([*likely, *CODE_PAGES])]


def is_a_set(content: bytes, name: str) -> bool:
    """Whether a file is a set already, whose title, settings and comments must be kept."""
    if not (name.lower().endswith((".yaml", ".yml")) or re.search(rb"(?m)^puzzles:", content)):
        return False
    try:
        checked = check_document(document_of(content, Path(name)), advise=False)
    except SpinsheetError:
        return False
    if {"format", "title", "board", "rules"}.intersection(checked.settings):
        return True
    has_categories = any(item.draft.category for item in checked.items)
    return has_categories and not errors_in(checked.other_problems)


def preview_as_new_set(request: ListRequest, usual_language: str) -> ListPreview:
    """Read a list for a new set. It gets the usual language if its own cannot be told."""
    read = read_list(request.content, Path(request.name), request.recipe, request.toggled)
    try:
        guess = read.language()
        code, is_in_doubt = guess.code, bool(guess.rivals)
    except ListError:
        code, is_in_doubt = usual_language, True
    builder = _builder(PuzzleBuilder(usual_board(), language_named(code)), request, read)
    terms = Terms(builder, last_number=read.first_number + len(read.entries))
    return ListPreview(request, read, code, is_in_doubt, builder, _admit(request, read, terms))


def preview_in_set(request: ListRequest, snapshot: Snapshot) -> ListPreview:
    """Read a list for a set that exists, in that set's language and on its board."""
    settings = snapshot.settings
    code = settings.language.code if settings else ""
    code = code if code in language_codes() else ENGLISH
    recipe = request.recipe._replace(language=code)
    read = read_list(request.content, Path(request.name), recipe, request.toggled)
    own = builder_for(settings) if settings else PuzzleBuilder(usual_board(), language_named(code))
    builder = _builder(own, request, read, [row.draft for row in snapshot.rows])
    last_number = snapshot.checked.first_number + len(snapshot.rows) + len(read.entries)
    terms = Terms(builder, settings.puzzles if settings else (), last_number=last_number)
    return ListPreview(request, read, code, False, builder, _admit(request, read, terms))


def _builder(
    own: PuzzleBuilder, request: ListRequest, read: ListRead, earlier: Sequence[Draft] = ()
) -> PuzzleBuilder:
    """Return a builder for the set's own board, or for the one that it will grow to."""
    if not request.fit_board:
        return own
    drafts = *earlier, *(entry.draft for entry in read.listed)
    return PuzzleBuilder(board_for((draft.written for draft in drafts), own.alphabet), own.language)


def _admit(request: ListRequest, read: ListRead, terms: Terms) -> Admission:
    """Decide which entries become puzzles, with the user's choices of category and splitting."""
    entries = read.entries
    if category := request.category_for_all:
        entries = [
            entry
            if entry.skipped
            else entry._replace(draft=entry.draft._replace(category=category))
            for entry in entries
        ]
    return admit(
        entries, terms._replace(category=request.category, split_words=request.split_words)
    )


def new_set_of(preview: ListPreview, title: str, paper: str, path: Path) -> Document:
    """Make the set of a preview, with what was skipped as comments at its end."""
    request, read, board = preview.request, preview.read, preview.builder.board
    if not holds_card(paper, board.frame.card):
        paper = smallest_paper(board.frame.card) or paper
    document = with_board(empty_set(path, title, preview.language, paper), board)
    if read.first_number != 1:
        document = set_setting(document, ["first_number"], read.first_number)
    document = add_puzzles(document, preview.drafts(), notes_as_comments=not read.has_own_notes)
    skipped = [f for f in preview.admission.skipped if not (request.keep_errors and f.is_fixable)]
    return with_comments(document, skipped_lines(skipped, request.name)) if skipped else document


def with_role(preview: ListPreview, column: int, role: str) -> Recipe:
    """Give a column a role. The column that had that role gets this column's old one."""
    roles = {n: "" if own == "note" else own for n, own in preview.column_roles().items()}
    old = roles.get(column, "")
    roles = {n: old if role and own == role else own for n, own in roles.items()} | {column: role}
    if "text" not in roles.values():
        # Some column must hold the answers, and one that has no role can best be spared.
        others = sorted(
            (n for n in roles if n != column), key=lambda n: (roles[n] != "hint", n < column)
        )
        roles[next(iter(others), column)] = "text"
    text, category, hint = (
        [str(n + 1) for n, own in roles.items() if own == wanted]
        for wanted in ("text", "category", "hint")
    )
    return preview.read.reading.recipe._replace(
        text_column="+".join(text),
        category_column=next(iter(category), NONE),
        hint_column=next(iter(hint), NONE),
    )
