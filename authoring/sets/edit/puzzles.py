"""Adds, changes, moves and removes a set's puzzles. Each function returns a new document.

Puzzles are counted from 0, and nothing is written. An unsafe change raises SpinsheetError.
"""

import re
from collections import abc

from authoring.languages.folders import language_codes, language_data
from authoring.problems.problem import SpinsheetError, refusal
from authoring.puzzle.puzzle import Draft
from authoring.sets.puzzle_lines import EXTRAS, fits_short_form, item_of, long_form
from authoring.sets.set_file import editable
from authoring.sets.typed_item import named_values, short_pair
from authoring.yaml_text.document import Document
from authoring.yaml_text.edit import Edit
from authoring.yaml_text.nodes import Mapping, Node, Sequence, as_typed, text_of

_HEADING = re.compile(
    r"\W+(?:(?P<before>[^\W\d]+) \d+|\d+\.? (?P<after>[^\W\d]+))(?:\s*[^\w\s].*)?"
)


def add_puzzles(
    document: Document,
    drafts: abc.Iterable[Draft],
    index: int | None = None,
    *,
    notes_as_comments: bool = False,
) -> Document:
    """Insert puzzles at an index, or at the end if none is given."""
    document, root = editable(document)
    if (listed := root.get("puzzles")) is None:
        edit = Edit(document)
        edit.add_keys(root, len(root.pairs), {"puzzles": []})
        return add_puzzles(edit.done(), drafts, index, notes_as_comments=notes_as_comments)
    count = len(_items(document))
    if index is not None and not 0 <= index <= count:
        raise _no_such_puzzle(document, index)
    edit = Edit(document, _names_a_sheet)
    remarks = notes_as_comments and edit.takes_remarks(listed)
    items = [item_of(draft, note_as_comment=remarks) for draft in drafts]
    at = count if index is None else index
    edit.splice(listed, at, 0, [item for item, _ in items], [remark for _, remark in items])
    return edit.done()


def remove_puzzles(document: Document, index: int, count: int = 1) -> Document:
    """Remove puzzles. A comment beside one goes too; one on its own line stays."""
    edit = Edit(document)
    edit.splice(_list_with(document, index, index + count - 1), index, count, [])
    return edit.done()


def reorder_puzzles(document: Document, order: abc.Sequence[int]) -> Document:
    """Reorder the puzzles with their comments. `order` has the old index for each place."""
    edit = Edit(document, _names_a_sheet)
    edit.reorder(_list_with(document, 0), order)
    return edit.done()


def change_puzzles(document: Document, drafts: abc.Mapping[int, Draft]) -> Document:
    """Replace puzzles by index, rewriting only the values that differ."""
    items, edit = _list_with(document, *drafts).children, Edit(document)
    for index, draft in drafts.items():
        if isinstance(item := items[index], Mapping) and item.children:
            _write_values(edit, item, draft)
        else:
            edit.replace(item, item_of(draft)[0])
    # Then the keys that are no longer wanted: one at a time, since in braces two share a comma.
    while True:
        document = edit.done()
        items, edit = _items(document), Edit(document)
        cleared = [
            (items[index], _key_to_remove(items[index], draft)) for index, draft in drafts.items()
        ]
        if not any(name for _, name in cleared):
            return document
        for item, name in cleared:
            if name and isinstance(item, Mapping):
                edit.remove_key(item, name)


def _write_values(edit: Edit, item: Mapping, draft: Draft) -> None:
    """Write a draft's values into an item, turning it into the long form if necessary."""
    named, wanted = named_values(item), long_form(draft)
    pair = short_pair(item)
    if pair and fits_short_form(draft) and not (draft.note or named.keys() & set(EXTRAS)):
        edit.replace(pair[0], draft.category)
        edit.replace(pair[1], draft.written)
        return
    key, other = ("text", "rows") if "text" in wanted else ("rows", "text")
    if not pair and key not in named and (old_key := item.key(other)):
        pair = old_key, named[other]
    if pair:
        edit.replace(pair[0], key)
        named[key] = pair[1]
    for name in wanted.keys() & named.keys():
        edit.replace(named[name], wanted[name])
    missing = {name: value for name, value in wanted.items() if name not in named}
    if "category" in missing:
        edit.add_keys(item, 0, {"category": missing.pop("category")})
    edit.add_keys(item, len(item.pairs), missing)


def _key_to_remove(item: Node, draft: Draft) -> str | None:
    """Return one key that the item has and the draft no longer needs, if any."""
    named, wanted = named_values(item) if isinstance(item, Mapping) else {}, long_form(draft)
    if "rows" in wanted and "rows" in named and "text" in named:
        return "text"
    gone = (name for name in EXTRAS if name in named and name not in wanted)
    return next((name for name in gone if as_typed(named[name])), None)


def _names_a_sheet(comment: str) -> bool:
    """Whether a comment is a heading like `# Sheet 3`, which stays put when puzzles move."""
    if not (match := _HEADING.fullmatch(comment)):
        return False
    word = (match["before"] or match["after"]).casefold()
    labels = (language_data(code, "labels") for code in language_codes())
    return any(word == chapter.get("sheet", "").casefold() for chapter in labels)


def _items(document: Document) -> list[Node]:
    """Return the items of `puzzles`. Raises SpinsheetError if it is not a list."""
    listed = editable(document)[1].get("puzzles")
    if isinstance(listed, Sequence):
        return listed.children
    if listed is None or text_of(listed) in ("", "~", "null"):
        return []
    message = "the puzzles are not a list"
    remedy = "start each puzzle's line with a dash and a space"
    raise SpinsheetError(listed.source.problem(listed.start, 1, "bad-value", message, remedy))


def _list_with(document: Document, *indices: int) -> Sequence:
    """Return the list of puzzles. Raises SpinsheetError unless it has all these indexes."""
    count = len(_items(document))
    for index in indices or (0,):
        if not 0 <= index < count:
            raise _no_such_puzzle(document, index)
    listed = editable(document)[1].get("puzzles")
    assert isinstance(listed, Sequence)
    return listed


def _no_such_puzzle(document: Document, index: int) -> SpinsheetError:
    message = f"there is no puzzle at position {index + 1} in the list"
    return refusal("no-such-puzzle", message, "open the set again", document.path)
