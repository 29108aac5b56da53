"""Changes to a set's puzzles. Each gives a new document, and writes nothing.

Puzzles are counted from 0. A change that cannot be made safely raises SpinsheetError.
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
    """The first gets this index. With none, they go last."""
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
    """A comment beside a puzzle goes with it; one on a line of its own stays."""
    edit = Edit(document)
    edit.splice(_list_with(document, index, index + count - 1), index, count, [])
    return edit.done()


def reorder_puzzles(document: Document, order: abc.Sequence[int]) -> Document:
    """`order` has the old index of the puzzle for each place. Comments go with their puzzles."""
    edit = Edit(document, _names_a_sheet)
    edit.reorder(_list_with(document, 0), order)
    return edit.done()


def change_puzzles(document: Document, drafts: abc.Mapping[int, Draft]) -> Document:
    """By index. Only the values that differ are rewritten; a short form turns long if it must."""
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
        cleared = [(items[index], _cleared(items[index], draft)) for index, draft in drafts.items()]
        if not any(name for _, name in cleared):
            return document
        for item, name in cleared:
            if name and isinstance(item, Mapping):
                edit.remove_key(item, name)


def _write_values(edit: Edit, item: Mapping, draft: Draft) -> None:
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


def _cleared(item: Node, draft: Draft) -> str | None:
    """A key that has to go."""
    named, wanted = named_values(item) if isinstance(item, Mapping) else {}, long_form(draft)
    if "rows" in wanted and "rows" in named and "text" in named:
        return "text"
    gone = (name for name in EXTRAS if name in named and name not in wanted)
    return next((name for name in gone if as_typed(named[name])), None)


def _names_a_sheet(comment: str) -> bool:
    """Such as `# Sheet 3` or `# Ark 3: dyr`, which stays where it is when puzzles move."""
    if not (found := _HEADING.fullmatch(comment)):
        return False
    word = (found["before"] or found["after"]).casefold()
    labels = (language_data(code, "labels") for code in language_codes())
    return any(word == each.get("sheet", "").casefold() for each in labels)


def _items(document: Document) -> list[Node]:
    listed = editable(document)[1].get("puzzles")
    if isinstance(listed, Sequence):
        return listed.children
    if listed is None or text_of(listed) in ("", "~", "null"):
        return []
    message = "the puzzles are not a list"
    remedy = "start each puzzle's line with a dash and a space"
    raise SpinsheetError(listed.source.problem(listed.start, 1, "bad-value", message, remedy))


def _list_with(document: Document, *indices: int) -> Sequence:
    count = len(_items(document))
    for index in indices or (0,):
        if not 0 <= index < count:
            raise _no_such_puzzle(document, index)
    listed = editable(document)[1].get("puzzles")
    assert isinstance(listed, Sequence)
    return listed


def _no_such_puzzle(document: Document, index: int) -> SpinsheetError:
    message = f"the list of puzzles has no place {index + 1}"
    return refusal("no-such-puzzle", message, "open the set again", document.path)
