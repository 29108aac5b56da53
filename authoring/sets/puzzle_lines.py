"""Writes puzzles as the lines of a set."""

from collections.abc import Iterable, Iterator

from authoring.puzzle.puzzle import Draft, Written
from authoring.yaml_text.writer import list_item

# Any of these makes an item long. `hint`, `picture` and `open` do not: they can be categories.
LONG_FORM_KEYS = ("category", "text", "rows", "note")
EXTRAS = ("hint", "picture", "open", "note")


def puzzle_lines(drafts: Iterable[Draft], *, notes_as_comments: bool = False) -> Iterator[str]:
    """Yield the puzzles as list items, not indented, in the short form where possible."""
    for draft in drafts:
        yield from list_item(*item_of(draft, note_as_comment=notes_as_comments))


def item_of(draft: Draft, *, note_as_comment: bool = False) -> tuple[dict[str, Written], str]:
    """Return a puzzle's keys and values, and the comment to put beside them."""
    if fits_short_form(draft) and (note_as_comment or not draft.note):
        return {draft.category: draft.written}, draft.note
    return long_form(draft), ""


def fits_short_form(draft: Draft) -> bool:
    """Whether `Category: text` says everything about a puzzle, apart from its note."""
    simple = isinstance(draft.written, str) and not (draft.hint or draft.picture or draft.open)
    return simple and draft.category not in LONG_FORM_KEYS


def long_form(draft: Draft) -> dict[str, Written]:
    """Return a puzzle's keys and values in the long form, without the empty ones."""
    key = "text" if isinstance(draft.written, str) else "rows"
    extras = {name: getattr(draft, name) for name in EXTRAS if getattr(draft, name)}
    return {"category": draft.category, key: draft.written, **extras}
