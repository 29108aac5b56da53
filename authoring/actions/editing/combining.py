"""Makes one set out of several."""

from collections.abc import Sequence
from pathlib import Path

from authoring.actions.editing.growing import board_for, with_board
from authoring.actions.editing.snapshot import Snapshot, quick_snapshot
from authoring.actions.editing.starting import titled
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import add_known_word, remove_setting
from authoring.yaml_text.document import Document


def is_one_language(sets: Sequence[Snapshot]) -> bool:
    """Whether all the sets have their puzzles in the same language."""
    return len({one.settings.language.code for one in sets if one.settings}) <= 1


def combined(sets: Sequence[Snapshot], title: str, path: Path) -> Document:
    """Gives a set with the first one's settings and everyone's puzzles. Raises SpinsheetError.

    All must be in the same folder, so that their pictures are found. A puzzle that is exactly
    the same in two sets is taken once. The board is made larger if the added puzzles need that.
    """
    first, *others = sets
    document = remove_setting(titled(first.document, path, title), ["first_number"])
    present = {row.draft for row in first.rows}
    drafts = dict.fromkeys(row.draft for other in others for row in other.rows)
    if added := [draft for draft in drafts if draft not in present]:
        document = add_puzzles(document, added)
    for other in others:
        words = other.checked.settings.get("known_words", [])
        for word in words if isinstance(words, list) else [words]:
            document = add_known_word(document, str(word))
    result = quick_snapshot(document)
    if result.settings and len(result.misfits) > sum(len(one.misfits) for one in sets):
        texts = [row.draft.written for row in result.rows]
        return with_board(document, board_for(texts, result.settings.language.alphabet))
    return document
