"""Changes to a whole set. Each gives a new document, or raises SpinsheetError."""

from collections.abc import Sequence

from authoring.actions.arrange import arrange
from authoring.actions.editing.rows import with_rows
from authoring.actions.editing.snapshot import Document, Fix, Snapshot
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.other_board import board_for_all
from authoring.sets.edit.settings import add_known_word, set_setting
from authoring.sets.fit.fitting import LARGEST, split_words, windows_over
from authoring.sets.set_file import with_text


def retyped(version: Snapshot, text: str) -> Document:
    return with_text(version.document, text)


def arranged(version: Snapshot, from_sheet: int | None) -> Document:
    return arrange(version.document, from_sheet=from_sheet).document


def fixed(version: Snapshot, fix: Fix) -> Document:
    """For a fix that is a setting; one that is a puzzle's text is an edit of its row."""
    if fix.key == "known_words":
        return add_known_word(version.document, str(fix.value))
    return set_setting(version.document, [fix.key], fix.value)


def on_a_board_that_fits(version: Snapshot) -> Document:
    """Texts that no board holds are not considered. The same document if there is no such board."""
    if (settings := version.settings) is None:
        return version.document
    drafts = {
        number: row.draft
        for number, row in enumerate(version.rows, version.checked.first_number)
        if not windows_over(row.draft.written, LARGEST, settings.language.alphabet)
    }
    board = board_for_all(drafts, settings)
    return set_setting(version.document, ["board"], board) if board else version.document


def split_drafts(version: Snapshot) -> Sequence[Draft]:
    """Every row's, with the words split that are too wide, wherever the text then fits."""
    drafts, settings = [row.draft for row in version.rows], version.settings
    for index in tracked(version.misfits, "Splitting"):
        if settings and isinstance(text := drafts[index].written, str):
            split = split_words(text, settings.board, settings.language)
            drafts[index] = drafts[index]._replace(written=split or text)
    return drafts


def with_words_split(version: Snapshot) -> Document:
    pairs = zip(version.rows, split_drafts(version), strict=True)
    return with_rows(version, [row._replace(draft=draft) for row, draft in pairs]).document
