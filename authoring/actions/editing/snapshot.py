"""One state of a set that is being edited: its checked text, and its puzzles as rows with ids."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from authoring.problems.problem import errors_in
from authoring.puzzle.layout import place, split_at_breaks
from authoring.puzzle.puzzle import HIDDEN, Draft, Puzzle
from authoring.rating.difficulty import difficulty
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.settings import builder_for
from authoring.sets.check.whole_set import check_document
from authoring.sets.puzzle_problem import Fix as Fix
from authoring.sets.puzzle_problem import PuzzleProblem as PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.yaml_text.document import Document as Document


class Row(NamedTuple):
    # It stays the same while the puzzle is changed and moved.
    id: str
    draft: Draft
    # Its index in the version that it comes from; None if it is newer.
    origin: int | None = None


class Placed(NamedTuple):
    rows: tuple[str, ...]
    # If not, the rows hold as much of its start as there is room for.
    fits: bool


def new_id() -> str:
    """Random, so that no id of a server that has stopped means anything to the next."""
    return os.urandom(5).hex()


@dataclass(frozen=True, eq=False)
class Snapshot:
    checked: CheckedDocument
    rows: tuple[Row, ...]
    # If not, it has no spelling and no difficulties, which both need a word list.
    is_thorough: bool
    id: str = field(default_factory=new_id)
    _difficulties: dict[int, int] = field(default_factory=dict, repr=False)

    @property
    def document(self) -> Document:
        return self.checked.document

    @property
    def settings(self) -> PuzzleSet | None:
        """With only the sound puzzles. None if there is no sound board or language."""
        return self.checked.partial_set

    @property
    def is_broken(self) -> bool:
        """Whether the YAML itself must be mended before rows can be trusted."""
        faults = [fault for fault in self.document.faults if fault.code != "empty-file"]
        unread = not self.rows and any(
            problem.code in ("missing-key", "newer-format", "over-limit", "bad-value")
            for problem in self.checked.problems
            if self.settings is None
        )
        return bool(faults) or unread

    @cached_property
    def faulty(self) -> list[int]:
        """The indexes of the rows with errors."""
        return [i for i, item in enumerate(self.checked.items) if errors_in(item.problems)]

    @cached_property
    def misfits(self) -> dict[int, PuzzleProblem]:
        first = self.checked.first_number
        causes = self.checked.causes.items()
        return {p.puzzle - first: cause for p, cause in causes if cause.is_misfit and p.puzzle}

    def difficulty(self, index: int) -> int | None:
        puzzle = self.checked.items[index].puzzle
        if puzzle and self.settings and self.is_thorough and index not in self._difficulties:
            self._difficulties[index] = difficulty(puzzle, self.settings.language.lexicon)
        return self._difficulties.get(index)

    def placed(self, draft: Draft, *, hidden: bool = False) -> Placed | None:
        """On the board, however unfinished it is. This is all that a keystroke waits for."""
        if self.settings is None:
            return None
        board, alphabet = self.settings.board, self.settings.language.alphabet
        made = builder_for(self.settings).make(1, Draft("-", draft.written))
        if isinstance(made, Puzzle):
            return Placed(made.showing(()) if hidden else made.shown_rows, True)
        text = alphabet.normalise(one_line(draft))[: 2 * sum(board.rows)]
        rows = None
        while (parts := split_at_breaks(text)) and not (
            rows := place(parts, board.rows, board.wrap)
        ):
            text = text[:-1]
        rows = rows or tuple(" " * width for width in board.rows)
        if hidden:
            # Not only the alphabet's letters: the fault may be that the language is wrong.
            rows = tuple(re.sub(r"\S", HIDDEN, row) for row in rows)
        return Placed(rows, not any(problem.is_misfit for problem in made))


def one_line(draft: Draft) -> str:
    """Rows that were placed by hand show as a text with forced breaks."""
    written = draft.written
    if isinstance(written, str):
        return written
    return " / ".join(row.strip() for row in written if row.strip())


def snapshot_of(
    document: Document,
    before: Snapshot | None = None,
    rows: Sequence[Row] | None = None,
    *,
    thorough: bool = True,
) -> Snapshot:
    """Without `rows`, each puzzle gets the id of the one in `before` that it seems to be."""
    checked = check_document(document, spell=thorough, earlier=before.checked if before else None)
    if rows is None or len(rows) != len(checked.items):
        rows = _recognised([item.draft for item in checked.items], before.rows if before else ())
    numbered = tuple(Row(row.id, row.draft, index) for index, row in enumerate(rows))
    version = Snapshot(checked, numbered, thorough)
    # Both load a word list the first time, which no keystroke should wait for.
    for index, item in enumerate(checked.items):
        if item.puzzle:
            version.difficulty(index)
            break
    for misfit in list(version.misfits.values())[:1]:
        _ = misfit.fixes
    return version


def _recognised(drafts: Sequence[Draft], old: Sequence[Row]) -> list[Row]:
    """By its content, or else by its place."""
    by_draft = defaultdict(list)
    for row in reversed(old):
        by_draft[row.draft].append(row.id)
    ids = [by_draft[draft].pop() if by_draft.get(draft) else None for draft in drafts]
    taken = set(ids)
    in_place = {index: row.id for index, row in enumerate(old) if row.id not in taken}
    return [
        Row(found or in_place.get(index) or new_id(), draft)
        for index, (found, draft) in enumerate(zip(ids, drafts, strict=True))
    ]
