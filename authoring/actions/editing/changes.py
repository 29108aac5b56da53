"""Changes to a whole set. Each gives a new document, or raises SpinsheetError."""

from collections.abc import Sequence

from authoring.actions.editing.rows import with_rows
from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.other_board import board_for_all
from authoring.sets.edit.settings import add_known_word, set_setting
from authoring.sets.fit.fitting import LARGEST, split_words, windows_over
from authoring.sets.puzzle_problem import Fix
from authoring.sets.set_file import with_text
from authoring.yaml_text.document import Document


def with_source(snapshot: Snapshot, text: str) -> Document:
    """Replaces the file's whole text with one that may be broken."""
    return with_text(snapshot.document, text)


def arranged(snapshot: Snapshot, from_sheet: int | None) -> Document:
    """Balances the sheets, from this one on."""
    # Loaded only now, since it brings the bots and the whole game.
    from authoring.actions.arrange import arrange

    return arrange(snapshot.document, from_sheet=from_sheet).document


def with_fix(snapshot: Snapshot, fix: Fix) -> Document:
    """Applies a fix that changes a setting. A fix of a puzzle's text is an edit of its row."""
    if fix.key == "known_words":
        return add_known_word(snapshot.document, str(fix.value))
    return set_setting(snapshot.document, [fix.key], fix.value)


def on_a_board_that_fits(snapshot: Snapshot) -> Document:
    """Changes to a board that fits every text that any board can fit, if there is such a board."""
    if (settings := snapshot.settings) is None:
        return snapshot.document
    drafts = {
        number: row.draft
        for number, row in enumerate(snapshot.rows, snapshot.checked.first_number)
        if not windows_over(row.draft.written, LARGEST, settings.language.alphabet)
    }
    board = board_for_all(drafts, settings)
    return set_setting(snapshot.document, ["board"], board) if board else snapshot.document


def split_drafts(snapshot: Snapshot) -> Sequence[Draft]:
    """Gives every row's draft, with words that are too wide split wherever the text then fits."""
    drafts, settings = [row.draft for row in snapshot.rows], snapshot.settings
    for index in tracked(snapshot.misfits, "Splitting"):
        if settings and isinstance(text := drafts[index].written, str):
            split = split_words(text, settings.board, settings.language)
            drafts[index] = drafts[index]._replace(written=split or text)
    return drafts


def with_words_split(snapshot: Snapshot) -> Document:
    """Splits the words that are too wide for the board, wherever the text then fits."""
    pairs = zip(snapshot.rows, split_drafts(snapshot), strict=True)
    return with_rows(snapshot, [row._replace(draft=draft) for row, draft in pairs]).document
