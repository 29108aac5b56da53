"""Puzzles as the lines of a set."""

from collections.abc import Iterable, Iterator

from authoring.puzzle.puzzle import Draft
from authoring.yaml_text.writer import block, comment, scalar

# Any of these makes an item long. `hint` and `open` do not: they were categories first.
LONG_FORM_KEYS = ("category", "text", "rows", "note")


def puzzle_lines(drafts: Iterable[Draft], *, notes_as_comments: bool = False) -> Iterator[str]:
    """List items, not indented: the short form where it says everything."""
    for category, written, note, hint, open_letters in drafts:
        short = (notes_as_comments or not note) and not (hint or open_letters)
        if short and category not in LONG_FORM_KEYS and isinstance(written, str):
            remark = f"  {comment(note)}" if note.strip() else ""
            yield f"- {scalar(category)}: {scalar(written)}{remark}"
            continue
        yield f"- category: {scalar(category)}"
        yield from block({"text" if isinstance(written, str) else "rows": written}, "  ")
        extras = {"hint": hint, "open": open_letters, "note": note}
        yield from block({key: value for key, value in extras.items() if value}, "  ")
