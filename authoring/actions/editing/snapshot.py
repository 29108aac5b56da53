"""One state of a set that is being edited: its checked text, and its puzzles as rows with ids."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from authoring.problems.problem import Problem, errors_in
from authoring.puzzle.puzzle import Draft
from authoring.rating.difficulty import difficulty
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.whole_set import check_document
from authoring.sets.puzzle_problem import Fix, PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.yaml_text.document import Document

# In a set with no rows, these codes may mean that its puzzles are there but could not be read.
_MAY_HIDE_PUZZLES = {"unknown-key", "bad-value", "newer-format", "over-limit"}


class Row(NamedTuple):
    """A puzzle as it was typed, which may have errors."""

    # It stays the same while the puzzle is changed and moved.
    id: str
    draft: Draft
    # Its index in the snapshot that it comes from; None if it was added since.
    origin: int | None = None


def new_id() -> str:
    """Gives a random id, so that no id from a stopped server means anything to the next one."""
    return os.urandom(5).hex()


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A set's text at one moment, with all that a check found in it."""

    checked: CheckedDocument
    rows: tuple[Row, ...]
    # Both need a word list, so the first quick reading of a file has neither.
    has_spelling_and_ratings: bool
    id: str = field(default_factory=new_id)
    _difficulties: dict[Draft, int] = field(default_factory=dict, repr=False)

    @property
    def document(self) -> Document:
        """The file's text and its YAML."""
        return self.checked.document

    @property
    def settings(self) -> PuzzleSet | None:
        """The set with only its valid puzzles. None if it has no valid board or language."""
        return self.checked.partial_set

    @cached_property
    def is_broken(self) -> bool:
        """Whether the text itself must be fixed before the rows can be trusted."""
        if any(fault.code != "empty-file" for fault in self.document.faults):
            return True
        if self.rows:
            return False
        codes = {problem.code for problem in self.checked.problems}
        is_no_set = "missing-key" in codes and self.settings is None
        return is_no_set or ("no-puzzles" not in codes and bool(codes & _MAY_HIDE_PUZZLES))

    @property
    def has_readable_puzzles(self) -> bool:
        """Whether there is at least one row, in a text that is not broken."""
        return bool(self.rows) and not self.is_broken

    @cached_property
    def rows_with_errors(self) -> list[int]:
        """The indexes of the rows that have errors."""
        return [index for index, item in enumerate(self.checked.items) if errors_in(item.problems)]

    @cached_property
    def misfits(self) -> dict[int, PuzzleProblem]:
        """The problem of each row that does not fit the board, by the row's index."""
        return {
            problem.puzzle - self.checked.first_number: cause
            for problem, cause in self.checked.causes.items()
            if cause.is_misfit and problem.puzzle
        }

    def problems_of(self, row: Row) -> Sequence[Problem]:
        """Gives a row's errors and warnings. A row that was added since the check has none."""
        return () if row.origin is None else self.checked.items[row.origin].problems

    def fixes_for(self, problem: Problem) -> list[Fix]:
        """Gives the one-click fixes for a row's problem, except a new board for the whole set."""
        cause = self.checked.causes.get(problem)
        return [fix for fix in cause.fixes if fix.key != "board"] if cause else []

    def difficulty_of(self, row: Row) -> int | None:
        """Rates a row from 0 to 100. None if it has an error, or has not been checked yet."""
        if row.origin is None or self.settings is None or not self.has_spelling_and_ratings:
            return None
        puzzle = self.checked.items[row.origin].puzzle
        if puzzle is None:
            return None
        draft = self.rows[row.origin].draft
        if draft not in self._difficulties:
            self._difficulties[draft] = difficulty(puzzle, self.settings.language.lexicon)
        return self._difficulties[draft]

    def keep_ratings_of(self, before: "Snapshot") -> None:
        """Takes over the ratings of unchanged puzzles, if the board and language are the same."""
        old, new = before.settings, self.settings
        if old and new and (old.board, old.language) == (new.board, new.language):
            for row in self.rows:
                if (rating := before._difficulties.get(row.draft)) is not None:
                    self._difficulties[row.draft] = rating


# Gives a set's text with one change made, or raises SpinsheetError.
SetChange = Callable[[Snapshot], Document]


def one_line(draft: Draft) -> str:
    """Gives a puzzle's text on one line. Rows that were placed by hand are joined by slashes."""
    written = draft.written
    if isinstance(written, str):
        return written
    return " / ".join(row.strip() for row in written if row.strip())


def snapshot_of(
    document: Document,
    before: Snapshot | None = None,
    rows: Sequence[Row] | None = None,
    *,
    with_spelling_and_ratings: bool = True,
) -> Snapshot:
    """Checks a document, and gives its snapshot.

    Without `rows`, each puzzle gets the id of the one in `before` that it seems to be.
    """
    earlier = before.checked if before else None
    checked = check_document(document, spell=with_spelling_and_ratings, earlier=earlier)
    if rows is None or len(rows) != len(checked.items):
        rows = with_old_ids([item.draft for item in checked.items], before.rows if before else ())
    numbered = tuple(Row(row.id, row.draft, index) for index, row in enumerate(rows))
    snapshot = Snapshot(checked, numbered, with_spelling_and_ratings)
    if before:
        snapshot.keep_ratings_of(before)
    _load_word_lists(snapshot)
    return snapshot


def quick_snapshot(document: Document) -> Snapshot:
    """Checks a document without loading a word list, for a set that is not being typed in."""
    return snapshot_of(document, with_spelling_and_ratings=False)


def _load_word_lists(snapshot: Snapshot) -> None:
    """Rates one puzzle and fixes one misfit, so that no keystroke waits for a word list later."""
    for row, item in zip(snapshot.rows, snapshot.checked.items, strict=True):
        if item.puzzle:
            snapshot.difficulty_of(row)
            break
    if misfit := next(iter(snapshot.misfits.values()), None):
        _ = misfit.fixes


def with_old_ids(drafts: Sequence[Draft], old_rows: Sequence[Row]) -> list[Row]:
    """Gives each draft the id of the old row that it seems to be, or else a new one.

    That is a row with the same content, or with the same answer, or with the same row above it.
    """
    old_indexes: list[int | None] = [None] * len(drafts)
    free = dict(enumerate(old_rows))
    likenesses: list[Callable[[Draft], object]] = [lambda draft: draft, one_line]
    for likeness in likenesses:
        candidates = defaultdict(list)
        for old_index, row in reversed(free.items()):
            candidates[likeness(row.draft)].append(old_index)
        for index, draft in enumerate(drafts):
            if old_indexes[index] is None and (alike := candidates.get(likeness(draft))):
                old_indexes[index] = alike[-1]
                del free[alike.pop()]
    rows, expected = [], 0
    for draft, matched in zip(drafts, old_indexes, strict=True):
        if matched is not None:
            row_id, expected = old_rows[matched].id, matched + 1
        elif expected in free:
            row_id, expected = free.pop(expected).id, expected + 1
        else:
            row_id = new_id()
        rows.append(Row(row_id, draft))
    return rows
